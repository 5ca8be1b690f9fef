package dev.tickhost.api.leaderboards;

import dev.tickhost.api.accounts.StorageUse;
import dev.tickhost.api.matches.HostText;
import dev.tickhost.protocol.LeaderboardFetch;
import dev.tickhost.protocol.LeaderboardRow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads leaderboards. */
@Service
public class Leaderboards implements StorageUse {
    /** About what one player's value and its index entries take up. */
    static final int BYTES_PER_VALUE = 256;

    private static final int MAX_SORT_FIELDS = 16;

    private static final String BEST_BY_ONE = """
            select user_id, player_name, array[value] as numbers from leaderboard_value
            where experience_id = :experience and field = :first order by value desc, user_id collate "C" limit :limit""";

    /**
     * When enough players have a positive first value, the best are among them, and the index finds them. Otherwise
     * anyone with any of the fields may be.
     */
    private static final String BEST_BY_SEVERAL = """
            with cut as (
                select value from leaderboard_value where experience_id = :experience and field = :first and value > 0
                order by value desc offset :limit - 1 limit 1),
            candidate as (
                select user_id from leaderboard_value
                where experience_id = :experience and field = :first and value >= (select value from cut)
                union
                select user_id from leaderboard_value
                where experience_id = :experience and field = any(:fields) and not exists (select from cut))
            select user_id, player_name, numbers from candidate, lateral (
                select (array_agg(v.player_name order by f.place) filter (where v.player_name is not null))[1] as player_name,
                    array_agg(coalesce(v.value, 0) order by f.place) as numbers
                from unnest(cast(:fields as text[])) with ordinality f(field, place) left join leaderboard_value v
                    on v.experience_id = :experience and v.user_id = candidate.user_id and v.field = f.field) player
            order by numbers desc, user_id collate "C" limit :limit""";

    private final JdbcClient jdbc;

    Leaderboards(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public long bytesOf(UUID accountId) {
        return BYTES_PER_VALUE
                * jdbc.sql("""
                        select coalesce(sum(players), 0)
                        from leaderboard_field f join experience e on e.id = f.experience_id where owner_id = ?""").param(accountId).query(Long.class).single();
    }

    List<String> fields(UUID experienceId) {
        return jdbc.sql("select field from leaderboard_field where experience_id = ? order by field")
                .param(experienceId)
                .query((row, _) -> row.getString(1))
                .list();
    }

    /** As a {@link LeaderboardFetch} describes. */
    public List<LeaderboardRow> best(UUID experienceId, List<String> wanted, int limit) {
        List<String> fields = wanted.stream().limit(MAX_SORT_FIELDS).toList();
        if (fields.isEmpty() || limit < 1) {
            return List.of();
        }
        String[] stored = fields.stream().map(HostText::name).toArray(String[]::new);
        return jdbc.sql(stored.length == 1 ? BEST_BY_ONE : BEST_BY_SEVERAL)
                .param("experience", experienceId)
                .param("first", stored[0])
                .param("fields", stored)
                .param("limit", Math.min(limit, LeaderboardFetch.MAX_ROWS))
                .query((row, _) -> {
                    Double[] numbers = (Double[]) row.getArray("numbers").getArray();
                    Map<String, Double> values = new LinkedHashMap<>();
                    for (int i = 0; i < numbers.length; i++) {
                        values.put(fields.get(i), numbers[i]);
                    }
                    return new LeaderboardRow(row.getString("user_id"), row.getString("player_name"), values);
                })
                .list();
    }
}
