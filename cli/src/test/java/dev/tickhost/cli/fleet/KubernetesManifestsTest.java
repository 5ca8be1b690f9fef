package dev.tickhost.cli.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.worker.runner.RunnerSettings;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.KubernetesResource;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.apps.Deployment;
import io.fabric8.kubernetes.api.model.autoscaling.v2.HorizontalPodAutoscaler;
import io.fabric8.kubernetes.api.model.networking.v1.NetworkPolicy;
import io.fabric8.kubernetes.api.model.policy.v1.PodDisruptionBudget;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads deploy/kubernetes into the classes generated from Kubernetes' own API schema. No cluster is involved. */
class KubernetesManifestsTest {
    private static final Path FOLDER = Path.of(System.getProperty("tickhost.checkout"), "deploy", "kubernetes");
    private static final KubernetesSerialization YAML = new KubernetesSerialization();

    private final List<HasMetadata> resources = new ArrayList<>();

    KubernetesManifestsTest() throws IOException {
        Map<?, ?> kustomization = YAML.unmarshal(Files.readString(FOLDER.resolve("kustomization.yaml")), Map.class);
        for (Object file : (List<?>) Objects.requireNonNull(kustomization.get("resources"))) {
            for (String document :
                    Files.readString(FOLDER.resolve(file.toString())).split("\n---\n", -1)) {
                resources.add(YAML.unmarshal(document));
            }
        }
    }

    @Test
    void everyKindAndFieldIsOneThatKubernetesKnows() throws IllegalAccessException {
        assertThat(resources).isNotEmpty().doesNotHaveAnyElementsOfTypes(GenericKubernetesResource.class);
        assertThat(unknownFields(resources)).isEmpty();
        Deployment misspelled = YAML.unmarshal(
                "apiVersion: apps/v1\nkind: Deployment\nspec: {template: {spec: {containers: [{imag: x}]}}}");
        assertThat(unknownFields(misspelled)).containsExactly("imag");
    }

    @ParameterizedTest
    @ValueSource(strings = {"api", "runner"})
    void aRoleRunsWithoutPrivilegeUnderItsOwnBudgetAndPolicy(String role) {
        Deployment deployment = named(Deployment.class, role);
        Map<String, String> labels =
                deployment.getSpec().getTemplate().getMetadata().getLabels();
        PodSpec pod = deployment.getSpec().getTemplate().getSpec();
        var security = pod.getContainers().getFirst().getSecurityContext();

        assertThat(deployment.getSpec().getSelector().getMatchLabels()).isEqualTo(labels);
        assertThat(named(PodDisruptionBudget.class, role)
                        .getSpec()
                        .getSelector()
                        .getMatchLabels())
                .isEqualTo(labels);
        assertThat(named(NetworkPolicy.class, role).getSpec().getPodSelector().getMatchLabels())
                .isEqualTo(labels);
        assertThat(pod.getSecurityContext().getRunAsNonRoot()).isTrue();
        assertThat(pod.getAutomountServiceAccountToken()).isFalse();
        assertThat(security.getAllowPrivilegeEscalation()).isFalse();
        assertThat(security.getCapabilities().getDrop()).containsExactly("ALL");
    }

    @Test
    void theRunnersSettingsAgreeWithItsPodServiceAndPolicy() {
        PodSpec pod = named(Deployment.class, "runner").getSpec().getTemplate().getSpec();
        Container container = pod.getContainers().getFirst();
        Map<String, String> environment = new HashMap<>();
        container
                .getEnv()
                .forEach(variable -> environment.put(
                        variable.getName(), Objects.requireNonNullElse(variable.getValue(), "pod-address")));
        RunnerSettings settings = RunnerSettings.from(environment);
        var policy = named(NetworkPolicy.class, "runner").getSpec();
        Service api = named(Service.class, settings.apis().getFirst().getHost());

        assertThat(environment).doesNotContainKey("TICKHOST_DATABASE_URL");
        assertThat(pod.getTerminationGracePeriodSeconds())
                .isGreaterThan(settings.drainTime().toSeconds() + 15);
        assertThat(policy.getIngress()
                        .getFirst()
                        .getPorts()
                        .getFirst()
                        .getPort()
                        .getIntVal())
                .isEqualTo(settings.liveAddress().getPort());
        assertThat(api.getSpec().getPorts().getFirst().getPort())
                .isEqualTo(settings.apis().getFirst().getPort());
        assertThat(policy.getEgress()
                        .getFirst()
                        .getTo()
                        .getFirst()
                        .getPodSelector()
                        .getMatchLabels())
                .isEqualTo(api.getSpec().getSelector());
        assertThat(named(HorizontalPodAutoscaler.class, "runner")
                        .getSpec()
                        .getScaleTargetRef()
                        .getName())
                .isEqualTo("runner");
    }

    private <T extends HasMetadata> T named(Class<T> type, String name) {
        return resources.stream()
                .filter(resource -> type.isInstance(resource)
                        && resource.getMetadata().getName().equals(name))
                .map(type::cast)
                .findAny()
                .orElseThrow();
    }

    /** The model keeps what its schema lacks in each object's additionalProperties. */
    private static List<Object> unknownFields(@Nullable Object value) throws IllegalAccessException {
        List<Object> unknown = new ArrayList<>();
        if (value instanceof List<?> list) {
            for (Object item : list) {
                unknown.addAll(unknownFields(item));
            }
        } else if (value instanceof KubernetesResource) {
            for (Field field : value.getClass().getDeclaredFields()) {
                field.setAccessible(true);
                if (field.getName().equals("additionalProperties") && field.get(value) instanceof Map<?, ?> extra) {
                    unknown.addAll(extra.keySet());
                } else {
                    unknown.addAll(unknownFields(field.get(value)));
                }
            }
        }
        return unknown;
    }
}
