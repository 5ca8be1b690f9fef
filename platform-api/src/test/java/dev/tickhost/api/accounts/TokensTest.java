package dev.tickhost.api.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.api.Client;
import dev.tickhost.api.Reply;
import dev.tickhost.api.TestPlatform;
import dev.tickhost.api.security.Secrets;
import dev.tickhost.db.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TokensTest {
    private final Client administrator = TestPlatform.administrator();

    private static Client holding(String token) {
        return TestPlatform.nobody().withToken(token);
    }

    @Test
    void anApiTokenWorksUntilItIsRevokedAndIsStoredOnlyAsAHash() throws SQLException {
        Client creator = TestPlatform.creator();
        Reply issued = creator.post("/tokens", Map.of("name", "CI", "expiresInDays", 30))
                .expect(201);
        String token = issued.at("/token");

        assertThat(holding(token).accountId()).isEqualTo(creator.accountId());
        assertThat(creator.get("/tokens").text()).contains(issued.id()).doesNotContain(token);
        assertThat(creator.get("/tokens").at("/items/0/lastUsedAt")).startsWith("20");
        assertThat(TestDatabase.query(
                        TestPlatform.DATABASE, "select c::text || encode(hash, 'escape') from credential c"))
                .isNotEmpty()
                .noneMatch(row -> row.contains(token));

        creator.delete("/tokens/" + issued.id()).expect(204);
        holding(token).get("/account").expect(401);
    }

    @Test
    void aRotatedRunnerTokenOverlapsWithTheNewOneAndNeverComesBack() {
        String old = Secrets.newToken();
        TestPlatform.NODE.acceptRunnerToken(old);
        String oldId = administrator.get("/admin/runner-tokens").at("/items/0/id");
        String fresh = administrator
                .post("/admin/runner-tokens", Map.of("name", "2027"))
                .expect(201)
                .at("/token");
        holding(old).get("/actuator/prometheus").expect(200);

        administrator.delete("/admin/runner-tokens/" + oldId).expect(204);
        TestPlatform.NODE.acceptRunnerToken(old);

        holding(old).get("/actuator/prometheus").expect(401);
        holding(fresh).get("/actuator/prometheus").expect(200);
    }

    @Test
    void theAdministratorsTokenFileIsPrivateAndKeptWhileItWorks(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("admin-token");
        String first = TestPlatform.NODE.ensureAdministratorToken(file);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(TestPlatform.NODE.ensureAdministratorToken(file)).isEqualTo(first);

        administrator
                .delete("/tokens/" + administrator.get("/tokens").at("/items/0/id"))
                .expect(204);
        assertThat(TestPlatform.NODE.ensureAdministratorToken(file)).isNotEqualTo(first);
        assertThat(holding(Files.readString(file).strip()).get("/account").at("/role"))
                .isEqualTo("administrator");
    }
}
