// Runs beside a workload, inside its sandbox. This is the kindest design for Node: the `mod` functions that the workloads
// use are plain JavaScript on the same side of the boundary, with no argument checks and no world behind them.
type Vector = { x: number; y: number; z: number };
type Thing = { id: number };
type Player = Thing & { team: Thing; states: unknown[] };
type Widget = { label?: unknown; size?: Vector; visible?: boolean };
type Handler = (player?: Player) => unknown;

const teams: Thing[] = [{ id: 1 }, { id: 2 }];
const players: Player[] = [];
const widgets = new Map<string, Widget>();
let timers: { due: number; resolve: () => void }[] = [];
let due: typeof timers = [];
let tick = 0;

const CreateVector = (x: number, y: number, z: number): Vector => ({ x, y, z });
const addWidget = (name: string): unknown => widgets.set(name, {});

export const mod = {
  SoldierStateBool: { IsAlive: 0 },
  SoldierStateNumber: { CurrentHealth: 1 },
  SoldierStateVector: { GetPosition: 2 },
  UIAnchor: { TopLeft: 0 },
  CreateVector,
  YComponentOf: (vector: Vector): number => vector.y,
  DistanceBetween: (a: Vector, b: Vector): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2),
  GetObjId: (thing: Thing): number => thing.id,
  GetTeam: (player: Player): Thing => player.team,
  IsPlayerValid: (player: Player): boolean => players[player.id] === player,
  GetSoldierState: (player: Player, state: number): unknown => player.states[state],
  Message: (...parts: unknown[]): unknown => parts,
  AddUIContainer: addWidget,
  AddUIText: addWidget,
  FindUIWidgetWithName: (name: string): Widget | undefined => widgets.get(name),
  SetUITextLabel(widget: Widget, label: unknown): void {
    widget.label = label;
  },
  SetUIWidgetSize(widget: Widget, size: Vector): void {
    widget.size = size;
  },
  SetUIWidgetVisible(widget: Widget, visible: boolean): void {
    widget.visible = visible;
  },
  Wait: (seconds: number): Promise<void> =>
    new Promise((resolve) => timers.push({ due: tick + Math.max(1, Math.ceil(seconds * 60 - 1e-6)), resolve })),
};

/** What the host calls. It drains continuations after each call, so each handler and timer is a call of its own. */
export function entryPoints(handlers: Record<string, Handler | undefined>) {
  const { OngoingGlobal, OngoingPlayer, OnPlayerJoinGame } = handlers;
  return {
    join(id: number): void {
      players[id] = { id, team: teams[id % 2], states: [true, 100, CreateVector(id * 3, 0, 50)] };
      OnPlayerJoinGame?.(players[id]);
    },
    /** Gives the number of timers that end in this tick. */
    beginTick(): number {
      tick++;
      OngoingGlobal?.();
      due = timers.filter((timer) => timer.due <= tick);
      if (due.length > 0) timers = timers.filter((timer) => timer.due > tick);
      return due.length;
    },
    hasOngoingPlayer: (): number => (OngoingPlayer ? 1 : 0),
    ongoingPlayer: (id: number): void => void OngoingPlayer?.(players[id]),
    resolveTimer: (): void => due.pop()?.resolve(),
  };
}
