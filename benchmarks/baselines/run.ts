// Usage: run SANDBOX WORKLOAD PLAYERS MATCHES SECONDS. Prints the script time of a tick in microseconds, and the resident
// memory in bytes. One match runs as fast as it goes; more are paced at 60 Hz.
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { SANDBOXES, type Sandbox } from "./sandboxes";

const PERIOD_MILLIS = 1000 / 60;
const [sandboxName, workload, ...numbers] = process.argv.slice(2);
const [players, matches, seconds] = numbers.map(Number);

function bundle(): string {
  const guest = resolve("guest.ts");
  const { outputFiles } = buildSync({
    stdin: {
      contents: `import { entryPoints } from ${JSON.stringify(guest)};
        import * as handlers from ${JSON.stringify(resolve(workload, "main.ts"))};
        export default entryPoints(handlers);`,
      resolveDir: ".",
    },
    // `mod` becomes a local name, as a context's globals are slow to reach.
    inject: [guest],
    bundle: true,
    format: "iife",
    globalName: "bundled",
    write: false,
  });
  return `${outputFiles[0].text}; bundled.default`;
}

function startMatch(sandbox: Sandbox): () => void {
  const [join, beginTick, ongoingPlayer, resolveTimer] = ["join", "beginTick", "ongoingPlayer", "resolveTimer"].map(
    sandbox,
  );
  const handled = sandbox("hasOngoingPlayer")() ? players : 0;
  for (let id = 0; id < players; id++) join(id);
  return () => {
    const timers = beginTick();
    for (let id = 0; id < handled; id++) ongoingPlayer(id);
    for (let timer = 0; timer < timers; timer++) resolveTimer();
  };
}

async function microsPerTick(ticks: (() => void)[]): Promise<number> {
  const start = performance.now();
  let busyMillis = 0;
  let rounds = 0;
  while (performance.now() - start < seconds * 1000) {
    const before = performance.now();
    for (const tick of ticks) tick();
    busyMillis += performance.now() - before;
    rounds++;
    if (ticks.length > 1) await sleep(start + rounds * PERIOD_MILLIS - performance.now());
  }
  return (busyMillis * 1000) / (rounds * ticks.length);
}

async function main(): Promise<void> {
  const source = bundle();
  const ticks = Array.from({ length: matches }, () => startMatch(SANDBOXES[sandboxName](source)));
  await microsPerTick(ticks); // Warms the JIT.
  console.log(`${await microsPerTick(ticks)} ${process.memoryUsage.rss()}`);
}

void main();
