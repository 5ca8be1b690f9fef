package dev.tickhost.bindgen;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Works out the overloads that one annotated method stands for. */
final class FunctionReader {
    private static final String API = "dev.tickhost.engine.api.";
    static final String SCRIPT_FUNCTION = API + "ScriptFunction";

    private static final Map<String, String> NUMBER_CASTS = Map.of(
            "double",
            "",
            "java.lang.Double",
            "",
            "float",
            "(float) ",
            "java.lang.Float",
            "(float) ",
            "int",
            "(int) ",
            "java.lang.Integer",
            "(int) ",
            "long",
            "(long) ",
            "java.lang.Long",
            "(long) ");
    private static final Map<String, String> SCRIPT_TYPES = Map.of(
            "void",
            "void",
            "boolean",
            "boolean",
            "java.lang.Boolean",
            "boolean",
            "java.lang.String",
            "string",
            "java.lang.Object",
            "Any",
            "java.util.List",
            "Any",
            API + "Vec3",
            "Vector",
            API + "Callback",
            "function",
            API + "Deferred",
            "Promise<void>");

    private final ProcessingEnvironment environment;

    FunctionReader(ProcessingEnvironment environment) {
        this.environment = environment;
    }

    /** One for each way of leaving out {@code @Nullable} parameters that scripts can tell from the others. */
    List<BoundOverload> overloadsOf(ExecutableElement method) {
        if (annotation(method, SCRIPT_FUNCTION).isEmpty()) {
            return List.of();
        }
        List<? extends VariableElement> optional = method.getParameters().stream()
                .filter(parameter -> annotation(parameter.asType(), "org.jspecify.annotations.Nullable")
                        .isPresent())
                .toList();
        Map<List<String>, BoundOverload> bySignature = new LinkedHashMap<>();
        for (int present = 0; present < 1 << optional.size(); present++) {
            List<VariableElement> given = new ArrayList<>();
            for (VariableElement parameter : method.getParameters()) {
                int bit = optional.indexOf(parameter);
                if (bit < 0 || (present >> bit & 1) == 1) {
                    given.add(parameter);
                }
            }
            bySignature.putIfAbsent(
                    given.stream()
                            .map(parameter -> scriptType(parameter, parameter.asType()))
                            .toList(),
                    new BoundOverload(metadata(method, given), body(method, given)));
        }
        return List.copyOf(bySignature.values());
    }

    private String metadata(ExecutableElement method, List<VariableElement> given) {
        String javaName = method.getSimpleName().toString();
        String name = value(method, SCRIPT_FUNCTION, "value")
                .orElse(Character.toUpperCase(javaName.charAt(0)) + javaName.substring(1));
        String parameters = given.stream().map(this::parameter).collect(Collectors.joining(", "));
        String doc = Objects.requireNonNullElse(environment.getElementUtils().getDocComment(method), "");
        return "new Overload(%s, List.of(%s), %s, Effect.%s, %s)"
                .formatted(
                        quote(name),
                        parameters,
                        quote(scriptType(method, method.getReturnType())),
                        value(method, SCRIPT_FUNCTION, "effect").orElse("SIMULATED"),
                        quote(doc.replaceAll("\\{@(?:code|link) ([^}]*)}", "`$1`")
                                .replaceAll("\\s+", " ")
                                .strip()));
    }

    private String parameter(VariableElement parameter) {
        return Stream.concat(
                        Stream.of(parameter.getSimpleName().toString()),
                        Stream.of(scriptType(parameter, parameter.asType()).split("\\|")))
                .map(text -> quote(text.strip()))
                .collect(Collectors.joining(", ", "new Parameter(", ")"));
    }

    private String body(ExecutableElement method, List<VariableElement> given) {
        String arguments = method.getParameters().stream()
                .map(parameter -> argument(javaType(parameter.asType()), given.indexOf(parameter)))
                .collect(Collectors.joining(", "));
        String target = method.getModifiers().contains(Modifier.STATIC)
                ? String.valueOf(method.getEnclosingElement())
                : "receiver";
        String call = target + "." + method.getSimpleName() + "(" + arguments + ")";
        if (javaType(method.getReturnType()).equals("void")) {
            return call + "; return null;";
        }
        boolean unboxedNumber = method.getReturnType().getKind().isPrimitive()
                && NUMBER_CASTS.containsKey(javaType(method.getReturnType()));
        return unboxedNumber ? "return arguments.result(" + call + ");" : "return " + call + ";";
    }

    private static String argument(String javaType, int index) {
        if (index < 0) {
            return "(" + javaType + ") null";
        }
        if (NUMBER_CASTS.containsKey(javaType)) {
            return NUMBER_CASTS.get(javaType) + "arguments.number(" + index + ")";
        }
        return switch (javaType) {
            case "java.lang.Object" -> "arguments.any(" + index + ")";
            case API + "Callback" -> "arguments.callback(" + index + ")";
            default -> "(" + javaType + ") arguments.reference(" + index + ")";
        };
    }

    private static String scriptType(Element element, TypeMirror type) {
        String javaType = javaType(type);
        String implied = NUMBER_CASTS.containsKey(javaType)
                ? "number"
                : SCRIPT_TYPES.getOrDefault(javaType, javaType.substring(javaType.lastIndexOf('.') + 1));
        return value(element, API + "As", "value").orElse(implied);
    }

    private static String javaType(TypeMirror type) {
        return type instanceof DeclaredType declared
                ? ((TypeElement) declared.asElement()).getQualifiedName().toString()
                : type.getKind().name().toLowerCase(Locale.ROOT);
    }

    private static Optional<? extends AnnotationMirror> annotation(AnnotatedConstruct construct, String name) {
        return construct.getAnnotationMirrors().stream()
                .filter(mirror -> javaType(mirror.getAnnotationType()).equals(name))
                .findFirst();
    }

    private static Optional<String> value(Element element, String annotation, String member) {
        return annotation(element, annotation).stream()
                .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
                .map(entry -> entry.getValue().getValue().toString())
                .findFirst();
    }

    private String quote(String text) {
        return environment.getElementUtils().getConstantExpression(text);
    }
}
