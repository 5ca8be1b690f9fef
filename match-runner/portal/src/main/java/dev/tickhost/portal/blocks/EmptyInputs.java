package dev.tickhost.portal.blocks;

import dev.tickhost.engine.api.HostFunction;
import dev.tickhost.engine.api.Overload;
import dev.tickhost.engine.api.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The editor shows a function's longest form, and real workspaces leave the inputs empty that its shorter forms do not
 * have. Those take the value that the shorter forms imply.
 */
final class EmptyInputs {
    private EmptyInputs() {}

    /** The arguments with their gaps filled, or if that cannot be done, as far as the first gap. */
    static List<Code> fill(HostFunction function, List<@Nullable Code> arguments, Program program) {
        List<Code> beforeGap = arguments.stream()
                .takeWhile(Objects::nonNull)
                .map(Objects::requireNonNull)
                .toList();
        if (beforeGap.size() == arguments.size()) {
            return beforeGap;
        }
        return function.overloads().stream()
                .filter(overload -> overload.parameters().size() >= arguments.size())
                .map(overload -> fill(function, overload, arguments, program))
                .flatMap(Optional::stream)
                .min(Comparator.comparingInt(List::size))
                .orElse(beforeGap);
    }

    private static Optional<List<Code>> fill(
            HostFunction function, Overload overload, List<@Nullable Code> arguments, Program program) {
        List<Code> filled = new ArrayList<>();
        for (Parameter parameter : overload.parameters()) {
            Code argument = filled.size() < arguments.size() ? arguments.get(filled.size()) : null;
            String implied = argument == null && isOptional(function, parameter) ? implied(parameter) : null;
            if (implied != null) {
                argument = new Code(program.constant(implied), parameter.types().getFirst());
            }
            if (argument == null || !ApiCalls.fits(parameter, argument)) {
                return Optional.empty();
            }
            filled.add(argument);
        }
        return Optional.of(filled);
    }

    private static boolean isOptional(HostFunction function, Parameter parameter) {
        return function.overloads().stream()
                .anyMatch(overload -> overload.parameters().stream()
                        .noneMatch(other -> other.name().equals(parameter.name())));
    }

    private static @Nullable String implied(Parameter parameter) {
        boolean background = parameter.name().startsWith("bg");
        return switch (parameter.types().getFirst()) {
            case "UIWidget" -> "mod.GetUIRoot()";
            case "UIBgFill" -> "mod.UIBgFill.None";
            case "UIDepth" -> "mod.UIDepth.BelowGameUI";
            case "UIAnchor" -> "mod.UIAnchor.CenterLeft";
            case "Vector" -> background ? "mod.CreateVector(0.25, 0.25, 0.25)" : "mod.CreateVector(1, 1, 1)";
            case Code.BOOLEAN -> "true";
            case Code.NUMBER -> !parameter.name().endsWith("Alpha") ? "0" : background ? "0.5" : "1";
            default -> null;
        };
    }
}
