import type * as api from "easel";
import { entityOf } from "./entity";
import { Channel, callable, Hook, WaitList } from "./hook";
import { enqueue, type Waiter } from "./scheduler";

/** The hook of events about an entity: the waiting behavior's own, unless it names another. */
export function entityHook<T>(channel: Channel<T>): api.EntityHook<T> {
  return callable(
    (waiter: Waiter<T>) => channel.listen(waiter.owner.entity, waiter),
    (entity: api.Entity) => channel.about(entityOf(entity)),
  );
}

export function signal<T = void>(): api.Signal<T> {
  const channel = new Channel<T>();
  return Object.assign(entityHook(channel), {
    send: (target: api.Entity, payload: T) => enqueue(channel.fire(entityOf(target), payload)),
  });
}

export function prop<T>(initial: T): api.Prop<T> {
  const changes = new WaitList<T>();
  let value = initial;
  return Object.defineProperty(new Hook<T>((waiter) => changes.add(waiter)), "value", {
    get: () => value,
    set: (next: T) => {
      if (Object.is(next, value)) return;
      value = next;
      enqueue(changes.fire(next));
    },
  }) as Hook<T> & { value: T };
}
