// The module "tickhost/test". It is bundled into each test file, which runs in a runtime of its own beside the match.
import { host } from "./testing/host";
import { Match } from "./testing/match";

export { expect } from "./testing/expect";

type Body = (match: Match) => unknown;

export function test(name: string, ...rest: [Body] | [object, Body]): void {
  const [options, body] = rest.length === 2 ? rest : [{}, rest[0]];
  if (typeof name !== "string" || typeof body !== "function") throw new TypeError("test takes a name and a function");
  host.register(name, JSON.stringify(options), async () => {
    await body(new Match());
    host.finished();
  });
}

// A timer belongs to the match's own runtime, which could not wake a test.
for (const name of ["Wait", "WaitUntil"]) {
  if (typeof mod === "undefined") break;
  Object.defineProperty(mod, name, {
    value: () => {
      throw new Error(`a test cannot use mod.${name}: use match.wait or match.until`);
    },
  });
}
