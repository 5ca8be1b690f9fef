package dev.tickhost.api.accounts;

import dev.tickhost.api.web.Problem;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** A name that people sign in with. Two names are the same whatever their letter case or the encoding of their accents. */
record AccountName(String text) {
    private static final Pattern ALLOWED = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@+-]{0,99}");

    AccountName {
        text = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
    }

    /** An allowed name made from one that an identity provider gave. */
    static AccountName closestTo(String foreign) {
        var allowed = ALLOWED.matcher(new AccountName(foreign).text());
        return new AccountName(allowed.find() ? allowed.group() : "creator");
    }

    AccountName requireAllowed() {
        if (!ALLOWED.matcher(text).matches()) {
            throw Problem.badRequest(
                    "A name has up to 100 letters, digits, spaces and . _ @ + -, and starts with a letter or digit.");
        }
        return this;
    }

    String key() {
        return text.toLowerCase(Locale.ROOT);
    }
}
