package dev.tickhost.portal.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.portal.PortalMatch;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A fault of Tickhost's own, in a call or in the ticks and frames after it, would make {@code step} throw. */
class BadArgumentsTest {
    /** JSON could not carry it to a viewer, except in the fields that are text. */
    private static final Pattern NOT_FINITE = Pattern.compile("(?<!text|name)=-?(NaN|Infinity)");

    private static final String SCRIPT = """
            const { functions, enums, families } = catalogue;
            const numbers = [NaN, Infinity, -Infinity, 1e308, -1e308, 3e38, 2 ** 31, -(2 ** 31), 1e-300, -1, 0, 0.5, 1, 2, 99];
            const pick = (items) => items[Math.floor(Math.random() * items.length)];
            const attempt = (make) => { try { return make(); } catch { return undefined; } };
            const wrong = [undefined, null, {}, [], () => {}, Symbol(), 1n, "x", 1, true];

            // Whatever a call returns or an event brings is kept, and so is passed on after it has gone stale.
            const seen = {};
            const keep = (value) => {
              const type = Object.keys(mod.PortalTypes).find((name) => name !== "Object" && mod.IsType(value, mod.PortalTypes[name]));
              if (type && typeof value === "object") (seen[type] ??= [])[Math.floor(Math.random() * 12)] = value;
            };
            export const OnPlayerJoinGame = keep, OnVehicleSpawned = keep, OnPlayerDied = (...payload) => payload.forEach(keep);

            function valueOf(type) {
              if (type === "RuntimeSpawn") return mod.RuntimeSpawn_Common[pick(["AI_Spawner", "VehicleSpawner", "AreaTrigger", "InteractPoint", "WorldIcon", "CapturePoint", "MCOM", "SFX_Alarm", "Newer"])];
              if (families[type]) return valueOf(pick(families[type]));
              if (enums[type]) return mod[type][Math.random() < 0.2 ? "Newer" : (pick(enums[type]) ?? "Newer")];
              switch (type) {
                case "number": return pick(numbers);
                case "boolean": return Math.random() < 0.5;
                case "string": return pick(["", "a", "{}{0}{", "\\ud800", "x".repeat(5000)]);
                case "Vector": return mod.CreateVector(pick(numbers), pick(numbers), pick(numbers));
                case "Any": return Math.random() < 0.3 ? pick(wrong) : valueOf(pick(["number", "string", "Object", "Array", "Vector"]));
                default: return (Math.random() < 0.7 && pick(seen[type] ?? [])) || attempt(() => mod["Get" + type](pick([-1, 0, 1, 1, 2, 1e9])));
              }
            }

            const calls = functions.flatMap(({ name, overloads }) => overloads.map(({ parameters }) => ({ name, parameters })));
            // These would cut the run short.
            const ending = /^(EndGameMode|SetGameModeT|DisablePlayerJoin)/;
            const accepted = new Set();
            let tick = 0;
            export function OngoingGlobal() {
              const last = ++tick === 300;
              for (const { name, parameters } of calls.filter((call, i) => last || (i + tick) % 10 === 0 && !ending.test(call.name))) {
                const values = parameters.map(({ types }) => Math.random() < 0.02 ? pick(wrong) : valueOf(pick(types)));
                try {
                  keep(mod[name](...values));
                  accepted.add(name);
                } catch (error) {
                  if (!(error instanceof Error) || /^(Error|TypeError|InternalError)$/.test(error.name)) console.log(name, error);
                }
              }
              if (last) console.log("most got past their overload check:", accepted.size > functions.length * 0.9);
            }
            """;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void wrongHugeAndStaleArgumentsGiveOnlyNamedScriptErrors(long seed) {
        try (var match =
                new PortalMatch("const catalogue = " + Catalogue.json() + ";\n" + SCRIPT).map(oneOfEachObject())) {
            match.config(config -> config.withSeed(seed)
                    .withPlayers(6, false, true)
                    .withBudgets(new Budgets(120_000, 50, 60_000, 256 << 20)));
            for (int second = 0; second < 11; second++) {
                match.join("user" + second).leave("user" + (second - 2)).step(30);
                requireFinitePicture(match);
            }
            assertThat(match.errors()).isEmpty();
            assertThat(match.printed()).containsExactly("most got past their overload check: true");
        }
    }

    static String[] oneOfEachObject() {
        return Stream.of(("CapturePoint AreaTrigger InteractPoint AI_Spawner AI_WaypointPath HQ_PlayerSpawner"
                                + " Sector LootSpawner RingOfFire SpawnPoint MCOM WorldIcon VehicleSpawner"
                                + " StationaryEmplacementSpawner Bomb BlockingSphere VL7Cloud FixedCamera Crate")
                        .split(" ", -1))
                .map(type -> PortalMatch.placed(type, 1, type.length() * 5, 0))
                .toArray(String[]::new);
    }

    static void requireFinitePicture(PortalMatch match) {
        assertThat(match.scene().values().stream().map(Object::toString).filter(NOT_FINITE.asPredicate()))
                .isEmpty();
    }
}
