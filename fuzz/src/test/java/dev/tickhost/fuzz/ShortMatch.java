package dev.tickhost.fuzz;

import dev.tickhost.cli.simulate.Length;
import dev.tickhost.cli.simulate.LocalMatch;
import dev.tickhost.cli.simulate.TimedInput;
import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.engine.match.MatchConfig;
import dev.tickhost.engine.match.MatchListener;
import dev.tickhost.engine.match.ProfileFactory;
import dev.tickhost.engine.match.Summary;
import dev.tickhost.engine.scene.Scene;
import java.util.List;

/** What a reader takes must also play. A fault of the engine's own comes out of here as an exception. */
public final class ShortMatch {
    /** Long enough for every object to be placed, and for players to deploy and move. */
    public static final Length LENGTH = Length.ofTicks(120);

    /** The small bucket soon ends a loop that the fuzzer has made endless. */
    public static final MatchConfig CONFIG =
            MatchConfig.DEFAULT.withPlayers(4, false, false).withBudgets(new Budgets(200, 50, 60_000, 16 << 20));

    private ShortMatch() {}

    static Summary play(ProfileFactory factory, List<TimedInput> inputs) {
        try (var match = new LocalMatch(factory, CONFIG, new MatchListener() {})) {
            Summary summary = match.play(LENGTH, inputs);
            match.driver()
                    .submit(played -> {
                        var scene = new Scene();
                        played.profile().draw(scene);
                        return scene.finishFrame();
                    })
                    .join();
            return summary;
        }
    }
}
