// Two loops for each player: one that wakes in every tick, and one that works through helpers five times a second.
const regenerated = new Map<number, number>();

async function healthOf(player: mod.Player): Promise<number> {
  return mod.GetSoldierState(player, mod.SoldierStateBool.IsAlive)
    ? mod.GetSoldierState(player, mod.SoldierStateNumber.CurrentHealth)
    : 0;
}

async function everyTick(player: mod.Player): Promise<void> {
  const id = mod.GetObjId(player);
  while (mod.IsPlayerValid(player)) {
    regenerated.set(id, (regenerated.get(id) ?? 0) + 1);
    await mod.Wait(0);
  }
}

async function nowAndThen(player: mod.Player): Promise<void> {
  while (mod.IsPlayerValid(player)) {
    regenerated.set(mod.GetObjId(player), await healthOf(player));
    await mod.Wait(0.2);
  }
}

export function OnPlayerJoinGame(player: mod.Player): void {
  void everyTick(player);
  void nowAndThen(player);
}
