package dev.tickhost.api.matches;

import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A node that is paused or cut off in the middle of a transaction would keep its locks, and a runner that turned to
 * another node would wait behind them until its lease ran out.
 */
public final class StallGuard {
    private StallGuard() {}

    /** Has PostgreSQL roll the current transaction back if this node goes quiet in it. */
    public static void arm(JdbcClient jdbc) {
        jdbc.sql("set local idle_in_transaction_session_timeout = '4s'").update();
    }
}
