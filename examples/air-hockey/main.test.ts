import { expect, test } from "tickhost/test";

const WAITING = "Waiting for a free mallet";

test("a fifth player waits until a mallet is free", (match) => {
  const [ada, , , , eve] = match.together(() => ["Ada", "Bob", "Cy", "Di", "Eve"].map((name) => match.join(name)));
  match.wait(1);
  expect(eve.texts()).toContain(WAITING);
  expect(ada.texts()).not.toContain(WAITING);

  ada.leave();
  match.wait(1);

  expect(eve.texts()).not.toContain(WAITING);
});
