package dev.tickhost.worker.pipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickhost.protocol.LeaderboardWrite;
import dev.tickhost.protocol.LogLine;
import dev.tickhost.protocol.MatchReport;
import dev.tickhost.protocol.MatchStatus;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RecordCodecTest {
    private static final RecordCodec<FromHost> CODEC = new RecordCodec<>(FromHost.class);
    private static final FromHost NEWS = new FromHost.News(new MatchReport(
            new UUID(1, 2),
            7,
            new MatchStatus(90, 60, false, 3, null, "time", "Too slow", null, Map.of("1", 17.0)),
            List.of(new LogLine(1, 2, "pre", "info", "script", "Grüße 🎮", List.of("f (main.ts:1:1)"))),
            List.of(),
            List.of(),
            List.of(new LeaderboardWrite(1, "u", "Ada", "wins", LeaderboardWrite.Mode.MAX, 2)),
            List.of(),
            List.of(),
            null,
            null));

    @Test
    void aMessageComesBackAsItWent() throws IOException {
        assertThat(read(bytesOf(NEWS), 10_000)).isEqualTo(NEWS);
    }

    @Test
    void aMessageOverTheLimitIsRefused() {
        assertThatThrownBy(() -> read(bytesOf(NEWS), 100)).hasMessageContaining("size limit");
    }

    @Property(tries = 2000, seed = "1")
    void aDamagedMessageIsReadOrRefusedAndNothingWorse(@ForAll @IntRange(max = 1000) int place, @ForAll byte value)
            throws IOException {
        byte[] bytes = bytesOf(NEWS);
        bytes[place % bytes.length] = value;

        Throwable outcome = catchThrowable(() -> read(bytes, 10_000));

        assertThat(outcome == null || outcome instanceof IOException)
                .as("%s", outcome)
                .isTrue();
    }

    private static byte[] bytesOf(FromHost message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CODEC.write(new DataOutputStream(bytes), message);
        return bytes.toByteArray();
    }

    private static FromHost read(byte[] bytes, int limit) throws IOException {
        return CODEC.read(new DataInputStream(new ByteArrayInputStream(bytes)), limit);
    }
}
