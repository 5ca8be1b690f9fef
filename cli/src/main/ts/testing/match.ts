import { settle, status, stepUntil, together } from "./clock";
import { host, isPortal, scene } from "./host";
import { EaselPlayer, PortalPlayer } from "./player";

export class Match {
  get tick() {
    return status().tick;
  }

  get seconds() {
    return status().seconds;
  }

  get ended() {
    return status().ended;
  }

  get disabled() {
    return status().disabled;
  }

  get winner() {
    const { winner } = status();
    if (winner === null) return undefined;
    return isPortal() ? Number(winner) : winner;
  }

  score(teamOrPlayer: number | string): number {
    const { scores } = status();
    return Object.hasOwn(scores, teamOrPlayer) ? scores[teamOrPlayer] : 0;
  }

  join(name: string, options: { team?: number } = {}) {
    const handle = options.team === undefined ? host.join(name) : host.join(name, options.team);
    const player = handle ? new PortalPlayer(name, handle) : new EaselPlayer(name);
    settle();
    return player;
  }

  setSimulatedPlayers(count: number): void {
    host.simulatePlayers(count);
    settle();
  }

  together<T>(actions: () => T): T {
    return together(actions);
  }

  step(ticks = 1): void {
    host.step(ticks);
  }

  wait(seconds: number): void {
    host.wait(seconds);
  }

  until(condition: () => unknown, seconds = 60): void {
    stepUntil(condition, seconds, () => "the condition did not come true");
  }

  logs(level?: string): string[] {
    const lines: { level: string; message: string }[] = JSON.parse(host.logJson());
    return lines.filter((line) => !level || line.level === level).map((line) => line.message);
  }

  count(event: string): number {
    return host.count(event);
  }

  events(wanted = "") {
    return host.events(wanted).map(([name, tick, stage, args]) => ({ name, tick, stage, args }));
  }

  scoreboard() {
    const [board] = scene<{ columns: string[]; rows: Record<string, unknown>[] }>("", "scoreboard");
    return (
      board && { columns: board.columns, rows: board.rows.map(({ name, team, values }) => ({ name, team, values })) }
    );
  }
}
