import type { Schemas } from "../src/api/client";
import { button, expect, expectAccessible, logLines, tab, test } from "./fixtures";

const COUNTER = `const V = mod.CreateVector;
let n = 0;
export function OnGameModeStarted() {
  mod.AddUIText("count", V(0, 60, 0), V(600, 60, 0), mod.UIAnchor.TopCenter, mod.Message("count", 0));
}
export function OngoingGlobal() {
  mod.SetUITextLabel(mod.FindUIWidgetWithName("count"), mod.Message("count", ++n));
  console.log("count " + n + ".");
}
`;

test("a creator seeks through a finished match, and the picture, the log and the link follow", async ({
  page,
  creator,
}) => {
  const files = { "main.ts": COUNTER, "strings.json": '{"count":"count {}."}' };
  const path = await creator.match(await creator.experience("Counter", files), { players: 8 });
  await page.goto(path);
  await expect.poll(async () => (await creator.call<Schemas["Match"]>("GET", path)).tick).toBeGreaterThan(100);
  await expect(tab(page, "Replay")).toHaveCount(0);
  await button(page, "Stop").click();
  await tab(page, "Replay").click();

  const slider = page.getByRole("slider", { name: "Tick" });
  async function expectAt(tick: number) {
    await expect(slider).toHaveValue(String(tick));
    await expect(page).toHaveURL(new RegExp(`tick=${tick}$`));
    const line = logLines(page).filter({ hasText: "count" }).last();
    await expect(line.locator(".log-tick")).toHaveText(String(tick));
    await expect(page.getByRole("region", { name: "HUD" })).toContainText(
      await line.locator(".log-message").innerText(),
    );
  }
  await slider.fill("90");
  await expectAt(90);
  await slider.press("ArrowLeft");
  await expectAt(89);
  await page.reload();
  await expectAt(89);
  await expectAccessible(page);

  await button(page, "Play").click();
  await expect(slider).toHaveValue((await slider.getAttribute("max")) ?? "");
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByText("differs from the recording")).toHaveCount(0);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download recording" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.recording$/);

  // The same match never differs, so the server's word for it is changed on the way.
  await page.routeWebSocket(/topics=frames/, (socket) =>
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(String(text));
      if (message.changed?.replay) message.changed.replay.differsAtTick = 40;
      socket.send(JSON.stringify(message));
    }),
  );
  await page.reload();
  await expect(page.getByText("This replay differs from the recording at tick 40")).toBeVisible();
});
