package dev.tickhost.engine.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceMapTest {
    // Line 1: column 0 is a.ts 1:1 and column 6 is a.ts 1:7. Line 2 has nothing. Line 3: column 2 is b.ts 21:3.
    private final SourceMap map = new SourceMap(List.of("a.ts", "b.ts"), "AAAA,MAAM;;ECoBJA");

    @ParameterizedTest
    @CsvSource({
        "1,1,f (a.ts:1:1)",
        "1,6,f (a.ts:1:1)",
        "1,7,f (a.ts:1:7)",
        "3,1,f (b.ts:21:3)",
        "3,90,f (b.ts:21:3)",
        "2,1,null",
        "4,1,null"
    })
    void findsTheSegmentAtOrBeforeAColumn(int line, int column, String expected) {
        assertThat(String.valueOf(map.locate(new StackFrame("f", "main", line, column))))
                .isEqualTo(expected);
    }

    @Property(seed = "1")
    void damagedMappingsGiveAKnownFileOrNothing(@ForAll @Chars({'A', 'C', 'g', '/', ',', ';', '!'}) String mappings) {
        StackFrame frame = new SourceMap(List.of("a.ts"), mappings).locate(new StackFrame("f", "main", 2, 5));
        assertThat(frame == null ? "a.ts" : frame.file()).isEqualTo("a.ts");
    }
}
