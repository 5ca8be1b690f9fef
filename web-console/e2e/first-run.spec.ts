import { button, expect, expectAccessible, SIGN_IN_LINK, test } from "./fixtures";

test("the printed link signs in once, to a small first page, from which one click runs an example", async ({
  browse,
}) => {
  const page = await browse();
  await page.goto(SIGN_IN_LINK);
  const run = page.getByRole("region", { name: "Conquest" }).getByRole("button", { name: "Run" });
  await expect(run).toBeVisible();
  const sentBytes = await page.evaluate(async () => {
    await document.fonts.ready;
    const loads = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    return loads.reduce((sum, load) => sum + (load as PerformanceResourceTiming).transferSize, 0);
  });
  expect(sentBytes).toBeGreaterThan(50_000);
  expect(sentBytes).toBeLessThan(250_000);
  await expectAccessible(page);

  await run.click();
  await expect(page.getByText("Running", { exact: true })).toBeVisible();
  await expect(page.getByRole("region", { name: "Scoreboard" }).getByRole("button")).toHaveCount(16);

  const stranger = await browse();
  await stranger.goto(SIGN_IN_LINK);
  await expect(stranger.getByRole("alert")).toContainText("has been used");
  await expect(button(stranger, "Sign in")).toBeVisible();
  await expectAccessible(stranger);
});

test("every address of the console gets its page under the policy, and no address of the API does", async ({
  page,
}) => {
  const deep = await page.request.get("/matches/some-match/log");
  expect(deep.headers()).toMatchObject({
    "content-type": "text/html",
    "cache-control": "no-cache",
    "content-security-policy": expect.stringContaining("default-src 'none'; script-src 'self';"),
  });
  const script = await page.request.get(/src="([^"]+)"/.exec(await deep.text())?.[1] ?? "");
  expect(script.headers()).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  for (const path of ["/api/v1/nothing", "/assets/nothing.js"])
    expect((await page.request.get(path)).status()).toBe(404);
});
