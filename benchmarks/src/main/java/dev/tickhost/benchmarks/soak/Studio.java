package dev.tickhost.benchmarks.soak;

import dev.tickhost.benchmarks.ApiClient;
import dev.tickhost.benchmarks.Creator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** One creator of the soak. Experiences and matches are named by their paths. Thread-safe. */
final class Studio {
    /** Budgets so small that overrunning them takes little of the machine. */
    private static final Map<String, Integer> SMALL_BUDGETS =
            Map.of("bucketMillis", 150, "allowancePercent", 50, "memoryMib", 4);

    final Visitors visitors;

    private final Creator creator;
    private final ApiClient api;
    private final Tally tally;
    private final Map<Fate, String> experienceIds = new EnumMap<>(Fate.class);

    Studio(ApiClient administrator, List<Fate> fates, Tally tally) {
        this.tally = tally;
        creator = new Creator(administrator);
        api = creator.api();
        visitors = new Visitors(api, tally);
        for (Fate fate : fates) {
            String id = creator.push(fate.script);
            experienceIds.put(fate, id);
            if (fate.overruns()) {
                administrator.put("/api/v1/admin/experiences/" + id + "/budgets", SMALL_BUDGETS);
            }
        }
    }

    String experience(Fate fate) {
        return "/api/v1/experiences/" + experienceId(fate);
    }

    String start(Fate fate) {
        tally.count("matches");
        return "/api/v1/matches/" + creator.start(experienceId(fate), 4);
    }

    /** Waits for the match to meet its fate, stops it if it plays on, and reads what it left. */
    void seeOut(String match, Fate fate) throws InterruptedException {
        if (fate.overruns()) {
            api.await(match, view -> view.path("disabledFor").asString("").equals(fate.disabledFor));
            tally.count("disabled for " + fate.disabledFor);
        } else if (!fate.endsByItself()) {
            api.await(match, view -> view.required("tick").asLong() >= 120);
        }
        if (!fate.endsByItself()) {
            api.post(match + "/stop", Map.of());
        }
        JsonNode ended =
                api.await(match, view -> view.required("state").asString().equals("ended"));
        if (!ended.path("disabledFor").asString("").equals(fate.disabledFor)) {
            throw new IllegalStateException(fate + " ended as " + ended);
        }
        tally.count(fate.endsByItself() ? "won" : "stopped");
        api.get(match + "/logs/download");
    }

    void requirePlaying(String match) {
        JsonNode view = api.json(match);
        if (view.hasNonNull("endedAt") || view.hasNonNull("disabledFor")) {
            throw new IllegalStateException("A match did not last: " + view);
        }
    }

    void replay(String match) throws InterruptedException {
        String replay = "/api/v1/matches/"
                + api.post(match + "/replays", Map.of()).required("id").asString();
        visitors.seekThrough(replay);
        api.post(replay + "/stop", Map.of());
    }

    /** Makes a version live that no runner or host has seen. */
    void upload(Fate fate) {
        api.upload(experienceId(fate), fate.script + "\nconsole.log('" + UUID.randomUUID() + "');");
        tally.count("uploads");
    }

    private String experienceId(Fate fate) {
        return Objects.requireNonNull(experienceIds.get(fate));
    }
}
