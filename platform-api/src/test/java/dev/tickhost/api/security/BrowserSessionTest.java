package dev.tickhost.api.security;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.api.Client;
import dev.tickhost.api.Person;
import dev.tickhost.api.Reply;
import dev.tickhost.api.TestPlatform;
import dev.tickhost.api.runners.FleetFixture;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;

class BrowserSessionTest {
    private static final Map<String, String> NEW_EXPERIENCE = Map.of("name", "Flags");

    private final Person person = new Person();
    private final Client browser = TestPlatform.nobody();
    private final Reply signedIn = person.signIn(browser).expect(200);
    private final String csrfToken = signedIn.at("/csrfToken");

    @Test
    void theCookieIsHiddenFromScriptsAndOtherSites() {
        assertThat(signedIn.headers().getFirst(HttpHeaders.SET_COOKIE))
                .containsIgnoringCase("HttpOnly")
                .contains("SameSite=Lax")
                .doesNotContain("Secure");
        assertThat(browser.get("/auth/session").at("/account/name")).isEqualTo(person.name);
        assertThat(browser.get("/auth/session").at("/csrfToken")).isEqualTo(csrfToken);
    }

    @Test
    void theCookieIsSecureBehindATlsProxy() {
        Reply reply = person.signIn(TestPlatform.nobody().with("X-Forwarded-Proto", "https"));

        assertThat(reply.headers().getFirst(HttpHeaders.SET_COOKIE)).contains("Secure");
    }

    @Test
    void ourOwnHostOverTlsIsOurOwnOriginEvenIfTheProxySaysNothing() {
        browser.with("Origin", TestPlatform.NODE.url().replace("http:", "https:"))
                .get("/account")
                .expect(200);
    }

    @Test
    void aChangeNeedsThisSessionsCsrfToken() {
        String anotherSessionsToken = person.signIn(TestPlatform.nobody()).at("/csrfToken");

        browser.post("/experiences", NEW_EXPERIENCE).expect(403);
        browser.with("X-CSRF-Token", anotherSessionsToken)
                .post("/experiences", NEW_EXPERIENCE)
                .expect(403);
        browser.with("X-CSRF-Token", csrfToken)
                .post("/experiences", NEW_EXPERIENCE)
                .expect(201);
    }

    @Test
    void aFormOnAnotherSiteCannotSignABrowserIn() {
        Client form = TestPlatform.nobody().with(HttpHeaders.CONTENT_TYPE, MediaType.TEXT_PLAIN_VALUE);

        form.post(
                        "/auth/sign-in",
                        JsonMapper.shared()
                                .writeValueAsString(Map.of("name", person.name, "password", Person.PASSWORD)))
                .expect(415);
    }

    @Test
    void aWebSocketTakesTheSessionOnlyFromOurOwnOrigin() {
        Client owner = browser.with("X-CSRF-Token", csrfToken);
        String match = owner.post("/matches", Map.of("experienceId", FleetFixture.experienceOf(owner, "portal")))
                .expect(201)
                .id();

        assertThat(handshake(match, TestPlatform.NODE.url())).isEqualTo(101);
        assertThat(handshake(match, "https://elsewhere.example")).isEqualTo(401);
        assertThat(handshake(match, "http://127.0.0.1:1")).isEqualTo(401);
        assertThat(handshake(match, "null")).isEqualTo(401);
    }

    @Test
    void signingOutEndsTheSessionOnTheServer() {
        Client copyOfTheCookie = browser.at(TestPlatform.NODE.url());

        browser.delete("/auth/session").expect(204);

        copyOfTheCookie.get("/account").expect(401);
    }

    @Test
    void aSessionIsNotABearerTokenAndExpires() {
        String secret = Objects.requireNonNull(browser.headers().get(HttpHeaders.COOKIE))
                .replace("tickhost_session=", "");
        TestPlatform.nobody().withToken(secret).get("/account").expect(401);

        assertThat(TestPlatform.bean(JdbcClient.class)
                        .sql("update credential set expires_at = now() where hash = ?")
                        .param(Secrets.hash(secret))
                        .update())
                .isOne();

        browser.get("/account").expect(401);
    }

    private int handshake(String match, String origin) {
        try (var http = HttpClient.newHttpClient()) {
            WebSocket.Builder socket = http.newWebSocketBuilder().header("Origin", origin);
            browser.headers().forEach(socket::header);
            URI stream =
                    URI.create("ws://127.0.0.1:" + TestPlatform.NODE.port() + "/api/v1/matches/" + match + "/stream");
            try {
                socket.buildAsync(stream, new WebSocket.Listener() {}).join().abort();
                return 101;
            } catch (CompletionException e) {
                return ((WebSocketHandshakeException) Objects.requireNonNull(e.getCause()))
                        .getResponse()
                        .statusCode();
            } finally {
                http.shutdownNow();
            }
        }
    }
}
