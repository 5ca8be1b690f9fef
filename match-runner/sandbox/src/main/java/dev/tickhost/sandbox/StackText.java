package dev.tickhost.sandbox;

import dev.tickhost.engine.script.StackFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the frames in an error's {@code stack} text. */
final class StackText {
    static final int MAX_FRAMES = 32;

    private static final Pattern FRAME = Pattern.compile(
            "^ {4}at (?:(.{1,200}) \\()?([\\w:-]{1,64}?):(\\d{1,9}):(\\d{1,9})\\)?$", Pattern.MULTILINE);

    private StackText() {}

    static List<StackFrame> parse(String text) {
        List<StackFrame> frames = new ArrayList<>();
        Matcher frame = FRAME.matcher(text);
        while (frames.size() < MAX_FRAMES && frame.find()) {
            frames.add(new StackFrame(
                    functionName(Objects.requireNonNullElse(frame.group(1), "")),
                    frame.group(2),
                    Integer.parseInt(frame.group(3)),
                    Integer.parseInt(frame.group(4))));
        }
        return frames;
    }

    static String functionName(String name) {
        return name.isEmpty() || name.equals("<eval>") ? "<anonymous>" : name;
    }
}
