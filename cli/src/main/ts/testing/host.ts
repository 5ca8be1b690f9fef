/** The functions of `TestFunctions.java`. Those that give a string of JSON say so in their names. */
interface Host {
  register(name: string, optionsJson: string, body: () => unknown): void;
  finished(): void;
  step(ticks: number): void;
  wait(seconds: number): void;
  statusJson(): string;
  sceneJson(user: string, keyPrefix: string): string;
  logJson(): string;
  count(event: string): number;
  events(name: string): [string, number, string, unknown[]][];
  join(user: string, team?: number): object | undefined;
  leave(user: string): void;
  act(user: string, action: string, numbersJson: string, text: string): void;
  simulatePlayers(count: number): void;
  kill(victim: object, killer: object): void;
  describe(value: unknown): string | undefined;
}

declare global {
  /** The little of Portal's API that the library uses. An Easel test has no `mod`. */
  const mod: {
    Equals(a: unknown, b: unknown): boolean;
    GetObjId(object: object): number;
    GetObjectPosition(object: object): object;
    IsType(value: unknown, type: unknown): boolean;
    Types: { Vector: unknown };
    CreateVector(x: number, y: number, z: number): object;
    XComponentOf(vector: object): number;
    YComponentOf(vector: object): number;
    ZComponentOf(vector: object): number;
    Teleport(player: object, destination: object, orientation: number): void;
  };
}

export const host = import.meta as unknown as Host;

export const isPortal = (): boolean => typeof mod !== "undefined";

export function scene<Item>(user: string, keyPrefix: string): Item[] {
  return JSON.parse(host.sceneJson(user, keyPrefix));
}

/** Whether it is a value of `mod`, which has no properties to compare or to print. */
export const isOpaque = (value: unknown): boolean =>
  typeof value === "object" && value !== null && host.describe(value) !== undefined;

export function fail(message: string): never {
  throw Object.assign(new Error(message), { name: "AssertionError" });
}
