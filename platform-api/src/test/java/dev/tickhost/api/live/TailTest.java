package dev.tickhost.api.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TailTest {
    private final List<Tail.Entry> stored = new ArrayList<>();
    private int reads;
    private final Tail tail = new Tail(cursor -> {
        reads++;
        return stored.stream().filter(entry -> entry.key() > cursor).limit(20).toList();
    });

    @Property(seed = "1", tries = 50)
    void viewersAtAnyPaceGetEachEntryOnceInOrder(@ForAll long seed) {
        stored.clear();
        var random = new Random(seed);
        var shared = new Tail(cursor ->
                stored.stream().filter(entry -> entry.key() > cursor).limit(20).toList());
        List<List<Tail.Entry>> viewers = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int step = 0; step < 300; step++) {
            stored.add(new Tail.Entry(lastKey(stored) + 1 + random.nextInt(2), "x".repeat(random.nextInt(30_000))));
            if (random.nextBoolean()) {
                List<Tail.Entry> seen = viewers.get(random.nextInt(1 + random.nextInt(3)));
                seen.addAll(shared.after(lastKey(seen), lastKey(stored)));
                assertThat(seen).isNotEmpty().isEqualTo(stored.subList(0, seen.size()));
            }
        }
    }

    @Test
    void aThousandViewersWhoKeepUpCostOneRead() {
        stored.add(new Tail.Entry(1, "a"));
        IntStream.range(0, 1_000).forEach(_ -> assertThat(tail.after(0, 1)).isEqualTo(stored));
        assertThat(reads).isEqualTo(1);
    }

    private static long lastKey(List<Tail.Entry> entries) {
        return entries.isEmpty() ? 0 : entries.getLast().key();
    }
}
