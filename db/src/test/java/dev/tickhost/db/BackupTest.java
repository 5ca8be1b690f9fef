package dev.tickhost.db;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class BackupTest {
    private static final String EVERY_ROW = """
            select a::text from account a union all select e::text from experience e
            union all select v::text from experience_version v union all select c::text from version_content c
            union all select s::text from platform_settings s""";
    private static final String CONSTRAINTS =
            "select conname || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace order by 1";

    private static DatabaseAddress installationAt(String schema) {
        DatabaseAddress database = TestDatabase.create();
        Migrations.applyUpTo(database, schema);
        TestDatabase.execute(database, """
                update platform_settings set open_sign_up = true;
                insert into account (id, name, name_key, role, max_matches, max_storage_bytes, created_at)
                    values (gen_random_uuid(), E'Zoë\\t\\\\.\\n', 'zoë', 'CREATOR', 1, 2, now());
                insert into experience select gen_random_uuid(), id, 'Flags', null, 1, null, true, 1, 2, 3, now() from account;
                insert into experience_version select gen_random_uuid(), id, 1, 'd', 'portal', '{a,b}', 3, '', '[]', now() from experience;
                insert into version_content select id, '\\x00ff0a' from experience_version;
                update experience set live_version_id = (select id from experience_version)""");
        return database;
    }

    private static byte[] backUp(DatabaseAddress database) throws IOException {
        var bytes = new ByteArrayOutputStream();
        Backup.write(database, bytes);
        return bytes.toByteArray();
    }

    private static long restore(byte[] backup, DatabaseAddress database) throws IOException {
        return Backup.restore(new ByteArrayInputStream(backup), database);
    }

    @Test
    void aRoundTripKeepsEveryRowConstraintAndSequence() throws Exception {
        DatabaseAddress original = installationAt("latest");
        TestDatabase.execute(original, "select setval('fencing_token', 41)");
        DatabaseAddress copy = TestDatabase.create();

        restore(backUp(original), copy);

        assertThat(TestDatabase.query(copy, EVERY_ROW)).hasSize(5).isEqualTo(TestDatabase.query(original, EVERY_ROW));
        assertThat(TestDatabase.query(copy, CONSTRAINTS)).isEqualTo(TestDatabase.query(original, CONSTRAINTS));
        assertThat(TestDatabase.query(copy, "select nextval('fencing_token')")).containsExactly("42");
    }

    @Test
    void aBackupOfAnEarlierSchemaIsMigratedAfterItIsLoaded() throws Exception {
        DatabaseAddress copy = TestDatabase.create();

        restore(backUp(installationAt("3")), copy);

        assertThat(TestDatabase.query(copy, "select name from experience")).containsExactly("Flags");
        assertThat(TestDatabase.query(copy, "select count(*) from sixty_hz_request"))
                .containsExactly("0");
    }

    @Test
    void neverOverwritesAnInstallation() throws Exception {
        DatabaseAddress database = installationAt("latest");
        byte[] backup = backUp(database);

        assertThatThrownBy(() -> restore(backup, database)).hasMessageContaining("already an installation");
    }

    @Test
    void aDamagedBackupLoadsNothingAndLeavesRoomForAGoodOne() throws Exception {
        byte[] backup = backUp(installationAt("3"));
        DatabaseAddress copy = TestDatabase.create();
        int lastTable = new String(backup, ISO_8859_1).lastIndexOf("PK\3\4");

        for (int length : new int[] {0, 60, lastTable, lastTable + 55}) {
            assertThatThrownBy(() -> restore(Arrays.copyOf(backup, length), copy))
                    .isInstanceOf(DatabaseException.class);
        }

        assertThat(TestDatabase.query(copy, "select name from account")).isEmpty();
        assertThat(restore(backup, copy)).isEqualTo(5);
    }

    @Test
    void refusesABackupFromALaterRelease() throws Exception {
        DatabaseAddress later = installationAt("3");
        TestDatabase.execute(later, "update flyway_schema_history set version = '9999' where version = '3'");
        byte[] backup = backUp(later);

        assertThatThrownBy(() -> restore(backup, TestDatabase.create())).hasMessageContaining("later Tickhost");
    }
}
