import type * as api from "easel";
import { Channel, callable, Hook, type Subject } from "./hook";
import { host } from "./host";
import { seatOf } from "./players";
import type { Task, Waiter } from "./scheduler";

interface Request extends Subject {
  readonly fields: readonly string[];
}

const unanswered = new Map<number, Request>();
const answers = new Channel<api.LeaderboardRow[]>();

export const Leaderboard: typeof api.Leaderboard = {
  add: (player, field, amount) => host.WriteLeaderboard(seatOf(player), String(field), "ADD", +amount),
  set: (player, field, value) => host.WriteLeaderboard(seatOf(player), String(field), "SET", +value),
  max: (player, field, value) => host.WriteLeaderboard(seatOf(player), String(field), "MAX", +value),
};

/** Asks straight away, so that a bad argument is thrown at the caller's line; each further wait on it asks again. */
function fetchRows(fieldOrFields: string | readonly string[], limit = 100): Hook<api.LeaderboardRow[]> {
  const names = Array.isArray(fieldOrFields) ? fieldOrFields.join() : fieldOrFields;
  if (typeof names !== "string") throw new TypeError("FetchLeaderboard needs a field's name, or an array of them");
  const ask = () => {
    const id = host.FetchLeaderboard(names, +limit);
    if (!unanswered.has(id)) unanswered.set(id, { fields: names.split(",") });
    return id;
  };
  let id = ask();
  return new Hook((waiter) => {
    if (!unanswered.has(id)) id = ask();
    answers.listen(unanswered.get(id), waiter);
  });
}

export const FetchLeaderboard = callable(
  (waiter: Waiter<api.LeaderboardRow[]>) => answers.listen(undefined, waiter),
  fetchRows,
) as typeof api.FetchLeaderboard;

export function* answer(id: number, rows: [userId: string, name: string, values: number[]][]): Task {
  const request = unanswered.get(id);
  if (request === undefined) return;
  unanswered.delete(id);
  const named = rows.map(([userId, name, values]) => ({
    userId,
    name,
    values: Object.fromEntries(request.fields.map((field, i) => [field, values[i]])),
  }));
  yield* answers.fire(request, named);
}
