package dev.tickhost.api.web;

import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;

/** The parts of the OpenAPI document that no controller states. */
@Configuration(proxyBeanMethods = false)
class OpenApiConfiguration {
    /** The body of every refusal. The members after {@code detail} come with a 422. */
    record ProblemDetails(
            int status,
            String title,
            String detail,
            @Nullable String file,
            @Nullable Integer line,
            @Nullable Integer column,
            @Nullable List<SourceProblem> problems) {}

    @Bean
    OpenAPI openApi() {
        return new OpenAPI()
                .info(new Info().title("Tickhost").version("1"))
                .addServersItem(new Server().url("/"))
                .addSecurityItem(new SecurityRequirement().addList("token"))
                .components(new Components()
                        .addSecuritySchemes(
                                "token",
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme("bearer")));
    }

    @Bean
    OpenApiCustomizer everyOperationMayGiveAProblem() {
        return document -> {
            ModelConverters.getInstance(true)
                    .readAll(ProblemDetails.class)
                    .forEach(document.getComponents()::addSchemas);
            var body = new io.swagger.v3.oas.models.media.MediaType().schema(new Schema<>().$ref("ProblemDetails"));
            var problem = new ApiResponse()
                    .description("A refusal")
                    .content(new Content().addMediaType(MediaType.APPLICATION_PROBLEM_JSON_VALUE, body));
            document.getComponents().addResponses("Problem", problem);
            document.getPaths().values().stream()
                    .flatMap(path -> path.readOperations().stream())
                    .forEach(operation ->
                            operation.getResponses().addApiResponse("default", new ApiResponse().$ref("Problem")));
        };
    }
}
