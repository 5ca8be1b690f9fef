package dev.tickhost.api;

import java.util.Map;
import java.util.UUID;

/** A creator who was invited and has signed up with a password. */
public final class Person {
    public static final String PASSWORD = "correct horse";

    public final String name = "Zoë " + UUID.randomUUID();
    public final String id;

    public Person() {
        id = TestPlatform.nobody()
                .post("/auth/sign-up", Map.of("name", name, "password", PASSWORD, "invitation", invitation()))
                .expect(201)
                .at("/account/id");
    }

    public static String invitation() {
        return TestPlatform.administrator()
                .post("/admin/invitations", null)
                .expect(201)
                .at("/token");
    }

    /** The secret in a one-time link. */
    public static String secretOf(String link) {
        return link.substring(link.indexOf('=') + 1);
    }

    public Reply signIn(Client browser) {
        return signIn(browser, PASSWORD);
    }

    public Reply signIn(Client browser, String password) {
        return browser.post("/auth/sign-in", Map.of("name", name, "password", password));
    }
}
