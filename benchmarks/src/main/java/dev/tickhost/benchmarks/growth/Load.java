package dev.tickhost.benchmarks.growth;

import dev.tickhost.easel.EaselExperience;
import dev.tickhost.engine.match.ProfileFactory;
import dev.tickhost.engine.script.ScriptModule;
import dev.tickhost.engine.script.SourceLocator;
import dev.tickhost.portal.PortalExperience;
import dev.tickhost.portal.map.GameMap;
import dev.tickhost.portal.map.MatchSettings;
import dev.tickhost.portal.text.Strings;
import java.util.List;

/** A script that does {@code N} of one thing. */
record Load(String what, int usualSize, int players, String source) {
    private static final String EASEL = """
            import * as easel from "easel";
            Object.assign(globalThis, easel);
            const place = (i) => vec(4 * (i % Math.ceil(Math.sqrt(N))), 4 * Math.floor(i / Math.ceil(Math.sqrt(N))));
            function ball(i) {
              const e = spawn().body({ pos: place(i) });
              e.collider({ shape: Circle(1) });
              return e;
            }
            """;
    private static final String PORTAL = """
            const V = mod.CreateVector, ZERO = V(0, 0, 0), PROP = "SandBags_01_256x120";
            const within = (metres) => V(metres * (2 * Math.random() - 1), 0, metres * (2 * Math.random() - 1));
            const put = (prefab, at) => mod.SpawnObject(mod.RuntimeSpawn_Common[prefab], at, ZERO);
            """;

    static final List<Load> ALL = List.of(
            easel("behaviors that await each tick", 1_000, "times(() => spawn(async () => { for (;;) await Tick }))"),
            easel("bodies that move", 500, "times((i) => { ball(i).velocity = vec(8, 3) })"),
            easel("bodies made and despawned in ten ticks", 400, """
                    World.on(Tick(10), () => times((i) => ball(i).expire(5)))"""),
            easel("entities that get a signal each tick", 500, """
                    const Hit = signal(), all = times(() => spawn((e) => e.on(Hit, () => {})));
                    World.on(Tick, () => all.forEach((e) => Hit.send(e)))"""),
            easel("bodies that each ask for the nearest", 200, """
                    times(ball).forEach((e) => e.on(Tick, () => { queryNearest(e.pos, { except: e }) }))"""),
            easel("bodies that each cast a ray", 200, """
                    times(ball).forEach((e) => e.on(Tick, (t) => { queryRay(e.pos, polar(e.id + t), { except: e }) }))"""),
            portal("props, with a ray a tick for each player", 2_500, 64, """
                    times(() => put(PROP, within(4 * Math.sqrt(N))));
                    export function OngoingPlayer(player) { mod.RayCast(player, V(0, 1, 0), V(150, 1, 90)) }"""),
            portal("props that move", 200, 64, """
                    times(() => mod.MoveObjectOverTime(put(PROP, within(200)), V(30, 0, 0), V(0, 3, 0), 5, true, true))"""),
            portal("props made on one spot and removed in ten ticks", 2_500, 0, """
                    let tick = 0;
                    export function OngoingGlobal() {
                      if (++tick % 10 === 0) times(() => put(PROP, ZERO)).reverse().forEach((o) => mod.UnspawnObject(o));
                    }"""),
            portal("area triggers", 100, 64, "times(() => put('AreaTrigger', within(70)))"),
            portal("AI soldiers", 10, 0, """
                    times((i) => mod.SpawnAIFromAISpawner(put("AI_Spawner", within(50)), mod.GetTeam(1 + (i % 2))));
                    for (let i = 0; i < N; i++) mod.AISetUnspawnOnDead(mod.ValueInArray(mod.GetAllSpawners(), i), false);
                    export function OnSpawnerSpawned(soldier) { mod.AIBattlefieldBehavior(soldier) }"""));

    /** One player keeps the match awake. */
    private static Load easel(String what, int usualSize, String source) {
        return new Load("Easel: " + what, usualSize, 1, EASEL + source);
    }

    private static Load portal(String what, int usualSize, int players, String source) {
        return new Load("Portal: " + what, usualSize, players, PORTAL + source);
    }

    ProfileFactory at(int size) {
        String sized = "const N = " + size + ", times = (make) => Array.from({ length: N }, (_, i) => make(i));";
        ScriptModule script = new ScriptModule("main", sized + source, SourceLocator.VERBATIM);
        return source.startsWith(EASEL)
                ? new EaselExperience(script)
                : new PortalExperience(script, null, Strings.NONE, GameMap.EMPTY, MatchSettings.DEFAULTS);
    }
}
