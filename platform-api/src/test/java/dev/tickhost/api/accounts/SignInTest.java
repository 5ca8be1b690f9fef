package dev.tickhost.api.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.api.Client;
import dev.tickhost.api.Person;
import dev.tickhost.api.PlatformApi;
import dev.tickhost.api.Reply;
import dev.tickhost.api.TestPlatform;
import dev.tickhost.db.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.http.HttpHeaders;

class SignInTest {
    private final Client administrator = TestPlatform.administrator();
    private final Person person = new Person();

    private static Reply reset(String link, String password) {
        return TestPlatform.nobody()
                .post("/auth/reset-password", Map.of("token", Person.secretOf(link), "password", password));
    }

    private Client holderOfANewToken() {
        var signIn = Map.of("name", person.name, "password", Person.PASSWORD, "tokenName", "laptop");
        return TestPlatform.nobody()
                .withToken(TestPlatform.nobody()
                        .post("/auth/tokens", signIn)
                        .expect(201)
                        .at("/token"));
    }

    @Test
    void anUnknownNameAWrongPasswordAndNoPasswordAreRefusedAlike() {
        String refusal =
                person.signIn(TestPlatform.nobody(), "wrong").expect(401).text();

        for (String name : List.of("nobody at all", "admin")) {
            assertThat(TestPlatform.nobody()
                            .post("/auth/sign-in", Map.of("name", name, "password", ""))
                            .text())
                    .isEqualTo(refusal);
        }
        person.signIn(TestPlatform.nobody(), "x".repeat(200)).expect(401);
    }

    @Test
    void tenFailuresStopOneAddressButNotTheOwnerElsewhere() {
        Client guesser = TestPlatform.nobody();
        person.signIn(guesser).expect(200);
        for (int attempt = 0; attempt < 10; attempt++) {
            person.signIn(guesser, "guess " + attempt).expect(401);
        }

        assertThat(person.signIn(guesser).expect(429).headers().getFirst(HttpHeaders.RETRY_AFTER))
                .matches("\\d+");
        person.signIn(TestPlatform.nobody()).expect(200);

        TestDatabase.execute(TestPlatform.DATABASE, "update rate_limit set ends_at = now()");
        person.signIn(guesser).expect(200);
    }

    @Test
    void aResetLinkWorksOnceAndEndsEverySession() {
        Client browser = TestPlatform.nobody();
        person.signIn(browser).expect(200);
        String link = administrator
                .post("/admin/accounts/" + person.id + "/password-reset", null)
                .expect(201)
                .at("/link");

        reset(link, "short").expect(400);
        reset(link, "battery staple").expect(200);

        reset(link, "a third password").expect(401);
        browser.get("/account").expect(401);
        person.signIn(browser).expect(401);
        person.signIn(browser, "battery staple").expect(200);
    }

    @Test
    void changingAPasswordNeedsTheOldOneAndKeepsOnlyThisBrowserSignedIn() {
        Client elsewhere = TestPlatform.nobody();
        person.signIn(elsewhere);
        Client signedIn = TestPlatform.nobody();
        String csrfToken = person.signIn(signedIn).at("/csrfToken");
        Client browser = signedIn.with("X-CSRF-Token", csrfToken);

        browser.put("/account/password", Map.of("password", "battery staple")).expect(403);
        Reply changed = browser.put(
                "/account/password", Map.of("currentPassword", Person.PASSWORD, "password", "battery staple"));

        assertThat(browser.get("/auth/session").at("/csrfToken"))
                .isEqualTo(changed.expect(200).at("/csrfToken"));
        elsewhere.get("/account").expect(401);
    }

    @Test
    void theSignInLinkWorksOnceAndOnlyTheLatest() {
        var earlier = Map.of("token", Person.secretOf(TestPlatform.NODE.signInLink()));
        var latest = Map.of("token", Person.secretOf(TestPlatform.NODE.signInLink()));

        TestPlatform.nobody().post("/auth/sign-in-link", earlier).expect(401);
        assertThat(TestPlatform.nobody().post("/auth/sign-in-link", latest).at("/account/name"))
                .isEqualTo("admin");
        TestPlatform.nobody().post("/auth/sign-in-link", latest).expect(401);
    }

    @Test
    void suspensionShutsEveryDoorAndSaysWhy() {
        Client browser = TestPlatform.nobody();
        person.signIn(browser);
        Client withToken = holderOfANewToken();
        String suspension = "/admin/accounts/" + person.id + "/suspension";

        administrator.put(suspension, Map.of("reason", "Spam")).expect(200);

        browser.get("/account").expect(401);
        assertThat(withToken.get("/account").expect(403).at("/detail")).endsWith("Spam");
        assertThat(person.signIn(browser).expect(403).at("/detail")).endsWith("Spam");

        administrator.delete(suspension).expect(200);
        withToken.get("/account").expect(200);
    }

    @Test
    void replacingAPasswordRevokesTheApiTokensExceptTheOneThatAsks() {
        Client asking = holderOfANewToken();
        Client stolen = holderOfANewToken();

        asking.put("/account/password", Map.of("currentPassword", Person.PASSWORD, "password", "battery staple"))
                .expect(200);
        stolen.get("/account").expect(401);
        asking.get("/account").expect(200);

        reset(
                        administrator
                                .post("/admin/accounts/" + person.id + "/password-reset", null)
                                .at("/link"),
                        "a third password")
                .expect(200);
        asking.get("/account").expect(401);
    }

    @Test
    void aFirstPasswordLeavesTheApiTokensWorking() {
        Client creator = TestPlatform.creator();
        Client other =
                creator.withToken(creator.post("/tokens", Map.of("name", "CI")).at("/token"));

        creator.put("/account/password", Map.of("password", "battery staple")).expect(200);

        other.get("/account").expect(200);
    }

    @Test
    void theCommandLineRecoversASuspendedAccountAsAnAdministrator() {
        administrator.put("/admin/accounts/" + person.id + "/suspension", null).expect(200);

        String path = PlatformApi.recoverAdministrator(TestPlatform.DATABASE, person.name);

        assertThat(reset(path, "battery staple").expect(200).at("/account/role"))
                .isEqualTo("administrator");
        assertThat(administrator.get("/admin/audit").at("/items/0/action")).isEqualTo("account.recover");
    }
}
