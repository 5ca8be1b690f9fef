package dev.tickhost.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tickhost.fuzz.Seeds;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** A script can give an error any stack text that it likes. */
class StackTextFuzzTest {
    static Stream<byte[]> stacks() {
        return Seeds.texts(
                "    at score (main:9:11)\n    at <eval> (main:1:1)\n    at map (native)\n    at main:2:3\n");
    }

    @MethodSource("stacks")
    @FuzzTest
    void stackText(byte[] data) {
        assertThat(StackText.parse(new String(data, UTF_8)))
                .hasSizeLessThanOrEqualTo(StackText.MAX_FRAMES)
                .allMatch(frame -> !frame.function().isEmpty() && frame.line() >= 0 && frame.column() >= 0);
    }
}
