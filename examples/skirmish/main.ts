// Team deathmatch: the first team to 50 kills wins.
import { ParseUI } from "modlib";

const TARGET_KILLS = 50;
const TIME_LIMIT_SECONDS = 600;

/** By player id. Ids are given out again, so each entry goes when its player does. */
const records = new Map<number, { kills: number; deaths: number }>();
let scoreText: mod.UIWidget | undefined;

const scoreOf = (team: number) => mod.GetGameModeScore(mod.GetTeam(team));
const scoreMessage = () => mod.Message(mod.stringkeys.score, scoreOf(1), scoreOf(2));

export function OnGameModeStarted(): void {
  mod.SetGameModeTargetScore(TARGET_KILLS);
  mod.SetGameModeTimeLimit(TIME_LIMIT_SECONDS);
  mod.SetScoreboardType(mod.ScoreboardType.CustomTwoTeams);
  mod.SetScoreboardColumnNames(mod.Message(mod.stringkeys.kills), mod.Message(mod.stringkeys.deaths));
  scoreText = ParseUI({
    type: "Text",
    name: "score",
    anchor: mod.UIAnchor.TopCenter,
    position: [0, 40],
    size: [320, 64],
    textLabel: scoreMessage(),
    textSize: 36,
    textAnchor: mod.UIAnchor.Center,
  });
  console.log(`Skirmish: first to ${TARGET_KILLS} kills`);
}

export function OnPlayerJoinGame(player: mod.Player): void {
  records.set(mod.GetObjId(player), { kills: 0, deaths: 0 });
}

export function OnPlayerLeaveGame(playerId: number): void {
  records.delete(playerId);
}

export function OnPlayerDeployed(player: mod.Player): void {
  if (mod.IsPlayerValid(player)) mod.SkipManDown(player, true);
}

export function OnPlayerDied(player: mod.Player): void {
  count(player, "deaths");
}

export function OnPlayerEarnedKill(killer: mod.Player, victim: mod.Player): void {
  // Either may have left since the kill, and a soldier who falls counts as their own killer.
  if (!mod.IsPlayerValid(killer) || mod.Equals(killer, victim)) return;
  count(killer, "kills");
  const team = mod.GetTeam(killer);
  const score = mod.GetGameModeScore(team) + 1;
  mod.SetGameModeScore(team, score);
  if (scoreText) mod.SetUITextLabel(scoreText, scoreMessage());
  if (score % 5 === 0) console.log(`Team ${mod.GetObjId(team)} has ${score} kills`);
}

export function OnGameModeEnding(): void {
  console.log(`Final score: ${scoreOf(1)} to ${scoreOf(2)}`);
}

function count(player: mod.Player, column: "kills" | "deaths"): void {
  const record = records.get(mod.GetObjId(player));
  if (!record) return;
  record[column]++;
  mod.SetScoreboardPlayerValues(player, record.kills, record.deaths);
}
