package dev.tickhost.benchmarks.soak;

/** The ways in which a match of the soak goes, each with the script that brings it about. */
enum Fate {
    PORTAL_WON(
            Scripts.PORTAL
                    + "export async function OnGameModeStarted() { await mod.Wait(2); mod.EndGameMode(mod.GetTeam(1)); }",
            ""),
    PORTAL_STOPPED(Scripts.PORTAL, ""),
    PORTAL_THROWING(Scripts.PORTAL + "export function OngoingGlobal() { throw new Error('no flag'); }", ""),
    PORTAL_OVER_TIME(Scripts.PORTAL + "let n = 0; export function OngoingGlobal() { while (n > 30) {} n++; }", "time"),
    PORTAL_OVER_MEMORY(Scripts.PORTAL + Scripts.HOARD + "export function OngoingGlobal() { hoard(); }", "memory"),
    EASEL_WON(Scripts.EASEL + "World.once(Tick('2s'), () => concludeGame());", ""),
    EASEL_STOPPED(Scripts.EASEL, ""),
    EASEL_OVER_TIME(Scripts.EASEL + "World.once(Tick('1s'), () => { for (;;) {} });", "time"),
    EASEL_OVER_MEMORY(Scripts.EASEL + Scripts.HOARD + "World.on(Tick(2), hoard);", "memory"),
    /** Cannot be unwound, so it costs its host a thread, and the host is replaced. */
    STUCK("export function OngoingGlobal() { Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1); }", "time");

    final String script;

    /** The budget that the script must be disabled for, or empty. */
    final String disabledFor;

    Fate(String script, String disabledFor) {
        this.script = script;
        this.disabledFor = disabledFor;
    }

    boolean endsByItself() {
        return this == PORTAL_WON || this == EASEL_WON;
    }

    boolean overruns() {
        return !disabledFor.isEmpty();
    }

    private static final class Scripts {
        static final String PORTAL = """
                const ticks = new Map<number, number>();
                export function OnPlayerJoinGame(player: mod.Player) { console.log("joined", mod.GetObjId(player)); }
                export function OnPlayerLeaveGame(id: number) { ticks.delete(id); }
                export function OngoingPlayer(player: mod.Player) {
                  const id = mod.GetObjId(player);
                  const count = (ticks.get(id) ?? 0) + 1;
                  ticks.set(id, count);
                  if (count % 30 === 0) console.log("player", id, "has played", count, "ticks");
                }
                """;
        static final String EASEL = """
                import { BeforePhysics, Circle, concludeGame, FetchLeaderboard, Leaderboard, spawnEachPlayer, Tick, World } from "easel";
                spawnEachPlayer((hero, player) => {
                  hero.body({ drag: 2 }).collider({ shape: Circle(1) });
                  hero.sprite({ shape: Circle(1), color: "tomato" });
                  Leaderboard.add(player, "visits", 1);
                  hero.on(BeforePhysics, () => {
                    if (player.pointer) hero.applyImpulse(player.pointer.minus(hero.pos).limited(2));
                  });
                });
                World.with(Tick("2s"), async () => console.log((await FetchLeaderboard(["visits"], 5)).length, "ranked"));
                """;
        static final String HOARD = """
                const kept: ArrayBuffer[] = [];
                function hoard() { kept.push(new ArrayBuffer(128 * 1024)); }
                """;
    }
}
