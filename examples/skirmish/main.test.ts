import { expect, test } from "tickhost/test";

test("a kill scores, and everyone sees it", (match) => {
  const ada = match.join("Ada", { team: 1 }).deploy();
  const bob = match.join("Bob", { team: 2 }).deploy();

  ada.kill(bob);

  expect(match.score(1)).toBe(1);
  expect(bob.widget("score").text).toBe("1 : 0");
  expect(match.events("OnPlayerDied")[0].args[0]).toBe(bob.handle);
});

test("a soldier who falls scores for nobody", (match) => {
  const ada = match.join("Ada").deploy();

  mod.Kill(ada.handle);
  match.step();

  expect(match.count("OnPlayerDied")).toBe(1);
  expect(match.score(ada.team)).toBe(0);
});

test("a late joiner gets a leaver's id, but not their kills", (match) => {
  const ada = match.join("Ada", { team: 1 }).deploy();
  const bob = match.join("Bob", { team: 2 }).deploy();
  ada.kill(bob);
  ada.leave();

  const cy = match.join("Cy", { team: 1 }).deploy();
  cy.kill(bob.deploy());

  expect(cy.handle).toBe(ada.handle);
  expect(match.scoreboard()?.rows ?? []).toContain({ name: "Cy", team: 1, values: [1, 0] });
});

test("the fiftieth kill wins", (match) => {
  const ada = match.join("Ada", { team: 1 }).deploy();
  const bob = match.join("Bob", { team: 2 }).deploy();
  mod.SetGameModeScore(mod.GetTeam(1), 49);

  ada.kill(bob);
  match.until(() => match.ended);

  expect(match.winner).toBe(1);
  expect(match.logs()).toContain("Final score: 50 to 0");
});
