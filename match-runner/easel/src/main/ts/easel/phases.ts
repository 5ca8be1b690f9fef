import type * as api from "easel";
import { callable, Hook } from "./hook";
import { beginPhase, isLive, type Waiter } from "./scheduler";

const TICKS_PER_UNIT: Record<string, number> = { ms: 0.06, s: 60, m: 3600 };
/** Keeps 0.1 s at six ticks, although 0.1 × 60 is a hair over. */
const ROUNDING_NOISE = 1e-9;

let now = 0;

export function toTicks(duration: api.Duration): number {
  const ticks = typeof duration === "string" ? parse(duration) : duration;
  if (typeof ticks !== "number" || !(ticks >= 0)) {
    throw new RangeError(`${String(duration)} is not a duration: give a number of ticks, or a time such as "5s"`);
  }
  return Math.max(1, Math.ceil(ticks - ROUNDING_NOISE));
}

function parse(time: string): number {
  const parts = /^(.*\d)\s*(ms|s|m)$/.exec(time);
  return parts ? Number(parts[1]) * TICKS_PER_UNIT[parts[2]] : Number.NaN;
}

/** The waits for one phase, by the tick in which they end. */
class Timeline {
  private readonly byTick = new Map<number, Waiter<number>[]>();
  /** Most waits are for the next firing, so that list is kept out of the map. */
  private next: Waiter<number>[] = [];
  private firedAt = 0;
  private added = 0;
  private sweepAt = 1024;

  readonly hook: api.Phase & Hook<number> = callable(
    (waiter: Waiter<number>) => {
      const next = this.next;
      next[next.length] = waiter;
    },
    (interval: api.Duration = 1) => {
      const firings = toTicks(interval);
      return firings === 1 ? this.hook : new Hook<number>((waiter) => this.add(firings, waiter));
    },
  );

  private add(firings: number, waiter: Waiter<number>): void {
    const tick = (this.firedAt === now ? now : now - 1) + firings;
    const waiters = this.byTick.get(tick);
    if (waiters === undefined) this.byTick.set(tick, [waiter]);
    else waiters.push(waiter);
    if (++this.added >= this.sweepAt) this.sweep();
  }

  /** Long waits of short-lived entities would otherwise hold their memory until they fell due. */
  private sweep(): void {
    let kept = 0;
    for (const [tick, waiters] of this.byTick) {
      const live = waiters.filter(isLive);
      kept += live.length;
      if (live.length > 0) this.byTick.set(tick, live);
      else this.byTick.delete(tick);
    }
    this.added = 0;
    this.sweepAt = 1024 + 2 * kept;
  }

  /** Hands the scheduler every wait that is due, earliest deadline first and then oldest first. */
  begin(tick: number): void {
    now = tick;
    const first = this.firedAt + 1;
    const onTime = this.take(first);
    let waiters = onTime === undefined ? this.next : onTime.concat(this.next);
    if (now > first) {
      const sleptThrough = [...this.byTick.keys()].filter((due) => due <= now).sort((a, b) => a - b);
      waiters = waiters.concat(sleptThrough.flatMap((due) => this.take(due) ?? []));
    }
    this.next = [];
    this.firedAt = now;
    beginPhase(waiters, now);
  }

  private take(tick: number): Waiter<number>[] | undefined {
    const waiters = this.byTick.get(tick);
    if (waiters !== undefined) this.byTick.delete(tick);
    return waiters;
  }
}

/** The phases that fire in every tick, under the names that the host calls them by. */
export const timelines = {
  BeforeTick: new Timeline(),
  BeforePhysics: new Timeline(),
  AfterPhysics: new Timeline(),
  Tick: new Timeline(),
  BeforeReap: new Timeline(),
  AfterReap: new Timeline(),
  AfterTick: new Timeline(),
  Paint: new Timeline(),
};

export const BeforeTick = timelines.BeforeTick.hook;
export const BeforePhysics = timelines.BeforePhysics.hook;
export const AfterPhysics = timelines.AfterPhysics.hook;
export const Tick = Object.defineProperty(timelines.Tick.hook as api.Phase, "now", {
  get: () => now,
}) as typeof api.Tick;
export const BeforeReap = timelines.BeforeReap.hook;
export const AfterReap = timelines.AfterReap.hook;
export const AfterTick = timelines.AfterTick.hook;
export const Paint = timelines.Paint.hook;
