type Test = (element: mod.Any, argument: mod.Any) => boolean;

const { elements } = import.meta as unknown as { elements(array: mod.Array): mod.Any[] };

export function ConvertArray(array: mod.Array): mod.Any[] {
  // CountOf comes first so that anything but an array gets the error that it gets in the game.
  return mod.CountOf(array) > 0 ? elements(array) : [];
}

export function FilteredArray(array: mod.Array, test: (element: mod.Any) => boolean): mod.Array {
  return ConvertArray(array).reduce(
    (kept, element) => (test(element) ? mod.AppendToArray(kept, element) : kept),
    mod.EmptyArray(),
  );
}

export function IndexOfFirstTrue(array: mod.Array, test: Test, argument: mod.Any = null): number {
  return ConvertArray(array).findIndex((element) => test(element, argument));
}

export function IsTrueForAll(array: mod.Array, test: Test, argument: mod.Any = null): boolean {
  return ConvertArray(array).every((element) => test(element, argument));
}

export function IsTrueForAny(array: mod.Array, test: Test, argument: mod.Any = null): boolean {
  return IndexOfFirstTrue(array, test, argument) >= 0;
}

export function SortedArray(array: mod.Any[], compare: (left: mod.Any, right: mod.Any) => number): mod.Any[] {
  return array.slice().sort(compare);
}

export function getPlayersInTeam(team: mod.Team): mod.Player[] {
  return ConvertArray(mod.AllPlayers()).filter((player: mod.Player) => mod.Equals(mod.GetTeam(player), team));
}
