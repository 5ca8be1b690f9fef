/** Each entity's set of contacts is the one record of which BeforeCollide still awaits its AfterCollide. */
import type { Entity } from "./entity";
import { Channel } from "./hook";
import type { Task } from "./scheduler";
import { entityHook } from "./signals";

const began = new Channel<Entity>();
const ended = new Channel<Entity>();

export const BeforeCollide = entityHook(began);
export const AfterCollide = entityHook(ended);

/** Both sides hear in one task, so that a despawn by the first cannot rob the second. */
export function* beginContact(first: Entity, second: Entity): Task {
  first.contacts ??= new Set();
  second.contacts ??= new Set();
  first.contacts.add(second);
  second.contacts.add(first);
  yield* began.fire(first, second);
  yield* began.fire(second, first);
}

export function* endContact(first: Entity, second: Entity): Task {
  if (!first.contacts?.delete(second)) return;
  second.contacts?.delete(first);
  yield* ended.fire(first, second);
  yield* ended.fire(second, first);
}
