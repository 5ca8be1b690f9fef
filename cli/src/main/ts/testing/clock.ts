import { fail, host } from "./host";

interface Status {
  tick: number;
  seconds: number;
  ended: boolean;
  disabled: boolean;
  winner: string | null;
  scores: Record<string, number>;
}

/** An input takes effect in one tick, and the last of its events arrive in the next. */
const TICKS_TO_SETTLE = 2;

let gathering = false;

export const status = (): Status => JSON.parse(host.statusJson());

export const isGathering = (): boolean => gathering;

export function settle(): void {
  if (!gathering) host.step(TICKS_TO_SETTLE);
}

export function together<T>(actions: () => T): T {
  if (gathering) return actions();
  gathering = true;
  let result: T;
  try {
    result = actions();
  } finally {
    gathering = false;
  }
  settle();
  return result;
}

/** @param what goes before "within 60 s" in the failure */
export function stepUntil(condition: () => unknown, seconds: number, what: () => string): void {
  const deadline = status().seconds + seconds;
  while (!condition()) {
    const now = status();
    if (now.ended) fail(`${what()} before the match ended, at tick ${now.tick}`);
    if (now.seconds >= deadline) fail(`${what()} within ${seconds} s`);
    host.step(1);
  }
}
