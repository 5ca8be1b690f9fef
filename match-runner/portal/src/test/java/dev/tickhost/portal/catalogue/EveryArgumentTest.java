package dev.tickhost.portal.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.engine.budget.Budgets;
import dev.tickhost.portal.PortalMatch;
import org.junit.jupiter.api.Test;

/**
 * Gives each parameter of each overload each odd value of its type, with good values for the others, so that no other
 * argument's refusal hides it. {@link BadArgumentsTest} mixes odd values at random.
 */
class EveryArgumentTest {
    private static final String SCRIPT = """
            const { functions, enums, families } = catalogue;
            const numbers = [NaN, Infinity, -Infinity, 1e308, 3e38, -3e38, 2 ** 31, -(2 ** 31) - 1, 1e-300, -1, 0];
            const wrong = [undefined, null, {}, [], () => {}, Symbol(), 1n, "x", 1, true, mod.EmptyArray()];
            const texts = ["", "{}{0}{99999999999}{", "\\ud800\\0", "x".repeat(70000)];
            const items = (array) => Array.from({ length: mod.CountOf(array) }, (_, i) => mod.ValueInArray(array, i));
            const here = mod.CreateVector(1, 0, 1);
            const spawn = (prefab) => mod.SpawnObject(mod.RuntimeSpawn_Common[prefab], here, here);
            const prefabs = { SFX: "SFX_Alarm", VO: "SFX_VOModule_OneShot2D", VFX: "FX_Smoke", SpatialObject: "Crate", Spawner: "AI_Spawner",
              VehicleSpawner: "VehicleSpawner", AreaTrigger: "AreaTrigger", InteractPoint: "InteractPoint", WorldIcon: "WorldIcon",
              CapturePoint: "CapturePoint", MCOM: "MCOM", LootSpawner: "LootSpawner", RingOfFire: "RingOfFire" };
            const deployed = (player) => mod.GetSoldierState(player, mod.SoldierStateBool.IsAlive);
            const widgets = { Image: [mod.UIImageType.CrownSolid], Text: [mod.Message(1)], Button: [], Container: [] };
            let widgetKind;

            const good = {
              number: () => 1, boolean: () => true, string: () => "a", Any: () => 1, Vector: () => here,
              Array: () => mod.AppendToArray(mod.EmptyArray(), 1), Message: () => mod.Message(1), Variable: () => mod.GlobalVariable(0),
              Transform: () => mod.CreateTransform(here, here), Squad: () => mod.GetSquad(1, 1), Object: () => spawn("Crate"),
              RuntimeSpawn: () => mod.RuntimeSpawn_Common.Crate, WeaponPackage: mod.CreateNewWeaponPackage,
              GameEventNotificationData: mod.CreateGameEventNotificationData, Vehicle: () => mod.LastOf(mod.AllVehicles()),
              Player: () => items(mod.AllPlayers()).findLast(deployed),
              UIWidget() {
                const name = "w" + Math.random();
                mod["AddUI" + widgetKind](name, here, here, mod.UIAnchor.Center, ...widgets[widgetKind]);
                return mod.FindUIWidgetWithName(name);
              },
            };
            const stale = { Player: [], Vehicle: [] };
            export function OnPlayerJoinGame(player) { if (stale.Player.length < 6) stale.Player.push(player); }
            export function OnPlayerDied(player, killer, DeathType, WeaponUnlock) {
              Object.assign(good, { DeathType: () => DeathType, WeaponUnlock: () => WeaponUnlock });
            }
            export function OnPlayerDamaged(player, attacker, DamageType) { good.DamageType = () => DamageType; }
            export function OnVehicleDestroyed(vehicle) { stale.Vehicle[0] ??= vehicle; }
            export function OngoingWater(water) { good.Water = () => water; }

            function goodValue(type) {
              if (good[type]) return good[type]();
              if (families[type]) return goodValue(families[type][0]);
              if (enums[type]) return mod[type][enums[type][0] ?? "Newer"];
              return /^(SFX|VO|VFX|SpatialObject)$/.test(type) ? spawn(prefabs[type]) : mod["Get" + type]?.(1);
            }

            function oddValue(type, round) {
              const among = (values) => values[round % values.length];
              const vector = mod.CreateVector(among(numbers), among(numbers), among(numbers));
              if (type === "RuntimeSpawn") return mod.RuntimeSpawn_Common[among(["Newer", ...Object.values(prefabs)])];
              if (families[type]) return oddValue(among(families[type]), round);
              if (enums[type]) return mod[type][among(["Newer", enums[type].at(-1) ?? "Newer"])];
              if (stale[type]) return among(stale[type]);
              if (type === "UIWidget" || (prefabs[type] && round % 2)) {
                const gone = type === "UIWidget" ? good.UIWidget() : spawn(prefabs[type]);
                if (gone !== -1) (type === "UIWidget" ? mod.DeleteUIWidget : mod.UnspawnObject)(gone);
                return gone;
              }
              switch (type) {
                case "number": case "Any": return among(numbers);
                case "boolean": return false;
                case "string": return among(texts);
                case "Vector": return vector;
                case "Transform": return mod.CreateTransform(vector, vector);
                case "Message": return mod.Message(among(texts), among(numbers), among(stale.Player));
                case "Array": return round % 2 ? mod.EmptyArray() : mod.AppendToArray(good.Array(), among(stale.Player));
                case "Variable": return mod.ObjectVariable(among(stale.Player), 0);
                case "Squad": return mod.GetSquad(99, 99);
                default: return mod["Get" + type]?.(among([-1, 0, 1e9])) ?? goodValue(type);
              }
            }

            const calls = functions.flatMap(({ name, overloads }) => overloads.map(({ parameters }) => ({ name, parameters })));
            const unreached = new Set(calls.filter(({ parameters }) => parameters.length > 0));
            const attempt = (make) => { try { return make(); } catch { return undefined; } };

            function tryEachParameter(call, round) {
              const { name, parameters } = call;
              widgetKind = Object.keys(widgets).find((kind) => name.includes(kind)) ?? "Container";
              parameters.forEach(({ types }, odd) => {
                for (const value of [attempt(() => oddValue(types[round % types.length], round)), wrong[round]]) {
                  const values = parameters.map((other, i) => i === odd ? value : attempt(() => goodValue(other.types[0])));
                  try {
                    mod[name](...values);
                    unreached.delete(call);
                  } catch (error) {
                    if (!(error instanceof Error) || /^(Error|TypeError|InternalError)$/.test(error.name)) console.log(name, error);
                    else if (error.name !== "NoMatchingOverload") unreached.delete(call);
                  }
                }
              });
            }

            export async function OnGameModeStarted() {
              const endsTheRun = /^(EndGameMode|SetGameModeT|DisablePlayerJoin)/;
              await mod.Wait(3);
              mod.ForceVehicleSpawnerSpawn(mod.GetVehicleSpawner(1));
              mod.DealDamage(good.Player(), 1000);
              await mod.Wait(0.2);
              mod.Kill(good.Vehicle());
              for (let round = 0; round < numbers.length; round++) {
                for (let first = 0; first < calls.length; first += 25) {
                  mod.DeployAllPlayers();
                  if (!good.Vehicle()) mod.ForceVehicleSpawnerSpawn(spawn("VehicleSpawner"));
                  await mod.Wait(0.05);
                  for (const call of calls.slice(first, first + 25)) if (!endsTheRun.test(call.name)) tryEachParameter(call, round);
                }
              }
              for (const call of calls.filter(({ name }) => endsTheRun.test(name))) numbers.forEach((_, round) => tryEachParameter(call, round));
              console.log("never past the overload check:", [...unreached].map(({ name }) => name).join(" "));
            }
            """;

    @Test
    void everyParameterMeetsEveryOddValueAndGivesOnlyNamedScriptErrors() {
        try (var match = new PortalMatch("const catalogue = " + Catalogue.json() + ";\n" + SCRIPT)
                .map(BadArgumentsTest.oneOfEachObject())) {
            match.config(config ->
                    config.withPlayers(8, true, false).withBudgets(new Budgets(120_000, 50, 60_000, 512 << 20)));
            match.join("leaver").step(2).leave("leaver").join("undeployed");
            for (int second = 0; second < 30; second++) {
                BadArgumentsTest.requireFinitePicture(match.step(30));
            }

            assertThat(match.errors()).isEmpty();
            assertThat(match.printed()).containsExactly("never past the overload check: ");
        }
    }
}
