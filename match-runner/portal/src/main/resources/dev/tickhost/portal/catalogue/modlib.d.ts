declare module "modlib" {
  type Receiver = mod.Player | mod.Team;
  type Test = (element: mod.Any, argument: mod.Any) => boolean;

  export function Concat(first: string, second: string): string;
  export function And(...conditions: boolean[]): boolean;
  /** Stops calling at the first that gives false. */
  export function AndFn(...conditions: (() => boolean)[]): boolean;
  export function Equals(left: mod.Any, right: mod.Any): boolean;
  export function IfThenElse<T>(condition: boolean, whenTrue: () => T, whenFalse: () => T): T;
  /** Tests the condition now and then every 0.2 s, until it holds or the time is up. */
  export function WaitUntil(seconds: number, condition: () => boolean): Promise<void>;

  export function getPlayerId(player: mod.Player): number;
  export function getTeamId(team: mod.Team): number;
  export function getPlayersInTeam(team: mod.Team): mod.Player[];

  /** Copies a mod array into a JavaScript one. */
  export function ConvertArray(array: mod.Array): mod.Any[];
  export function FilteredArray(array: mod.Array, test: (element: mod.Any) => boolean): mod.Array;
  /** Gives -1 if there is none. */
  export function IndexOfFirstTrue(array: mod.Array, test: Test, argument?: mod.Any): number;
  export function IsTrueForAll(array: mod.Array, test: Test, argument?: mod.Any): boolean;
  export function IsTrueForAny(array: mod.Array, test: Test, argument?: mod.Any): boolean;
  /** A sorted copy of a JavaScript array. */
  export function SortedArray(array: mod.Any[], compare: (left: mod.Any, right: mod.Any) => number): mod.Any[];

  export class ConditionState {
    lastState: boolean;
    /** True only when the state has gone from false to true. */
    update(state: boolean): boolean;
  }
  export class SimpleConditionState {
    /** Gives the state back. */
    update(state: boolean): boolean;
  }
  export function getGlobalCondition(index: number): ConditionState;
  export function getSimpleCondition(): SimpleConditionState;
  export function getPlayerCondition(object: mod.Player, index: number): ConditionState;
  export function getTeamCondition(object: mod.Team, index: number): ConditionState;
  export function getCapturePointCondition(object: mod.CapturePoint, index: number): ConditionState;
  export function getMCOMCondition(object: mod.MCOM, index: number): ConditionState;
  export function getVehicleCondition(object: mod.Vehicle, index: number): ConditionState;
  export function getHQCondition(object: mod.HQ, index: number): ConditionState;
  export function getSectorCondition(object: mod.Sector, index: number): ConditionState;
  export function getVehicleSpawnerCondition(object: mod.VehicleSpawner, index: number): ConditionState;

  /**
   * Builds a tree of widgets from each description, and gives the last tree's root. Vectors may be arrays of numbers.
   *
   * - All: `type` (Container, Text, Image or Button), `name`, `position`, `size`, `anchor`, `parent`, `visible`,
   *   `padding`, `bgColor`, `bgAlpha`, `bgFill`, and `teamId` or `playerId` for a receiver.
   * - Container: `children`.
   * - Text: `textLabel` (a message or a key), `textSize`, `textColor`, `textAlpha`, `textAnchor`.
   * - Image: `imageType`, `imageColor`, `imageAlpha`.
   * - Button: `buttonEnabled`, and `buttonColor` or `buttonAlpha` followed by Base, Disabled, Pressed, Hover or Focused.
   */
  export function ParseUI(...descriptions: mod.Any[]): mod.UIWidget | undefined;

  export function DisplayCustomNotificationMessage(
    message: mod.Message,
    slot: mod.CustomNotificationSlots,
    seconds: number,
    target?: Receiver,
  ): void;
  export function ClearCustomNotificationMessage(slot: mod.CustomNotificationSlots, target?: Receiver): void;
  export function ClearAllCustomNotificationMessages(target: mod.Player): void;
  /** Shows a banner across the top of the screen for six seconds. */
  export function ShowEventGameModeMessage(message: mod.Message, target?: Receiver): void;
  export function ShowHighlightedGameModeMessage(message: mod.Message, target?: Receiver): void;
  export function ShowNotificationMessage(message: mod.Message, target?: Receiver): void;
}
