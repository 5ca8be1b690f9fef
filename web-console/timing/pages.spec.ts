import { type Account, expect, logLines, test } from "../e2e/fixtures";
import type { Schemas } from "../src/api/client";
import { count } from "../src/ui/format";
import { measure } from "./measure";

const SCRIPT = { "main.ts": "export function OnGameModeStarted() {}" };

const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

async function stoppedMatch(creator: Account) {
  const path = await creator.match(await creator.experience("Timing", SCRIPT));
  return { path, match: await creator.call<Schemas["Match"]>("POST", `${path}/stop`) };
}

// The fleet's rows and the log's lines are made up here, so that the browser has the machine to itself.
for (const matches of [100, 1000]) {
  test(`Fleet, ${count(matches)} matches that all change, scrolling`, async ({ browse, administrator }) => {
    const { match } = await stoppedMatch(administrator);
    const fleet = await administrator.call<Schemas["FleetOverview"]>("GET", "/admin/fleet");
    const page = await browse(administrator);
    let refreshes = 0;
    await page.route("**/api/v1/admin/fleet", (route) => {
      refreshes++;
      const rows = times(matches, (index) => ({
        match: { ...match, id: `${match.id.slice(0, -4)}${1000 + index}`, state: "running", tick: refreshes },
        scriptMicros: times(30, (second) => ((index + second + refreshes) * 7919) % 900),
        latenessP99Micros: 100 + refreshes,
      }));
      return route.fulfill({ json: { ...fleet, running: matches, matches: rows } });
    });
    const table = page.getByRole("table", { name: "Live matches" });
    await measure(page, "/admin/fleet", table, table.locator(".."));
  });
}

for (const lines of [20_000, 200_000]) {
  test(`Log, ${count(lines)} lines, scrolling`, async ({ page, creator }) => {
    const { path, match } = await stoppedMatch(creator);
    await page.route(`**/api/v1${path}`, (route) => route.fulfill({ json: { ...match, logLines: lines } }));
    await page.route("**/logs?*", (route) => {
      const query = new URL(route.request().url()).searchParams;
      const cursor = Number(query.get("cursor"));
      const items = times(Math.min(Number(query.get("limit")), lines - cursor), (index) => logLine(cursor + index + 1));
      return route.fulfill({ json: { items, next: cursor + items.length < lines ? "more" : null } });
    });
    const last = logLines(page).filter({ hasText: `Line ${lines}:` });
    await measure(page, `${path}/log`, last, page.getByRole("listbox", { name: "Log lines" }));
  });
}

for (const [players, objects] of [
  [10, 250],
  [100, 2500],
]) {
  test(`World, ${players} players and ${count(objects)} objects`, async ({ page, creator }) => {
    const files = { ...SCRIPT, "arena.spatial.json": JSON.stringify({ Portal_Dynamic: times(objects, mapObject) }) };
    const path = await creator.match(await creator.experience("Timing", files), { players });
    const scoreboard = page.getByRole("region", { name: "Scoreboard" }).getByRole("button");
    await expect.poll(async () => (await creator.call<Schemas["Match"]>("GET", path)).players).toBe(players);
    await measure(page, path, scoreboard.nth(players - 1));
  });
}

const logLine = (seq: number): Schemas["LogRecord"] => ({
  type: "log",
  seq,
  tick: seq >> 2,
  stage: "pre",
  level: "info",
  source: "script",
  message: `Line ${seq}: a player captured the flag at the northern objective`,
  stack: [],
});

const mapObject = (index: number) => ({
  name: `Thing${index}`,
  type: index % 50 === 0 ? "SpawnPoint" : "InteractPoint",
  ObjId: index,
  position: { x: (index * 37) % 400, y: 10, z: (index * 91) % 397 },
});
