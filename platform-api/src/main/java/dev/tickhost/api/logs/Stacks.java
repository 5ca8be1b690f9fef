package dev.tickhost.api.logs;

import dev.tickhost.api.matches.HostText;
import java.util.List;
import java.util.stream.Collectors;

/** A stack is stored as one text, with a frame on each line. */
final class Stacks {
    private Stacks() {}

    static String join(List<String> frames) {
        return frames.isEmpty()
                ? ""
                : HostText.sentence(
                        frames.stream().map(frame -> frame.replace('\n', ' ')).collect(Collectors.joining("\n")));
    }

    static List<String> split(String stack) {
        return stack.isEmpty() ? List.of() : List.of(stack.split("\n", -1));
    }
}
