// Bounty: blocks and TypeScript in one experience. The rules in workspace.json decide when things happen, and call these
// functions through JsValue and JsAction. Those blocks always pass two arguments.

/** The player with the most kills, or nothing while nobody has one. */
export function MostWanted(_first: unknown, _second: unknown): mod.Player | undefined {
  const players = mod.AllPlayers();
  let wanted: mod.Player | undefined;
  let most = 0;
  for (let i = 0; i < mod.CountOf(players); i++) {
    const player: mod.Player = mod.ValueInArray(players, i);
    const kills = mod.GetPlayerKills(player);
    if (kills > most) [wanted, most] = [player, kills];
  }
  return wanted;
}

export function Announce(wanted: mod.Player, reward: number): void {
  mod.DisplayNotificationMessage(mod.Message("Wanted: {}, for {} points", wanted, reward));
  console.log(`Player ${mod.GetObjId(wanted)} is wanted`);
}

export function Pay(hunter: mod.Player, points: number): void {
  const team = mod.GetTeam(hunter);
  mod.SetGameModeScore(team, mod.GetGameModeScore(team) + points);
  if (points > 1) console.log(`Player ${mod.GetObjId(hunter)} collects the bounty for team ${mod.GetObjId(team)}`);
}

export function OnGameModeEnding(): void {
  console.log(`Final score ${mod.GetGameModeScore(mod.GetTeam(1))} to ${mod.GetGameModeScore(mod.GetTeam(2))}`);
}
