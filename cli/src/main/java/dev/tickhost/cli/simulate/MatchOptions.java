package dev.tickhost.cli.simulate;

import dev.tickhost.cli.CommandException;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.engine.match.ProfileFactory;
import dev.tickhost.experience.ExperiencePackage;
import dev.tickhost.experience.Limits;
import dev.tickhost.experience.Profiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that decide a local match. Each method throws {@link CommandException} for a value out of range. */
public final class MatchOptions {
    private static final double DEFAULT_SECONDS = 600;

    @Option(names = "--ticks", paramLabel = "N", description = "Stop after this many ticks.")
    @Nullable
    Long ticks;

    @Option(names = "--seconds", paramLabel = "S", description = "Stop after this much match time. Default: 600.")
    @Nullable
    Double seconds;

    @Option(names = "--hz", paramLabel = "30|60", description = "The tick rate. Default: 30. Easel always ticks at 60.")
    int tickRate = 30;

    @Option(names = "--players", paramLabel = "N", description = "Simulated players, up to 100. Default: 16.")
    int players = 16;

    @Option(names = "--idle", description = "The players join and deploy, and then do nothing.")
    boolean idle;

    @Option(names = "--churn", description = "Players leave and join during the match, late and several at once.")
    boolean churn;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same match. Default: 1.")
    long seed = 1;

    @Option(
            names = "--map",
            paramLabel = "NAME",
            description = "A map of the rotation, by name or number. Default: the first.")
    @Nullable
    String map;

    @Option(names = "--inputs", paramLabel = "FILE", description = "Players' inputs by time, as JSON Lines.")
    @Nullable
    Path inputs;

    public Length length() {
        if (ticks != null && seconds != null) {
            throw new CommandException("give --ticks or --seconds, not both");
        }
        if (ticks != null) {
            require(ticks >= 0, "--ticks must be 0 or more, not " + ticks);
            return Length.ofTicks(ticks);
        }
        require(
                seconds == null || (seconds >= 0 && Double.isFinite(seconds)),
                "--seconds must be 0 or more, not " + seconds);
        return Length.ofSeconds(seconds == null ? DEFAULT_SECONDS : seconds);
    }

    /** A local match always has the 60 Hz grant. */
    public MatchConfig config() {
        require(tickRate == 30 || tickRate == 60, "--hz must be 30 or 60, not " + tickRate);
        require(
                players >= 0 && players <= MatchConfig.MAX_SIMULATED_PLAYERS,
                "--players must be from 0 to " + MatchConfig.MAX_SIMULATED_PLAYERS + ", not " + players);
        return MatchConfig.DEFAULT.withSeed(seed).withTickRate(tickRate, true).withPlayers(players, idle, churn);
    }

    public ProfileFactory factory(ExperiencePackage experience) {
        mapFile(experience);
        return Profiles.factory(experience, map);
    }

    ExperiencePackage.@Nullable MapFile mapFile(ExperiencePackage experience) {
        try {
            return Profiles.map(experience, map);
        } catch (IllegalArgumentException e) {
            throw new CommandException(String.valueOf(e.getMessage()), e);
        }
    }

    public List<TimedInput> inputs(ExperiencePackage experience) {
        if (inputs == null) {
            return List.of();
        }
        try (InputStream in = Files.newInputStream(inputs)) {
            byte[] bytes = in.readNBytes(Limits.UPLOAD_BYTES);
            require(in.read() == -1, inputs + " is larger than 64 MiB");
            return InputsFile.read(inputs.toString(), bytes, experience.profile());
        } catch (IOException e) {
            throw new CommandException("cannot read " + inputs + ": there is no such file, or it is not readable", e);
        }
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new CommandException(message);
        }
    }
}
