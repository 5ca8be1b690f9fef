import { beginContact, endContact } from "./contacts";
import { reap } from "./despawn";
import { type Entity, entities } from "./entity";
import { answer } from "./leaderboard";
import { timelines } from "./phases";
import { playerEvents } from "./players";
import { enqueue, step, type Task } from "./scheduler";

/** Given arguments, it starts an event. Either way it makes one delivery, and tells whether there was one to make. */
type Entry = (...event: never[]) => boolean;

function event(start: (...event: never[]) => Task | undefined): Entry {
  return (...event) => {
    const task = event.length > 0 ? start(...event) : undefined;
    if (task !== undefined) enqueue(task);
    return step();
  };
}

function contact(start: (first: Entity, second: Entity) => Task): Entry {
  return event((firstId: number, secondId: number) => {
    const first = entities.get(firstId);
    const second = entities.get(secondId);
    return first && second && start(first, second);
  });
}

/** How the host fires each hook. */
export const entries: Record<string, Entry> = {
  load: step,
  BeforeCollide: contact(beginContact),
  AfterCollide: contact(endContact),
  FetchLeaderboard: event(answer),
  BeforeDespawn() {
    // What expires during the reap goes in the same reap.
    while (!step()) if (!reap()) return false;
    return true;
  },
};

for (const [hook, start] of Object.entries(playerEvents)) entries[hook] = event(start);

for (const [hook, timeline] of Object.entries(timelines)) {
  entries[hook] = (tick?: number) => {
    if (tick !== undefined) timeline.begin(tick);
    return step();
  };
}
