package dev.tickhost.engine.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the {@code mappings} of a version 3 source map, one line at a time and only when a frame needs it. */
public final class SourceMap implements SourceLocator {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int COLUMN = 0;
    private static final int SOURCE = 1;
    private static final int SOURCE_LINE = 2;
    private static final int SOURCE_COLUMN = 3;
    private static final int OFFSET = 4;

    private final List<String> sources;
    private final String mappings;
    /** The running values at the start of each generated line, as far as any frame has needed. */
    private final List<int[]> lineStarts = new ArrayList<>(List.of(new int[OFFSET + 1]));

    public SourceMap(List<String> sources, String mappings) {
        this.sources = List.copyOf(sources);
        this.mappings = mappings;
    }

    @Override
    public synchronized @Nullable StackFrame locate(StackFrame generated) {
        if (generated.line() < 1 || !indexLines(generated.line())) {
            return null;
        }
        int[] state = lineStarts.get(generated.line() - 1).clone();
        int[] best = null;
        while (readSegment(state) && (best == null || state[COLUMN] < generated.column())) {
            best = state.clone();
        }
        if (best == null || best[SOURCE] < 0 || best[SOURCE] >= sources.size()) {
            return null;
        }
        return new StackFrame(
                generated.function(), sources.get(best[SOURCE]), best[SOURCE_LINE] + 1, best[SOURCE_COLUMN] + 1);
    }

    private boolean indexLines(int count) {
        while (lineStarts.size() < count) {
            int[] state = lineStarts.getLast().clone();
            boolean more = true;
            while (more) {
                more = readSegment(state);
            }
            if (state[OFFSET] >= mappings.length()) {
                return false;
            }
            state[OFFSET]++;
            state[COLUMN] = 0;
            lineStarts.add(state);
        }
        return true;
    }

    /** Adds the next segment's deltas to the state. False at the end of the line. */
    private boolean readSegment(int[] state) {
        int at = state[OFFSET];
        if (at >= mappings.length() || mappings.charAt(at) == ';') {
            return false;
        }
        int field = 0;
        int value = 0;
        int shift = 0;
        for (; at < mappings.length() && mappings.charAt(at) != ';'; at++) {
            if (mappings.charAt(at) == ',') {
                at++;
                break;
            }
            int digit = DIGITS.indexOf(mappings.charAt(at));
            value |= (digit & 31) << shift;
            shift += 5;
            if ((digit & 32) == 0) {
                if (field < OFFSET) {
                    state[field++] += (value & 1) == 0 ? value >>> 1 : -(value >>> 1);
                }
                value = 0;
                shift = 0;
            }
        }
        state[OFFSET] = at;
        return true;
    }
}
