import { expect, test } from "tickhost/test";

test("a death costs a ticket", (match) => {
  const ada = match.join("Ada", { team: 1 }).deploy();
  const bob = match.join("Bob", { team: 2 }).deploy();

  ada.kill(bob);

  expect(ada.widget("tickets2").text).toBe("299");
  expect(match.score(1)).toBe(300);
});

test("holding more flags drains the other team", (match) => {
  const ada = match.join("Ada", { team: 1 }).deploy();

  ada.moveTo(mod.GetCapturePoint(200));
  match.until(() => match.count("OnCapturePointCaptured") === 1);
  match.wait(10);

  expect(ada.texts()).toContain("A");
  expect(match.logs()).toMatch(/^Team 1 took A/);
  expect(match.score(2)).toBe(290);
});

test("a full server with churn plays a minute without an error", { players: 64, churn: true }, (match) => {
  match.wait(60);

  expect(match.count("OnPlayerLeaveGame")).toBeGreaterThan(0);
  expect(match.logs("warn")).toEqual([]);
});
