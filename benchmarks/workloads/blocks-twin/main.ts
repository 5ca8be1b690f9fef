// The rules of ../blocks, as a creator would write them in TypeScript.
const wasOn = new Map<number, boolean>();
const beat = mod.GlobalVariable(0);
let wasEven = false;
let wasOdd = false;

export function OngoingGlobal(): void {
  const even = mod.GetVariable(beat) === 0;
  if (even && !wasEven) void flip(1);
  wasEven = even;
  const odd = mod.GetVariable(beat) === 1;
  if (odd && !wasOdd) void flip(0);
  wasOdd = odd;
}

async function flip(to: number): Promise<void> {
  await mod.Wait(0);
  mod.SetVariable(beat, to);
}

export function OngoingPlayer(player: mod.Player): void {
  const id = mod.GetObjId(player);
  const on =
    mod.GetSoldierState(player, mod.SoldierStateBool.IsAlive) &&
    mod.GetSoldierState(player, mod.SoldierStateNumber.CurrentHealth) > 50 &&
    mod.GetVariable(beat) === 1;
  if (on && !wasOn.get(id)) {
    const height = mod.YComponentOf(mod.GetSoldierState(player, mod.SoldierStateVector.GetPosition));
    mod.SetVariable(mod.ObjectVariable(player, 0), mod.GetVariable(mod.ObjectVariable(player, 0)) + height);
  }
  wasOn.set(id, on);
}
