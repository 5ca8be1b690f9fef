package dev.tickhost.engine.log;

import dev.tickhost.engine.clock.MatchClock;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Stamps lines with the tick and stage, and hands them on. Only the match's thread may use it. */
public final class MatchLog {
    public static final int MAX_LINE_BYTES = 8 * 1024;
    private static final int MAX_DISTINCT = 1_000;
    private static final String ELLIPSIS = "…";

    private final MatchClock clock;
    private final Consumer<LogRecord> sink;
    private final Map<Object, ErrorGroup> groups = new LinkedHashMap<>();
    private final Set<String> warned = new HashSet<>();
    private String stage = "load";
    private long errors;

    public MatchLog(MatchClock clock, Consumer<LogRecord> sink) {
        this.clock = clock;
        this.sink = sink;
    }

    public void enterStage(String stage) {
        this.stage = stage;
    }

    public String stage() {
        return stage;
    }

    public void info(String message) {
        write(Level.INFO, LogRecord.ENGINE, message, List.of());
    }

    public void warn(String message) {
        write(Level.WARN, LogRecord.ENGINE, message, List.of());
    }

    /** Warns the first time that the key comes up. The stack is worked out only then. */
    public void warnOnce(String key, String message, Supplier<List<String>> stack) {
        if (warned.size() < MAX_DISTINCT && warned.add(clip(key))) {
            write(Level.WARN, LogRecord.ENGINE, message, stack.get());
        }
    }

    public void write(Level level, String source, String message, List<String> stack) {
        sink.accept(new LogRecord(clock.tick(), stage, level, source, clip(message), stack));
    }

    /**
     * Prints a script's error the first time, and counts it after that.
     *
     * @param place equal for errors with the same stack, and cheaper to get than the stack
     */
    public void scriptError(Level level, String message, Object place, Supplier<List<String>> stack) {
        if (level == Level.ERROR) {
            errors++;
        }
        String clipped = clip(message);
        Object key = groupKey(level, clipped, place);
        ErrorGroup known = groups.get(key);
        if (known != null) {
            groups.put(key, known.repeatedAt(clock.tick()));
            return;
        }
        List<String> frames = stack.get();
        groups.put(key, new ErrorGroup(groups.size(), level, clipped, frames, 1, clock.tick(), clock.tick()));
        write(level, LogRecord.SCRIPT, clipped, frames);
    }

    /** A script can make up errors without end, so past a bound they group by place alone, and then by level alone. */
    private Object groupKey(Level level, String message, Object place) {
        Object exact = List.of(level, message, place);
        if (groups.size() < MAX_DISTINCT || groups.containsKey(exact)) {
            return exact;
        }
        Object byPlace = List.of(level, place);
        return groups.size() < 2 * MAX_DISTINCT || groups.containsKey(byPlace) ? byPlace : level;
    }

    /** Uncaught errors, repeats included. */
    public long errorCount() {
        return errors;
    }

    public List<ErrorGroup> errorGroups() {
        return List.copyOf(groups.values());
    }

    private static String clip(String text) {
        if (text.length() <= MAX_LINE_BYTES / 3 || text.getBytes(StandardCharsets.UTF_8).length <= MAX_LINE_BYTES) {
            return text;
        }
        CharBuffer rest = CharBuffer.wrap(text);
        StandardCharsets.UTF_8
                .newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .encode(rest, ByteBuffer.allocate(MAX_LINE_BYTES - 3), true);
        return text.substring(0, rest.position()) + ELLIPSIS;
    }
}
