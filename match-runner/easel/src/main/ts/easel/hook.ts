import type * as api from "easel";
import { current, deliver, isLive, type Task, type Waiter } from "./scheduler";

/** Anything that can be awaited. A hook is a recipe: each wait on it registers a waiter of its own. */
export class Hook<T> implements api.Hook<T> {
  declare readonly [Symbol.toStringTag]: "Hook";

  constructor(readonly listen: (waiter: Waiter<T>) => void) {}

  /** A getter, because `await` reads it at once but calls it later, when another behavior may be current. */
  // biome-ignore lint/suspicious/noThenProperty: being thenable is what makes `await Tick` work
  get then(): PromiseLike<T>["then"] {
    const owner = current;
    owner.parked = true;
    return (onValue, onError) => new Promise<T>((resume) => this.listen({ owner, resume })).then(onValue, onError);
  }

  /** This hook, for only the events that `accepts` passes. */
  where(accepts: (value: T) => boolean): Hook<T> {
    return new Hook((waiter) => this.listen({ owner: waiter.owner, accepts, resume: (value) => waiter.resume(value) }));
  }
}
Object.defineProperty(Hook.prototype, Symbol.toStringTag, { value: "Hook" });

/** A function that can also be awaited without being called, as `Tick` can. */
export function callable<T, Narrow extends (...args: never[]) => unknown>(
  listen: (waiter: Waiter<T>) => void,
  narrow: Narrow,
): Narrow & Hook<T> {
  return Object.assign(Object.setPrototypeOf(narrow, Hook.prototype), { listen });
}

const NOBODY: readonly never[] = [];

/** Those who wait for one thing, oldest first. */
export class WaitList<T> {
  private waiters: Waiter<T>[] = [];
  private sweepAt = 16;

  add(waiter: Waiter<T>): void {
    // Waits of ended behaviors would otherwise pile up on an event that never happens.
    if (this.waiters.push(waiter) >= this.sweepAt) {
      this.waiters = this.waiters.filter(isLive);
      this.sweepAt = 16 + 2 * this.waiters.length;
    }
  }

  /** Removes those who want this event. A wait that starts while they are resumed is for the next one. */
  take(value: T): readonly Waiter<T>[] {
    const all = this.waiters;
    if (all.length === 0) return NOBODY;
    const taken: Waiter<T>[] = [];
    this.waiters = [];
    for (const waiter of all) (waiter.accepts?.(value) === false ? this.waiters : taken).push(waiter);
    return taken;
  }

  *fire(value: T): Task {
    yield* deliver(this.take(value), value);
  }
}

/** Events of one kind, each about one subject, such as an entity. */
export class Channel<Subject extends object, T> {
  private readonly bySubject = new WeakMap<Subject, WaitList<T>>();
  private readonly anySubject = new WaitList<T>();

  /** Without a subject, waits for an event about any. */
  listen(subject: Subject | undefined, waiter: Waiter<T>): void {
    let list = subject === undefined ? this.anySubject : this.bySubject.get(subject);
    if (list === undefined) {
      list = new WaitList();
      this.bySubject.set(subject as Subject, list);
    }
    list.add(waiter);
  }

  about(subject: Subject): Hook<T> {
    return new Hook((waiter) => this.listen(subject, waiter));
  }

  *fire(subject: Subject, value: T): Task {
    const particular = this.bySubject.get(subject)?.take(value) ?? NOBODY;
    const general = this.anySubject.take(value);
    if (particular.length > 0) yield* deliver(particular, value);
    if (general.length > 0) yield* deliver(general, value);
  }
}
