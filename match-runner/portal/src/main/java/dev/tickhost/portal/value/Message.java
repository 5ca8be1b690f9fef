package dev.tickhost.portal.value;

import dev.tickhost.engine.api.HostValue;
import dev.tickhost.engine.api.ValueType;
import java.util.List;

/**
 * Text for players. Most messages are replaced before anyone looks, so the placeholders are filled only on demand.
 *
 * @param template the text itself, with {@code {}} or {@code {0}} for each argument
 * @param arguments each a {@code Double} or a text
 */
public record Message(String template, List<Object> arguments) implements HostValue {
    public static final Message EMPTY = of("");

    /** No screen shows more, and a template that repeats {@code {0}} could otherwise multiply a long argument. */
    private static final int MAX_CHARACTERS = 4096;

    private static final ValueType TYPE = ValueType.of("Message");

    public static Message of(String text) {
        return new Message(text, List.of());
    }

    public String text() {
        StringBuilder text = new StringBuilder();
        int nextArgument = 0;
        int at = 0;
        while (at < template.length() && text.length() < MAX_CHARACTERS) {
            int argument = template.startsWith("{}", at) ? nextArgument++ : numberedAt(at);
            if (argument >= 0 && argument < arguments.size()) {
                Object value = arguments.get(argument);
                String part = value instanceof Double number ? Values.format(number) : value.toString();
                text.append(part, 0, Math.min(part.length(), MAX_CHARACTERS - text.length()));
                at = template.indexOf('}', at) + 1;
            } else {
                text.append(template.charAt(at++));
            }
        }
        return text.toString();
    }

    private int numberedAt(int at) {
        boolean braced = template.charAt(at) == '{' && template.startsWith("}", at + 2);
        return braced ? Character.digit(template.charAt(at + 1), 10) : -1;
    }

    @Override
    public ValueType type() {
        return TYPE;
    }

    @Override
    public long retainedBytes() {
        long bytes = 48 + Values.bytesOf(template);
        for (Object argument : arguments) {
            bytes += Values.bytesOf(argument);
        }
        return bytes;
    }

    @Override
    public String toString() {
        return text();
    }
}
