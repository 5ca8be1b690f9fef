type Row = { captures: number; kills: number; deaths: number };

const rows = new Map<number, Row>();

export function setUp(): void {
  const { score, captures, kills, deaths } = mod.stringkeys.columns;
  mod.SetScoreboardType(mod.ScoreboardType.CustomTwoTeams);
  mod.SetScoreboardColumnNames(mod.Message(score), mod.Message(captures), mod.Message(kills), mod.Message(deaths));
}

export function award(player: mod.Player, column: keyof Row): void {
  const id = mod.GetObjId(player);
  const row = rows.get(id) ?? { captures: 0, kills: 0, deaths: 0 };
  rows.set(id, row);
  row[column]++;
  mod.SetScoreboardPlayerValues(player, 200 * row.captures + 100 * row.kills, row.captures, row.kills, row.deaths);
}

/** The next player to join gets this id, and must not get this row. */
export function forget(playerId: number): void {
  rows.delete(playerId);
}
