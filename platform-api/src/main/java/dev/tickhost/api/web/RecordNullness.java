package dev.tickhost.api.web;

import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json;
import io.swagger.v3.core.util.RefUtils;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Carries the code's nullness into the OpenAPI document: a record's component is required unless it is nullable. */
@Component
class RecordNullness implements ModelConverter {
    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> resolved = chain.hasNext() ? chain.next().resolve(type, context, chain) : null;
        if (resolved == null || type.getType() == null) {
            return resolved;
        }
        Class<?> owner = Json.mapper().constructType(type.getType()).getRawClass();
        Schema<?> model = resolved.get$ref() == null
                ? resolved
                : context.getDefinedModels().get((String)
                        RefUtils.extractSimpleName(resolved.get$ref()).getLeft());
        if (owner.isRecord() && model != null && model.getProperties() != null) {
            for (RecordComponent component : owner.getRecordComponents()) {
                describe(component, model);
            }
        }
        return resolved;
    }

    private static void describe(RecordComponent component, Schema<?> model) {
        String name = component.getName();
        Schema<?> property = model.getProperties().get(name);
        if (property == null) {
            return;
        }
        if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
            if (model.getRequired() == null || !model.getRequired().contains(name)) {
                model.addRequiredItem(name);
            }
        } else if (property.get$ref() != null) {
            model.addProperty(
                    name,
                    new JsonSchema()
                            .addOneOfItem(new JsonSchema().$ref(property.get$ref()))
                            .addOneOfItem(new JsonSchema().types(Set.of("null"))));
        } else if (property.getTypes() != null) {
            var types = new LinkedHashSet<>(property.getTypes());
            types.add("null");
            property.setTypes(types);
        }
    }
}
