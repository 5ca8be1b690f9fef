// Conquest: each death costs a team a ticket, and the team that holds fewer flags loses more every second.
import { ConvertArray } from "modlib";
import { buildHud, showFlagOwner, showTickets } from "./hud";
import * as scoreboard from "./scoreboard";

const STARTING_TICKETS = 300;
const TIME_LIMIT_SECONDS = 900;
const CAPTURE_SECONDS = 8;
const TEAMS = [1, 2] as const;

/** The ObjIds of the capture points in the map, which are flags A, B and C. */
const FLAGS = [200, 201, 202];

const ticketsOf = (team: number) => mod.GetGameModeScore(mod.GetTeam(team));
const ownerOf = (point: mod.CapturePoint) => mod.GetObjId(mod.GetCurrentOwnerTeam(point));
const flagsOf = (team: number) => FLAGS.filter((id) => ownerOf(mod.GetCapturePoint(id)) === team).length;
const opponentOf = (team: number) => 3 - team;
let over = false;

export function OnGameModeStarted(): void {
  mod.SetGameModeTimeLimit(TIME_LIMIT_SECONDS);
  for (const id of FLAGS) {
    const point = mod.GetCapturePoint(id);
    mod.SetCapturePointCapturingTime(point, CAPTURE_SECONDS);
    mod.SetCapturePointNeutralizationTime(point, CAPTURE_SECONDS);
    mod.EnableCapturePointDeploying(point, true);
  }
  scoreboard.setUp();
  buildHud(FLAGS.length);
  for (const team of TEAMS) setTickets(team, STARTING_TICKETS);
  void drainTickets();
}

export function OnCapturePointCaptured(point: mod.CapturePoint): void {
  const flag = FLAGS.indexOf(mod.GetObjId(point));
  const team = ownerOf(point);
  showFlagOwner(flag, team);
  for (const player of ConvertArray(mod.GetPlayersOnPoint(point))) {
    if (mod.GetObjId(mod.GetTeam(player)) === team) scoreboard.award(player, "captures");
  }
  mod.DisplayHighlightedWorldLogMessage(mod.Message(mod.stringkeys.captured, team, mod.stringkeys.flags[flag]));
  console.log(`Team ${team} took ${mod.strings.flags[flag]}; tickets ${ticketsOf(1)} to ${ticketsOf(2)}`);
}

export function OnCapturePointLost(point: mod.CapturePoint): void {
  showFlagOwner(FLAGS.indexOf(mod.GetObjId(point)), 0);
}

export function OnPlayerDied(player: mod.Player): void {
  if (!mod.IsPlayerValid(player)) return;
  scoreboard.award(player, "deaths");
  loseTickets(mod.GetObjId(mod.GetTeam(player)), 1);
}

export function OnPlayerEarnedKill(killer: mod.Player, victim: mod.Player): void {
  if (mod.IsPlayerValid(killer) && !mod.Equals(killer, victim)) scoreboard.award(killer, "kills");
}

export function OnPlayerLeaveGame(playerId: number): void {
  scoreboard.forget(playerId);
}

async function drainTickets(): Promise<void> {
  while (!over) {
    await mod.Wait(1);
    for (const team of TEAMS) loseTickets(team, flagsOf(opponentOf(team)) - flagsOf(team));
  }
}

function loseTickets(team: number, count: number): void {
  if (over || count <= 0) return;
  setTickets(team, Math.max(0, ticketsOf(team) - count));
  if (ticketsOf(team) > 0) return;
  over = true;
  console.log(`Team ${team} is out of tickets`);
  mod.EndGameMode(mod.GetTeam(opponentOf(team)));
}

function setTickets(team: number, tickets: number): void {
  mod.SetGameModeScore(mod.GetTeam(team), tickets);
  showTickets(team, tickets);
}
