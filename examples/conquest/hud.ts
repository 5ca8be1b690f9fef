import { ParseUI } from "modlib";

/** By team: neutral, 1 and 2. */
const COLORS = [mod.CreateVector(0.4, 0.4, 0.4), mod.CreateVector(0.2, 0.5, 1), mod.CreateVector(1, 0.35, 0.25)];

function tile(name: string, x: number, width: number, team: number, textLabel: mod.Message) {
  return {
    type: "Text",
    name,
    anchor: mod.UIAnchor.TopCenter,
    position: [x, 40],
    size: [width, 56],
    bgColor: COLORS[team],
    bgAlpha: 0.8,
    textLabel,
    textSize: 32,
    textAnchor: mod.UIAnchor.Center,
  };
}

export function buildHud(flagCount: number): void {
  ParseUI(tile("tickets1", -200, 140, 1, mod.Message(0)), tile("tickets2", 200, 140, 2, mod.Message(0)));
  for (let flag = 0; flag < flagCount; flag++) {
    ParseUI(tile(`flag${flag}`, (flag - (flagCount - 1) / 2) * 64, 56, 0, mod.Message(mod.stringkeys.flags[flag])));
  }
}

export function showTickets(team: number, tickets: number): void {
  mod.SetUITextLabel(mod.FindUIWidgetWithName(`tickets${team}`), mod.Message(tickets));
}

export function showFlagOwner(flag: number, team: number): void {
  mod.SetUIWidgetBgColor(mod.FindUIWidgetWithName(`flag${flag}`), COLORS[team]);
}
