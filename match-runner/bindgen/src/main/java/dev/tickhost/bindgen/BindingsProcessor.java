package dev.tickhost.bindgen;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Writes {@code <Class>Bindings} beside each class that has {@code @ScriptFunction} methods. */
@SupportedAnnotationTypes(FunctionReader.SCRIPT_FUNCTION)
public final class BindingsProcessor extends AbstractProcessor {
    public BindingsProcessor() {}

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Set<Element> owners = new LinkedHashSet<>();
        for (TypeElement annotation : annotations) {
            round.getElementsAnnotatedWith(annotation).forEach(method -> owners.add(method.getEnclosingElement()));
        }
        owners.forEach(owner -> generate((TypeElement) owner));
        return false;
    }

    private void generate(TypeElement owner) {
        FunctionReader reader = new FunctionReader(processingEnv);
        List<BoundOverload> overloads = new ArrayList<>();
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            overloads.addAll(reader.overloadsOf(method));
        }
        String packageName = processingEnv
                .getElementUtils()
                .getPackageOf(owner)
                .getQualifiedName()
                .toString();
        String className = owner.getSimpleName() + "Bindings";
        try (Writer out = processingEnv
                .getFiler()
                .createSourceFile(packageName + "." + className, owner)
                .openWriter()) {
            out.write(BindingsSource.of(
                    packageName, className, owner.getQualifiedName().toString(), overloads));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
