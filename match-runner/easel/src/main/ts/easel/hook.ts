import type * as api from "easel";
import { current, deliver, isLive, type Owner, type Task, type Waiter } from "./scheduler";

/** Anything that can be awaited. A hook is a recipe: each wait on it registers a waiter of its own. */
export class Hook<T> implements api.Hook<T> {
  declare readonly [Symbol.toStringTag]: "Hook";

  constructor(readonly listen: (waiter: Waiter<T>) => void) {}

  /** A getter, because `await` reads it at once but calls it later, when another behavior may be current. */
  // biome-ignore lint/suspicious/noThenProperty: being thenable is what makes `await Tick` work
  get then(): PromiseLike<T>["then"] {
    const owner = current;
    owner.parked = true;
    return (onValue) => {
      const wait = new Wait(owner, onValue ?? (same as never));
      this.listen(wait);
      return wait;
    };
  }

  /** This hook, for only the events that `accepts` passes. */
  where(accepts: (value: T) => boolean): Hook<T> {
    return new Hook((waiter) => this.listen({ owner: waiter.owner, accepts, resume: (value) => waiter.resume(value) }));
  }
}
Object.defineProperty(Hook.prototype, Symbol.toStringTag, { value: "Hook" });

const same = (value: unknown) => value;
const WAITING = Symbol();

/** What a hook's `then` returns. `await` throws that away, so it becomes a promise only if something is chained to it. */
class Wait<T, Result> implements Waiter<T>, PromiseLike<Result> {
  private result: Result | PromiseLike<Result> | typeof WAITING = WAITING;
  private chain?: Promise<Result>;
  private startChain?: (value: T) => void;

  constructor(
    readonly owner: Owner,
    private readonly onValue: (value: T) => Result | PromiseLike<Result>,
  ) {}

  resume(value: T): void {
    try {
      if (this.startChain === undefined) this.result = this.onValue(value);
      else this.startChain(value);
    } catch (error) {
      this.chain = Promise.reject(error);
    }
  }

  // biome-ignore lint/suspicious/noThenProperty: it stands in for a promise
  get then(): PromiseLike<Result>["then"] {
    this.chain ??=
      this.result !== WAITING
        ? Promise.resolve(this.result)
        : new Promise<T>((resolve) => {
            this.startChain = resolve;
          }).then(this.onValue);
    return this.chain.then.bind(this.chain);
  }
}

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

  fire(value: T): Task {
    return deliver(() => this.take(value), value);
  }
}

/**
 * What events can be about. It holds its own waiters: QuickJS never frees a WeakMap's entry whose value leads back to
 * its key, as a waiter does to its entity.
 */
export interface Subject {
  waits?: Map<object, WaitList<unknown>>;
}

/** Events of one kind, each about one subject, such as an entity. */
export class Channel<T> {
  private readonly anySubject = new WaitList<T>();

  /** Without a subject, waits for an event about any. */
  listen(subject: Subject | undefined, waiter: Waiter<T>): void {
    (subject === undefined ? this.anySubject : this.listOn(subject)).add(waiter);
  }

  about(subject: Subject): Hook<T> {
    return new Hook((waiter) => this.listen(subject, waiter));
  }

  fire(subject: Subject, value: T): Task {
    return deliver(() => {
      const particular = (subject.waits?.get(this) as WaitList<T> | undefined)?.take(value) ?? NOBODY;
      const general = this.anySubject.take(value);
      return general.length === 0 ? particular : [...particular, ...general];
    }, value);
  }

  private listOn(subject: Subject): WaitList<T> {
    subject.waits ??= new Map();
    if (!subject.waits.has(this)) subject.waits.set(this, new WaitList());
    return subject.waits.get(this) as WaitList<T>;
  }
}
