package dev.tickhost.portal.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class ModArrayTest {
    /** Each number picks an earlier array, a change to make to it, and an index. */
    @Property(tries = 200, seed = "1")
    void noChangeIsSeenByAnOlderArrayThoughTheyShareAStore(
            @ForAll @Size(max = 80) List<@IntRange(max = 9999) Integer> steps) {
        List<ModArray> arrays = new ArrayList<>(List.of(ModArray.EMPTY));
        List<List<Object>> expected = new ArrayList<>(List.of(List.of()));
        for (int step : steps) {
            int from = arrays.size() - 1 - step % Math.min(3, arrays.size());
            List<Object> copy = new ArrayList<>(expected.get(from));
            Object element = "element " + arrays.size();
            if (step % 5 > 0) {
                arrays.add(arrays.get(from).append(element));
                copy.add(element);
            } else {
                int index = step % 7;
                arrays.add(arrays.get(from).with(index, element, 0.0));
                copy.addAll(Collections.nCopies(Math.max(0, index + 1 - copy.size()), 0.0));
                copy.set(index, element);
            }
            expected.add(copy);
        }
        assertThat(arrays.stream().map(ModArray::asList).toList()).isEqualTo(expected);
        assertThat(arrays.getLast().retainedBytes())
                .isEqualTo(ModArray.of(expected.getLast()).retainedBytes());
    }
}
