package dev.tickhost.portal.catalogue;

import dev.tickhost.engine.api.Parameter;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Enums;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.value.PortalEnum;
import java.io.StringWriter;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** The whole API as JSON, from which the console builds its block toolbox. */
public final class Catalogue {
    private static final int FORMAT_VERSION = 1;

    private final JsonGenerator out;

    private Catalogue(JsonGenerator out) {
        this.out = out;
    }

    public static String json() {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(ObjectWriteContext.empty(), text)) {
            new Catalogue(out).write();
        }
        return text.toString();
    }

    private void write() {
        out.writeStartObject().writeNumberProperty("version", FORMAT_VERSION);
        objects("functions", ApiFunction.all(), this::function);
        objects("handlers", Handler.ALL, this::handler);
        out.writeObjectPropertyStart("enums");
        for (PortalEnum known : Enums.all()) {
            strings(known.name(), known.members().stream().map(EnumMember::name).toList());
        }
        out.writeEndObject().writeObjectPropertyStart("families");
        ApiFunction.families().forEach(this::strings);
        out.writeEndObject().writeEndObject();
    }

    private void function(ApiFunction function) {
        out.writeStringProperty("name", function.name())
                .writeStringProperty("category", function.category())
                .writeStringProperty("description", function.description())
                .writeStringProperty("effect", function.effect());
        objects("overloads", function.overloads(), overload -> {
            objects("parameters", overload.parameters(), this::parameter);
            out.writeStringProperty("returns", overload.returns());
        });
    }

    private void handler(Handler handler) {
        ObjectKind kind = handler.objectKind();
        String objectType = kind != null ? kind.scriptName() : handler.isOngoing() ? "Global" : null;
        out.writeStringProperty("name", handler.scriptName()).writeStringProperty("objectType", objectType);
        Iterator<String> blocks = handler.payloadBlocks().iterator();
        objects("parameters", handler.parameters(), parameter -> {
            parameter(parameter);
            out.writeStringProperty("block", blocks.next());
        });
    }

    private void parameter(Parameter parameter) {
        out.writeStringProperty("name", parameter.name());
        strings("types", parameter.types());
    }

    private <T> void objects(String name, List<T> items, Consumer<T> properties) {
        out.writeArrayPropertyStart(name);
        for (T item : items) {
            out.writeStartObject();
            properties.accept(item);
            out.writeEndObject();
        }
        out.writeEndArray();
    }

    private void strings(String name, List<String> values) {
        out.writeName(name).writeArray(values.toArray(new String[0]), 0, values.size());
    }
}
