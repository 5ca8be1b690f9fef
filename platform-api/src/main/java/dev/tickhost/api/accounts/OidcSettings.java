package dev.tickhost.api.accounts;

import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The OpenID Connect provider that people may sign in with. Single sign-on is off without an issuer.
 *
 * @param label what the console calls the provider
 */
@ConfigurationProperties("tickhost.oidc")
record OidcSettings(
        @DefaultValue("") String issuer,
        @DefaultValue("tickhost") String clientId,
        @DefaultValue("") String clientSecret,
        @DefaultValue("single sign-on") String label) {
    static final String REGISTRATION = "oidc";
    static final Set<String> SCOPES = Set.of("openid", "profile", "email");
    static final String START_PATH = "/oauth2/authorization/" + REGISTRATION;

    @Override
    public String toString() {
        return issuer;
    }
}
