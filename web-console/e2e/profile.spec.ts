import { button, expect, expectAccessible, test } from "./fixtures";

const QUADRATIC = `export function OngoingPlayer(player: mod.Player) {
  const all = mod.AllPlayers(), here = mod.GetObjectPosition(player), count = mod.CountOf(all);
  for (let i = 0; i < count; i++) measure(here, all, i);
}
function measure(here: mod.Vector, all: mod.Array, i: number) {
  mod.DistanceBetween(here, mod.GetObjectPosition(mod.ValueInArray(all, i)));
}
`;

test("the profile names the costly handler, and its flame graph opens the line", async ({ page, creator }) => {
  const experience = await creator.experience("Quadratic", { "main.ts": QUADRATIC });
  await page.goto(`${await creator.match(experience, { players: 24, idle: true })}/profile`);
  await expect(page.getByRole("table", { name: "Handlers" })).toContainText("OngoingPlayer");
  await expect(page.getByRole("region", { name: "Slowest ticks" })).toContainText("OngoingPlayer");

  await button(page, "Sample for 5 seconds").click();
  const line = page.getByRole("list", { name: "Flame graph" }).getByRole("link", { name: /measure \(main.ts:6:/ });
  await expect(line.first()).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "For speedscope" }).click();
  const chunks = await (await (await download).createReadStream()).toArray();
  expect(JSON.parse(Buffer.concat(chunks).toString()).profiles[0].samples.length).toBeGreaterThan(0);

  await line.first().click();
  await expect(page).toHaveURL(/editor\?.*line=6/);
});
