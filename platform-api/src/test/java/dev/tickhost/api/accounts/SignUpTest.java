package dev.tickhost.api.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.api.Client;
import dev.tickhost.api.Person;
import dev.tickhost.api.Reply;
import dev.tickhost.api.TestPlatform;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class SignUpTest {
    private final Client administrator = TestPlatform.administrator();

    private static Reply signUp(String name, String password, String invitation) {
        return TestPlatform.nobody()
                .post("/auth/sign-up", Map.of("name", name, "password", password, "invitation", invitation));
    }

    private static Reply signUp(String invitation) {
        return signUp(UUID.randomUUID().toString(), Person.PASSWORD, invitation);
    }

    @Test
    void signUpIsByInvitationUnlessAnAdministratorOpensIt() {
        signUp("").expect(403);
        administrator.put("/admin/settings", Map.of("openSignUp", true)).expect(200);
        try {
            assertThat(signUp("").expect(201).at("/account/role")).isEqualTo("creator");
        } finally {
            administrator.put("/admin/settings", Map.of("openSignUp", false)).expect(200);
        }
        signUp("").expect(403);
    }

    @Test
    void anInvitationMakesOneAccountWithItsRole() {
        Reply invitation = administrator
                .post("/admin/invitations", Map.of("role", "administrator", "note", "Ops"))
                .expect(201);
        assertThat(invitation.at("/link"))
                .isEqualTo(TestPlatform.NODE.url() + "/sign-up#invitation=" + invitation.at("/token"));
        assertThat(administrator.get("/admin/invitations").each("id")).contains(invitation.id());

        assertThat(signUp(invitation.at("/token")).expect(201).at("/account/role"))
                .isEqualTo("administrator");

        signUp(invitation.at("/token")).expect(403);
        assertThat(administrator.get("/admin/invitations").each("id")).doesNotContain(invitation.id());
    }

    @Test
    void aWithdrawnInvitationMakesNone() {
        Reply invitation = administrator.post("/admin/invitations", null);
        administrator.delete("/admin/invitations/" + invitation.id()).expect(204);

        signUp(invitation.at("/token")).expect(403);
        administrator.post("/admin/invitations", Map.of("role", "runner")).expect(400);
    }

    @Test
    void aRefusedSignUpLeavesTheInvitationGood() {
        String taken = new Person().name.replace("Zoë", "ZOE\u0308");
        String invitation = Person.invitation();

        signUp(taken, Person.PASSWORD, invitation).expect(409);
        signUp("<script>", Person.PASSWORD, invitation).expect(400);
        signUp("short", "1234567", invitation).expect(400);
        signUp("long", "é".repeat(37), invitation).expect(400);

        signUp(UUID.randomUUID().toString(), "é".repeat(36), invitation).expect(201);
    }
}
