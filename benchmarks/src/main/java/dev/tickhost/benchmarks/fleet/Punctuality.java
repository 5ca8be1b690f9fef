package dev.tickhost.benchmarks.fleet;

import dev.tickhost.benchmarks.ApiClient;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** How well some matches kept time, from their own summaries and the database's clock. */
final class Punctuality {
    private record Ended(JsonNode match, JsonNode summary) {
        /** Includes the delays in reporting the start and the end. */
        long millisBehind() {
            Duration lasted = Duration.between(
                    Instant.parse(match.get("startedAt").asString()),
                    Instant.parse(match.get("endedAt").asString()));
            return lasted.toMillis() - Math.round(1000 * summary.get("seconds").asDouble());
        }
    }

    private final List<Ended> matches = new ArrayList<>();

    private Punctuality() {}

    /** Ends the matches, and waits for their summaries. */
    static Punctuality stop(ApiClient administrator, List<String> ids) throws InterruptedException {
        List<String> paths = ids.stream().map(id -> "/api/v1/matches/" + id).toList();
        paths.forEach(path -> administrator.post(path + "/stop", Map.of()));
        Punctuality result = new Punctuality();
        for (String path : paths) {
            JsonNode match = read(administrator, path);
            while (match.get("endedAt").isNull()) {
                Thread.sleep(Duration.ofMillis(100));
                match = read(administrator, path);
            }
            if (match.get("tick").asLong() > 0 && match.get("state").asString().equals("ended")) {
                result.matches.add(new Ended(match, read(administrator, path + "/summary")));
            }
        }
        if (result.matches.size() < ids.size()) {
            throw new IllegalStateException("Only " + result.matches.size() + " of " + ids.size() + " matches played");
        }
        return result;
    }

    /** Each figure is the middle match's, with the worst match's in brackets. */
    String describe() {
        return "script %s µs; late by %s µs at p50, %s at p99 and %s at most; %s ms behind the clock at the end"
                .formatted(
                        field("/scriptMicros/p50"),
                        field("/latenessMicros/p50"),
                        field("/latenessMicros/p99"),
                        field("/latenessMicros/max"),
                        spread(Ended::millisBehind));
    }

    private String field(String pointer) {
        return spread(match -> match.summary.requiredAt(pointer).asLong());
    }

    private String spread(ToLongFunction<Ended> figure) {
        long[] sorted = matches.stream().mapToLong(figure).sorted().toArray();
        return String.format(Locale.ROOT, "%,d (%,d)", sorted[sorted.length / 2], sorted[sorted.length - 1]);
    }

    private static JsonNode read(ApiClient administrator, String path) {
        return JsonMapper.shared().readTree(administrator.get(path));
    }
}
