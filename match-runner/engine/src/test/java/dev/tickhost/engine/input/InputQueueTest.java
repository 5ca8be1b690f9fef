package dev.tickhost.engine.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class InputQueueTest {
    @Test
    void aFloodOfActionsIsDroppedAndCountedButAStopStillArrives() {
        InputQueue queue = new InputQueue();
        for (int i = 0; i < 5_000; i++) {
            queue.offer(new MatchInput.Action("u", "move", List.of(), ""));
        }
        queue.offer(new MatchInput.Stop("now"));
        assertThat(queue.take(1)).hasSize(4_097).endsWith(new MatchInput.Stop("now"));
        assertThat(queue.dropped()).isEqualTo(904);
    }

    @Test
    void aScheduledInputWaitsForItsTick() {
        InputQueue queue = new InputQueue();
        queue.schedule(3, new MatchInput.Leave("u"));
        assertThat(queue.take(2)).isEmpty();
        assertThat(queue.take(3)).hasSize(1);
        assertThat(queue.take(4)).isEmpty();
    }
}
