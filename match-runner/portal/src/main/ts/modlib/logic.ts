const CHECK_SECONDS = 0.2;

export const Concat = (first: string, second: string): string => first + second;

export const And = (...conditions: boolean[]): boolean => conditions.every(Boolean);

export const AndFn = (...conditions: (() => boolean)[]): boolean => conditions.every((condition) => condition());

export const Equals = (left: mod.Any, right: mod.Any): boolean => mod.Equals(left, right);

export const IfThenElse = <T>(condition: boolean, whenTrue: () => T, whenFalse: () => T): T =>
  condition ? whenTrue() : whenFalse();

export const getPlayerId = (player: mod.Player): number => mod.GetObjId(player);

export const getTeamId = (team: mod.Team): number => mod.GetObjId(team);

export async function WaitUntil(seconds: number, condition: () => boolean): Promise<void> {
  for (let checksLeft = Math.ceil(seconds / CHECK_SECONDS); checksLeft > 0 && !condition(); checksLeft--) {
    await mod.Wait(CHECK_SECONDS);
  }
}
