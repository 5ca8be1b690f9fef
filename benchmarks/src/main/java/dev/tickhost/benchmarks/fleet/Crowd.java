package dev.tickhost.benchmarks.fleet;

import dev.tickhost.benchmarks.ApiClient;
import dev.tickhost.benchmarks.Creator;
import dev.tickhost.benchmarks.Timings;
import dev.tickhost.benchmarks.Up;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Many matches of one script at 60 Hz: what they cost, and how late their ticks start. */
final class Crowd {
    private static final List<String> TROUBLEMAKERS = List.of(
            "export function OngoingGlobal() { for (;;) {} }",
            "export function OngoingGlobal() { Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1); }",
            "export function OngoingGlobal() { for (let i = 0; i < 200; i++) console.log('flood', i); }");

    private final ApiClient administrator;
    private final Up up;
    private final int seconds;
    private final List<String> matches = new ArrayList<>();

    Crowd(Up up, int seconds) {
        this.administrator = up.administrator();
        this.up = up;
        this.seconds = seconds;
    }

    void time(String script, int matchCount, int creators, int players) throws InterruptedException {
        Thread.sleep(Duration.ofSeconds(5));
        Timings.row("An idle host", new Usage(up.hosts()).describe().replaceFirst(".*, ", ""));
        Map<Creator, String> experiences = new LinkedHashMap<>();
        Stream.generate(() -> new Creator(administrator))
                .limit(creators)
                .forEach(creator -> experiences.put(creator, creator.push(script)));
        Creator troublemaker = new Creator(administrator);
        List<String> trouble = TROUBLEMAKERS.stream().map(troublemaker::push).toList();
        List<Map.Entry<Creator, String>> turns = List.copyOf(experiences.entrySet());
        for (int i = 0; i < matchCount; i++) {
            matches.add(turns.get(i % creators)
                    .getKey()
                    .start(turns.get(i % creators).getValue(), players));
        }
        Thread.sleep(Duration.ofSeconds(2L * seconds));

        Map<String, Usage> usages = new LinkedHashMap<>();
        usages.put("Hosts, the spare included", new Usage(up.hosts()));
        usages.put("Runner", new Usage(List.of(up.runner())));
        usages.put("platform-api", new Usage(List.of(up.api())));
        usages.put("PostgreSQL", new Usage(up.postgres()));
        Thread.sleep(Duration.ofSeconds(seconds));
        usages.forEach((name, usage) -> Timings.row(name, usage.describe()));
        Timings.row(matchCount + " matches of " + players + " players, from " + creators + " creator(s)", health());

        trouble.forEach(experience -> troublemaker.start(experience, 0));
        Thread.sleep(Duration.ofSeconds(seconds));
        Timings.row("The same, beside two runaways and a log flood", health());
    }

    /** A match reports each second's percentiles, so these are medians of those, and the worst tick of all. */
    private String health() {
        List<JsonNode> samples = new ArrayList<>();
        int running = 0;
        for (String match : matches) {
            List<JsonNode> all = List.copyOf(JsonMapper.shared()
                    .readTree(administrator.get("/api/v1/matches/" + match + "/health"))
                    .get("items")
                    .values());
            samples.addAll(all.subList(Math.max(0, all.size() - seconds), all.size()));
            running += all.isEmpty() ? 0 : 1;
        }
        long[] worst = sorted(samples, "/latenessMicros/max");
        return String.format(
                Locale.ROOT,
                "%d placed; %.1f ticks a second; script %d µs a tick; late by %d µs, and a second's latest tick by %d µs (p50) and %d µs (p99)",
                running,
                samples.stream()
                        .mapToInt(sample -> sample.get("ticks").asInt())
                        .average()
                        .orElse(0),
                sorted(samples, "/scriptMicros/p50")[samples.size() / 2],
                sorted(samples, "/latenessMicros/p50")[samples.size() / 2],
                worst[worst.length / 2],
                worst[(int) (worst.length * 0.99)]);
    }

    private static long[] sorted(List<JsonNode> samples, String field) {
        return samples.stream()
                .mapToLong(sample -> sample.at(field).asLong())
                .sorted()
                .toArray();
    }
}
