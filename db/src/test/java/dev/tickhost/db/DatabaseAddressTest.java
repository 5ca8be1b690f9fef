package dev.tickhost.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.Driver;
import org.postgresql.util.PGPropertyUtil;

class DatabaseAddressTest {
    @Test
    void readsCredentialsFromAUrl() {
        assertThat(DatabaseAddress.parse("postgres://ada:p%40ss+1@db:6543/games?sslmode=require"))
                .isEqualTo(new DatabaseAddress("jdbc:postgresql://db:6543/games?sslmode=require", "ada", "p@ss+1"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Sec/ret", "Sec@ret", "12/34", "a:b?c#d", "a@b/c", "ab+cd/ef==", "/"})
    void aPasswordNeedsNoEscapingOfWhatAUrlUsesElsewhere(String password) {
        assertThat(DatabaseAddress.parse("postgresql://ada@corp:" + password + "@[::1]:5432,db-2/games"))
                .isEqualTo(new DatabaseAddress("jdbc:postgresql://[::1]:5432,db-2/games", "ada@corp", password));
    }

    @Test
    void anAtSignInAParameterIsNotTheEndOfAPassword() {
        assertThat(DatabaseAddress.parse("postgresql://db:5432/games?user=ada&password=a@b/c"))
                .hasToString("postgresql://db:5432/games");
    }

    @ParameterizedTest
    @ValueSource(strings = {"db:5432?user=ada&password=secret", "ada:secret@db", "ada:secret/db/games", "ada:secret/x"})
    void theDriverIsNeverGivenAUrlThatItWouldQuoteInAWarning(String rest) {
        List<LogRecord> logged = new ArrayList<>();
        Logger driver = Logger.getLogger(Driver.class.getName());
        Logger parser = Logger.getLogger(PGPropertyUtil.class.getName());
        List.of(driver, parser).forEach(logger -> logger.setFilter(logged::add));
        try {
            assertThatThrownBy(() -> DatabaseAddress.parse("postgresql://" + rest))
                    .isInstanceOf(DatabaseException.class)
                    .hasMessageNotContaining("secret");
        } finally {
            List.of(driver, parser).forEach(logger -> logger.setFilter(null));
        }
        assertThat(logged).isEmpty();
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
