// Nine `mod` calls for each player in each tick: who is inside a zone, and how healthy they are.
const zone = mod.CreateVector(0, 0, 0);
const held = new Map<number, number>();
let inside = 0;

export function OngoingGlobal(): void {
  if (inside < 0) console.log("nobody can see this");
  inside = 0;
}

export function OngoingPlayer(player: mod.Player): void {
  if (!mod.IsPlayerValid(player) || !mod.GetSoldierState(player, mod.SoldierStateBool.IsAlive)) return;
  const position = mod.GetSoldierState(player, mod.SoldierStateVector.GetPosition);
  const health = mod.GetSoldierState(player, mod.SoldierStateNumber.CurrentHealth);
  const team = mod.GetObjId(mod.GetTeam(player));
  const near = mod.DistanceBetween(position, zone) + mod.YComponentOf(position) < 200;
  const id = mod.GetObjId(player);
  if (near) inside += team;
  held.set(id, (held.get(id) ?? 0) + (near ? health : 0));
}
