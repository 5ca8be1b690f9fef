// A call into the host costs twice a call of a script function, and scripts ask the same few things about the same
// players in every tick. So the host's answers are kept on the handle, for as long as the roster stays the same.
// Whatever is not a remembered answer, every error included, is still the host's to decide.

/** Each `…At` is the roster's revision at which the answer beside it was given. */
interface Answers {
  id: unknown;
  valid: unknown;
  validAt: number | null;
  team: unknown;
  teamAt: number | null;
}
type Argument = { $answers?: Answers } | null | undefined;
export type Remembered = Record<
  "GetObjId" | "IsPlayerValid" | "GetTeam",
  (first: Argument, surplus?: unknown) => unknown
>;

const MAX_TEAM = 127;
const { defineProperty, set } = Reflect;

/** The one element of `roster` moves when a player joins, leaves or changes team. */
export function remembering(host: Remembered, roster: Int32Array): Remembered {
  const { GetObjId: idOf, IsPlayerValid: isValid, GetTeam: teamOf } = host;
  const teamsByNumber: Record<number, unknown> = Object.create(null);

  function attachAnswers(object: Argument): Answers {
    const value = { id: idOf(object), valid: null, validAt: null, team: null, teamAt: null };
    defineProperty(object as object, "$answers", { value });
    return value;
  }

  // A script may have frozen the handle and all on it, and then nothing more is remembered.
  function keep(player: Argument, name: keyof Answers, stamp: keyof Answers, answer: unknown): unknown {
    const answers = player?.$answers ?? attachAnswers(player);
    set(answers, name, answer);
    set(answers, stamp, roster[0]);
    return answer;
  }

  function numberedTeam(number: Argument & number): unknown {
    if (number !== (number & MAX_TEAM)) return teamOf(number);
    teamsByNumber[number] ??= teamOf(number);
    return teamsByNumber[number];
  }

  return {
    GetObjId(object, surplus) {
      if (surplus !== undefined) return idOf(object, surplus);
      return (object?.$answers ?? attachAnswers(object)).id;
    },

    IsPlayerValid(player, surplus) {
      if (surplus !== undefined) return isValid(player, surplus);
      const answers = player?.$answers;
      if (answers && answers.validAt === roster[0]) return answers.valid;
      return keep(player, "valid", "validAt", isValid(player));
    },

    GetTeam(player, surplus) {
      if (surplus !== undefined) return teamOf(player, surplus);
      const answers = player?.$answers;
      if (answers && answers.teamAt === roster[0]) return answers.team;
      return typeof player === "number" ? numberedTeam(player) : keep(player, "team", "teamAt", teamOf(player));
    },
  };
}
