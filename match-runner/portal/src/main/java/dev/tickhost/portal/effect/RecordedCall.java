package dev.tickhost.portal.effect;

import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.Values;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One call of a recorded function.
 *
 * @param subject the object that it is about, if any
 * @param receiver who it is for; null for everyone
 */
public record RecordedCall(
        long tick,
        String function,
        @Nullable Handle subject,
        List<Object> values,
        @Nullable Handle receiver) {

    public String describe() {
        StringJoiner text = new StringJoiner(", ", function + "(", receiver == null ? ")" : ") for " + receiver);
        if (subject != null) {
            text.add(subject.toString());
        }
        for (Object value : values) {
            text.add(value instanceof Double number ? Values.format(number) : value.toString());
        }
        return text.toString();
    }
}
