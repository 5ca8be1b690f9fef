package dev.tickhost.experience;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DeclarationsTest {
    @ParameterizedTest
    @EnumSource
    void theConsoleIsDeclaredOnce(ProfileKind profile) {
        assertThat(String.join("", Declarations.of(profile).values())).containsOnlyOnce("declare const console");
    }
}
