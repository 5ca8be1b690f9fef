import { ParseUI } from "./parse-ui";
import { type Receiver, to } from "./receiver";

const BANNER_SECONDS = 6;

export function DisplayCustomNotificationMessage(
  message: mod.Message,
  slot: mod.CustomNotificationSlots,
  seconds: number,
  target?: Receiver,
): void {
  mod.DisplayCustomNotificationMessage(message, slot, seconds, ...to(target));
}

export function ClearCustomNotificationMessage(slot: mod.CustomNotificationSlots, target?: Receiver): void {
  mod.ClearCustomNotificationMessage(slot, ...to(target));
}

export function ClearAllCustomNotificationMessages(target: mod.Player): void {
  mod.ClearAllCustomNotificationMessages(target);
}

export function ShowHighlightedGameModeMessage(message: mod.Message, target?: Receiver): void {
  mod.DisplayHighlightedWorldLogMessage(message, ...to(target));
}

export function ShowNotificationMessage(message: mod.Message, target?: Receiver): void {
  mod.DisplayNotificationMessage(message, ...to(target));
}

export function ShowEventGameModeMessage(message: mod.Message, target?: Receiver): void {
  const banner = ParseUI({
    type: "Text",
    name: "GameModeMessage",
    size: [1920, 80],
    anchor: mod.UIAnchor.TopCenter,
    bgFill: mod.UIBgFill.Blur,
    textLabel: message,
    textSize: 30,
    textAnchor: mod.UIAnchor.Center,
    playerId: target,
  });
  void mod.Wait(BANNER_SECONDS).then(() => mod.DeleteUIWidget(banner));
}
