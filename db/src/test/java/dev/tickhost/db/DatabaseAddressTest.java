package dev.tickhost.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class DatabaseAddressTest {
    @Test
    void readsCredentialsFromAUrl() {
        assertThat(DatabaseAddress.parse("postgres://ada:p%40ss+1@db:6543/games?sslmode=require"))
                .isEqualTo(new DatabaseAddress("jdbc:postgresql://db:6543/games?sslmode=require", "ada", "p@ss+1"));
    }

    @Test
    void saysHowToWriteAPercentSignInAPassword() {
        assertThatThrownBy(() -> DatabaseAddress.parse("postgres://ada:100%sure@db/games"))
                .isInstanceOf(DatabaseException.class)
                .hasMessageContaining("%25")
                .hasMessageNotContaining("sure");
    }

    @Test
    void neverPrintsAPassword() {
        assertThat(DatabaseAddress.parse("jdbc:postgresql://db/games?user=ada&password=secret"))
                .hasToString("postgresql://db/games");
    }

    @Test
    void showsTheFormOfAUrlWhenGivenAnother() {
        assertThatThrownBy(() -> DatabaseAddress.parse("mysql://db/games"))
                .hasMessageContaining("postgresql://user:password@");
    }
}
