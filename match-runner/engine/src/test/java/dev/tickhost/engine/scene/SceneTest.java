package dev.tickhost.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SceneTest {
    @Test
    void aFrameHoldsOnlyWhatChangedOrWent() {
        Scene scene = new Scene();
        List.of("same", "moves", "goes", "hides").forEach(key -> scene.put(key, 1));
        assertThat(scene.finishFrame().changed()).hasSize(4);

        scene.put("same", 1);
        scene.put("moves", 2);
        scene.put("hides", 1, Set.of("one user"));
        Scene.Changes changes = scene.finishFrame();
        assertThat(changes.changed()).containsOnlyKeys("moves", "hides");
        assertThat(changes.removed()).containsExactly("goes");
    }
}
