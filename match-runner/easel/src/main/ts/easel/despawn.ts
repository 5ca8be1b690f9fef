import { endContact } from "./contacts";
import { type Entity, entities } from "./entity";
import { Channel } from "./hook";
import { host } from "./host";
import { enqueue, type Task } from "./scheduler";
import { entityHook } from "./signals";

const despawning = new Channel<Entity>();
let expired: Entity[] = [];

export const BeforeDespawn = entityHook(despawning);

function doom(entity: Entity): void {
  if (entity.alive && entity.hasBody) host.HideFromQueries(entity.id);
  entity.alive = false;
}

export function expireAtReap(entity: Entity): void {
  doom(entity);
  expired.push(entity);
}

export function despawnSoon(entity: Entity): void {
  doom(entity);
  enqueue(despawn(entity));
}

/** Queues the despawn of all that has expired, and tells whether there was any. */
export function reap(): boolean {
  if (expired.length === 0) return false;
  for (const entity of expired) enqueue(despawn(entity));
  expired = [];
  return true;
}

/**
 * Warns the entity, despawns its children, ends its contacts and removes it. Listeners may add children on the way, so
 * each step looks afresh; and a chain of children can be long, so it keeps its own stack.
 */
function* despawn(root: Entity): Task {
  if (root.gone) return;
  const path = [root];
  yield* despawning.fire(root, root);
  while (path.length > 0) {
    const entity = path[path.length - 1];
    const child = firstOf(entity.offspring);
    const touched = firstOf(entity.contacts);
    if (child !== undefined) {
      doom(child);
      path.push(child);
      yield* despawning.fire(child, child);
    } else if (touched !== undefined) {
      yield* endContact(entity, touched);
    } else {
      remove(entity);
      path.pop();
    }
  }
}

function firstOf(set: Set<Entity> | undefined): Entity | undefined {
  return set?.values().next().value;
}

function remove(entity: Entity): void {
  for (const sprite of entity.sprites?.values() ?? []) sprite.remove();
  if (entity.hasBody) host.RemoveBody(entity.id);
  entity.hasBody = false;
  entity.gone = true;
  entity.waits = undefined;
  entity.parent?.offspring?.delete(entity);
  entities.delete(entity.id);
}
