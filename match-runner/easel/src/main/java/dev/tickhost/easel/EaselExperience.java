package dev.tickhost.easel;

import dev.tickhost.engine.match.MatchContext;
import dev.tickhost.engine.match.Profile;
import dev.tickhost.engine.match.ProfileFactory;
import dev.tickhost.engine.script.ScriptModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** One version of an Easel game: a bundled module whose only import is {@code "easel"}. */
public record EaselExperience(ScriptModule script) implements ProfileFactory {
    /** The types of the {@code "easel"} module, for editors. The module itself is compiled against this text. */
    public static String declarations() {
        try (InputStream in =
                Objects.requireNonNull(EaselExperience.class.getResourceAsStream("/scripts/easel.d.ts"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Profile create(MatchContext context) {
        return new EaselProfile(context, script);
    }

    @Override
    public boolean alwaysAt60() {
        return true;
    }
}
