package dev.tickhost.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.tickhost.db.Backup;
import dev.tickhost.db.DatabaseAddress;
import dev.tickhost.db.DatabaseException;
import dev.tickhost.db.Migrations;
import dev.tickhost.db.TestDatabase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Loopback.class)
class BackupFuzzTest {
    /** A backup's entries as plain text, where no checksum stands in the fuzzer's way. */
    private static final Pattern ENTRY = Pattern.compile("\f([^\n]{1,99})\n([^\f]*)");

    private static final DatabaseAddress DATABASE;

    static {
        DATABASE = TestDatabase.create();
        Migrations.apply(DATABASE);
    }

    static Stream<byte[]> backups() throws SQLException {
        String schema = TestDatabase.query(DATABASE, "select max(version::int) from flyway_schema_history")
                .getFirst();
        String entries = """
                \fmanifest.properties
                #\\u00e9
                format=1
                schema=%s
                sequence.fencing_token=41
                table.account=id,name,name_key,role,max_matches,max_storage_bytes,created_at
                \faccount
                00000000-0000-0000-0000-000000000001\tZoë\tzoë\tCREATOR\t1\t2\t2027-01-01 00:00:00+00
                """.formatted(schema);
        return Stream.of(entries.getBytes(UTF_8), zipOf(entries));
    }

    @MethodSource("backups")
    @FuzzTest
    void backup(byte[] data) throws IOException, SQLException {
        byte[] zip = data.length > 0 && data[0] == '\f' ? zipOf(new String(data, UTF_8)) : data;
        try {
            Backup.restore(new ByteArrayInputStream(zip), DATABASE);
            TestDatabase.execute(DATABASE, "delete from account");
        } catch (DatabaseException _) {
            assertThat(TestDatabase.query(DATABASE, "select name from account")).isEmpty();
        }
    }

    private static byte[] zipOf(String entries) {
        return Seeds.zip(ENTRY.matcher(entries)
                .results()
                .map(entry -> Map.entry(entry.group(1), entry.group(2)))
                .toList());
    }
}
