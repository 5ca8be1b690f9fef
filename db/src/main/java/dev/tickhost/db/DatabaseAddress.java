package dev.tickhost.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** Where a PostgreSQL database is and how to sign in to it. */
public record DatabaseAddress(
        String jdbcUrl, @Nullable String user, @Nullable String password) {
    /** The server's part has a strict form, so that a password with a / or an @ can never be taken for some of it. */
    private static final Pattern URL = Pattern.compile("(?:jdbc:)?postgres(?:ql)?://(?:([^:/?]*)(?::(.*))?@)??"
            + "((?:(?:[\\w.-]++|\\[[^\\]]*+])(?::\\d++)?,?)*/[^/?@]*+(?:\\?.*)?)");

    /** Reads {@code postgresql://user:password@host:port/database}, or a JDBC URL. */
    public static DatabaseAddress parse(String url) {
        var parts = URL.matcher(url.strip());
        if (!parts.matches() || Driver.parseURL("jdbc:postgresql://" + parts.group(3), null) == null) {
            throw new DatabaseException("A database URL looks like postgresql://user:password@host:5432/database");
        }
        return new DatabaseAddress(
                "jdbc:postgresql://" + parts.group(3), decode(parts.group(1)), decode(parts.group(2)));
    }

    private static @Nullable String decode(@Nullable String text) {
        try {
            return text == null ? null : URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException _) { // Its message would quote the password.
            throw new DatabaseException("In a database URL's user and password, write % as %25");
        }
    }

    /** Another database on the same server. */
    public DatabaseAddress withDatabase(String name) {
        return new DatabaseAddress(jdbcUrl.replaceFirst("(//[^/]*/)[^?]*", "$1" + name), user, password);
    }

    /** The address with its credentials, in a form that {@link #parse} reads. */
    public String url() {
        String url = jdbcUrl;
        if (user != null) {
            url = withParameter(url, PGProperty.USER, user);
        }
        return password == null ? url : withParameter(url, PGProperty.PASSWORD, password);
    }

    private static String withParameter(String url, PGProperty property, String value) {
        return url + (url.contains("?") ? "&" : "?") + property.getName() + "=" + URLEncoder.encode(value, UTF_8);
    }

    /** Opens a new connection for each request: there is no pool. */
    public DataSource dataSource() {
        var source = new PGSimpleDataSource();
        source.setUrl(url());
        return source;
    }

    /** Leaves out the credentials, so that an address is safe to log. */
    @Override
    public String toString() {
        return jdbcUrl.replaceFirst("^jdbc:", "").replaceFirst("\\?.*", "");
    }
}
