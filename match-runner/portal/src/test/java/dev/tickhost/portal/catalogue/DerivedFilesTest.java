package dev.tickhost.portal.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.api.Overload;
import dev.tickhost.portal.ModApi;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

class DerivedFilesTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("tickhost.checkout"));

    @Test
    void everyFunctionIsDescribedAndIsEitherSimulatedOrRecorded() {
        assertThat(ApiFunction.all()).allSatisfy(function -> {
            assertThat(function.overloads())
                    .as(function.name())
                    .allMatch(overload -> overload.doc().endsWith("."));
            assertThat(function.overloads().stream().map(Overload::effect).distinct())
                    .as(function.name())
                    .hasSize(1);
        });
    }

    @Test
    void theReferenceIsUpToDate() throws IOException {
        Path page = CHECKOUT.resolve("docs/portal-api.md");
        if (System.getProperty("regenerate") != null) {
            Files.writeString(page, ApiReference.markdown());
        }
        assertThat(page)
                .as("the page's second paragraph says how to rewrite it")
                .hasContent(ApiReference.markdown());
    }

    @Test
    void theCatalogueIsJsonThatNamesEveryFunctionAndHandler() {
        List<String> names = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), Catalogue.json())) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token == JsonToken.VALUE_STRING && "name".equals(json.currentName())) {
                    names.add(json.getString());
                }
            }
        }
        assertThat(names).containsAll(ModApi.functionNames()).contains("OngoingGlobal", "OnPlayerDied");
    }

    /** The declarations exist only once Java is built, so this is where the module's own TypeScript is checked too. */
    @Test
    void thePreludeModlibAndTheExamplesTypeCheckAgainstTheDeclarations() throws IOException, InterruptedException {
        Path module = CHECKOUT.resolve("match-runner/portal");
        Path types = Files.createDirectories(module.resolve("target/types"));
        Files.writeString(types.resolve("mod.d.ts"), Declarations.mod());
        Files.writeString(types.resolve("modlib.d.ts"), Declarations.modlib());
        Process tsc = new ProcessBuilder(
                        CHECKOUT.resolve("node_modules/.bin/tsc").toString(), "-p", module.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(tsc.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEmpty();
        assertThat(tsc.waitFor()).isZero();
    }
}
