package dev.tickhost.api.matches;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.api.Client;
import dev.tickhost.api.Reply;
import dev.tickhost.api.TestPlatform;
import dev.tickhost.api.runners.FleetFixture;
import dev.tickhost.engine.match.MatchConfig;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StartingTest extends FleetFixture {
    @Test
    void anIdempotencyKeyStartsOneMatchHoweverManyRequestsRace() {
        Client keyed = creator.with("Idempotency-Key", "launch-1");
        List<CompletableFuture<String>> racing = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> start(keyed, experience), Thread::startVirtualThread))
                .limit(6)
                .toList();
        assertThat(racing.stream().map(CompletableFuture::join).distinct().toList())
                .hasSize(1)
                .isEqualTo(creator.get("/matches").each("id"));
        keyed.post("/matches", Map.of("experienceId", experience, "players", 3)).expect(422);
    }

    @Test
    void sixtyHzNeedsAGrantExceptForEasel() {
        var request = Map.of("experienceId", experience, "tickRate", 60);
        creator.post("/matches", request).expect(403);
        administrator.put("/experiences/" + experience + "/grants/60hz", null).expect(200);
        assertThat(creator.post("/matches", request).expect(201).at("/tickRate"))
                .isEqualTo("60");

        start(creator, experienceOf(creator, "easel"));
        assertThat(runner.poll().assignments().stream()
                        .map(match -> match.tickRate() + " " + match.controls().granted()))
                .containsExactly("60 true", "60 false");
    }

    @Test
    void theQuotaCountsOnlyUnfinishedMatches() {
        List<String> ids =
                Stream.generate(() -> start(creator, experience)).limit(10).toList();
        assertThat(creator.post("/matches", Map.of("experienceId", experience))
                        .expect(429)
                        .at("/detail"))
                .contains("10 matches");
        creator.post("/matches/" + ids.getFirst() + "/stop", null).expect(200);
        start(creator, experience);
    }

    @Test
    void aBadRequestNamesItsField() {
        Map.of("tickRate", 45, "players", -1, "seconds", 1_000_000, "map", "nowhere", "seed", "many")
                .forEach((field, value) -> assertThat(
                                creator.post("/matches", Map.of("experienceId", experience, field, value))
                                        .expect(400)
                                        .at("/detail"))
                        .startsWith(field));
        creator.post("/matches", Map.of()).expect(400);
        creator.post("/matches", Map.of("experienceId", experience, "versionId", UUID.randomUUID()))
                .expect(404);
        creator.get("/matches?state=paused").expect(400);
    }

    @Test
    void morePlayersThanTheEngineSeatsAreRefused() {
        int most = MatchConfig.MAX_SIMULATED_PLAYERS;
        creator.post("/matches", Map.of("experienceId", experience, "players", most))
                .expect(201);
        creator.post("/matches", Map.of("experienceId", experience, "players", most + 1))
                .expect(400);
    }

    @Test
    void theListIsNewestFirstInPagesAndHoldsOnlyTheCallersOwn() {
        String running = runner.run(creator, experience).matchId().toString();
        String otherExperience = experienceOf(creator, "easel");
        String second = start(creator, otherExperience);
        String third = start(creator, experience);

        Reply page = creator.get("/matches?limit=2");
        assertThat(page.each("id")).containsExactly(third, second);
        assertThat(creator.get("/matches?cursor=" + page.at("/next")).each("id"))
                .containsExactly(running);
        assertThat(creator.get("/matches?state=running,lost").each("id")).containsExactly(running);
        assertThat(creator.get("/matches?experienceId=" + otherExperience).each("id"))
                .containsExactly(second);
        assertThat(administrator.get("/matches?limit=1").each("id")).containsExactly(third);

        Client stranger = TestPlatform.creator();
        assertThat(stranger.get("/matches?experienceId=" + experience).each("id"))
                .isEmpty();
        stranger.get("/matches/" + third).expect(404);
        stranger.post("/matches", Map.of("experienceId", experience)).expect(404);
    }
}
