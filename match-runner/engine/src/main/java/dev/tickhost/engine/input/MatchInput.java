package dev.tickhost.engine.input;

import dev.tickhost.engine.budget.Verdict;
import java.util.List;

/** Something from outside a match. It takes effect at the start of the tick that it is stamped with. */
public sealed interface MatchInput {
    /** A real player arrives. {@code user} identifies them across matches; {@code name} is shown. */
    record Join(String user, String name) implements MatchInput {}

    record Leave(String user) implements MatchInput {}

    /** Something that a player does. The profile defines the names, and ignores what it cannot use. */
    record Action(String user, String name, List<Double> numbers, String text) implements MatchInput {
        public Action {
            numbers = List.copyOf(numbers);
        }
    }

    /** Simulated players join or leave until there are this many. */
    record SimulatedPlayers(int count) implements MatchInput {}

    /** The answer to a {@link StoreRequest.Fetch}. */
    record StoreAnswer(long requestId, List<LeaderboardRow> rows) implements MatchInput {
        public StoreAnswer {
            rows = List.copyOf(rows);
        }
    }

    /** 60 Hz is granted or revoked. A revoke drops a 60 Hz match to 30, or halves the allowance of one that cannot drop. */
    record Grant(boolean granted) implements MatchInput {}

    /** The match drops to 30 Hz for good, if it can. */
    record Throttle(String reason) implements MatchInput {}

    /** The script is disabled, by an administrator or by a budget's recorded verdict. */
    record Disable(Verdict verdict) implements MatchInput {}

    record Stop(String reason) implements MatchInput {}
}
