package dev.tickhost.bindgen;

import java.util.List;
import java.util.StringJoiner;

/** The text of a generated bindings class. Each overload gets a method, so that none grows too large to compile well. */
final class BindingsSource {
    private BindingsSource() {}

    static String of(String packageName, String className, String receiver, List<BoundOverload> overloads) {
        StringJoiner metadata = new StringJoiner(",\n");
        StringBuilder cases = new StringBuilder();
        StringBuilder methods = new StringBuilder();
        for (int i = 0; i < overloads.size(); i++) {
            metadata.add("            " + overloads.get(i).metadata());
            cases.append("            case %d -> answer%d(target, call);\n".formatted(i, i));
            methods.append("\n    private static void answer%d(%s receiver, HostCall call) { %s }\n"
                    .formatted(i, receiver, overloads.get(i).body()));
        }
        return """
                package %1$s;

                import dev.tickhost.engine.api.Bindings;
                import dev.tickhost.engine.api.Effect;
                import dev.tickhost.engine.api.HostCall;
                import dev.tickhost.engine.api.Overload;
                import dev.tickhost.engine.api.Parameter;
                import java.util.List;

                /** Generated from the script functions of %3$s. */
                @SuppressWarnings({"cast", "deprecation"})
                public final class %2$s extends Bindings {
                    public static final Bindings INSTANCE = new %2$s();

                    private %2$s() {}

                    @Override
                    public Class<?> receiverType() {
                        return %3$s.class;
                    }

                    @Override
                    public List<Overload> overloads() {
                        return List.of(
                %4$s);
                    }

                    @Override
                    protected void answer(int overload, Object receiver, HostCall call) {
                        %3$s target = (%3$s) receiver;
                        switch (overload) {
                %5$s            default -> throw new IndexOutOfBoundsException(overload);
                        }
                    }
                %6$s}
                """.formatted(packageName, className, receiver, metadata, cases, methods);
    }
}
