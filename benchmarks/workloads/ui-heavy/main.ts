// A panel of four widgets for each player, found by name and updated in every tick, as many public modes do.
const at = (x: number, y: number): mod.Vector => mod.CreateVector(x, y, 0);
const find = (name: string, id: number): mod.UIWidget => mod.FindUIWidgetWithName(`${name}${id}`);
const panels = new Set<number>();
let ticks = 0;

export function OnPlayerJoinGame(player: mod.Player): void {
  const id = mod.GetObjId(player);
  mod.AddUIContainer(`panel${id}`, at(20, 20), at(200, 80), mod.UIAnchor.TopLeft, player);
  mod.AddUIContainer(`bar${id}`, at(20, 100), at(200, 8), mod.UIAnchor.TopLeft, player);
  mod.AddUIText(`score${id}`, at(20, 20), at(200, 40), mod.UIAnchor.TopLeft, mod.Message(0), player);
  mod.AddUIText(`clock${id}`, at(20, 60), at(200, 40), mod.UIAnchor.TopLeft, mod.Message(0), player);
  panels.add(id);
}

export function OngoingGlobal(): void {
  ticks++;
}

export function OngoingPlayer(player: mod.Player): void {
  const id = mod.GetObjId(player);
  if (!panels.has(id)) return;
  mod.SetUITextLabel(find("score", id), mod.Message(ticks + id));
  mod.SetUIWidgetSize(find("bar", id), at(ticks % 200, 8));
  mod.SetUIWidgetVisible(find("clock", id), ticks % 60 < 30);
}
