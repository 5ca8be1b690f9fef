package dev.tickhost.api.console;

import static org.springframework.web.reactive.function.server.RequestPredicates.methods;

import dev.tickhost.api.web.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.FileSystemResource;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.web.reactive.config.ResourceHandlerRegistry;
import org.springframework.web.reactive.config.WebFluxConfigurer;
import org.springframework.web.reactive.function.server.RouterFunction;
import org.springframework.web.reactive.function.server.RouterFunctions;
import org.springframework.web.reactive.function.server.ServerResponse;
import org.springframework.web.reactive.resource.EncodedResourceResolver;
import reactor.core.publisher.Mono;

/** The console is one page with its own router, so every path that is nobody else's gets that page. */
@Configuration(proxyBeanMethods = false)
class ConsoleFiles implements WebFluxConfigurer {
    private static final Pattern NOT_A_PAGE = Pattern.compile("/(api|actuator|v3|oauth2|login|assets|blockly)(/.*)?");

    private final Path folder;

    ConsoleFiles(@Value("${tickhost.console.dir:${tickhost.home:.}/web-console/dist}") String folder) {
        this.folder = Path.of(folder).toAbsolutePath().normalize();
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        // The build names each asset after its content, and writes a gzipped copy beside it.
        registry.addResourceHandler("/assets/**")
                .addResourceLocations(location("assets"))
                .setCacheControl(CacheControl.maxAge(Duration.ofDays(365)).immutable())
                .resourceChain(false)
                .addResolver(new EncodedResourceResolver());
        registry.addResourceHandler("/blockly/**")
                .addResourceLocations(location("blockly"))
                .setCacheControl(CacheControl.maxAge(Duration.ofHours(1)));
    }

    @Bean
    RouterFunction<ServerResponse> consolePage() {
        return RouterFunctions.route(
                methods(HttpMethod.GET, HttpMethod.HEAD)
                        .and(request -> !NOT_A_PAGE.matcher(request.path()).matches()),
                _ -> page());
    }

    private Mono<ServerResponse> page() {
        Path page = folder.resolve("index.html");
        if (!Files.isRegularFile(page)) {
            return Mono.error(
                    Problem.notFound("The web console is not built. Run `npm ci && npm run build` in web-console."));
        }
        return ServerResponse.ok()
                .contentType(MediaType.TEXT_HTML)
                .cacheControl(CacheControl.noCache())
                .bodyValue(new FileSystemResource(page));
    }

    /** Spring wants a closing slash, which a URI has only if the folder exists by now. */
    private String location(String subfolder) {
        return folder.resolve(subfolder).toUri().toString().replaceFirst("/?$", "/");
    }
}
