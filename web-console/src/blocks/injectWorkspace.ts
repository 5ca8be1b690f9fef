import "./english";
import { KeyboardNavigation } from "@blockly/keyboard-navigation";
import * as Blockly from "blockly/core";
import { theme, token } from "../ui/theme";
import type { Catalogue } from "./catalogue";
import { DragOnlyTypeChecker } from "./DragOnlyTypeChecker";
import type { ShapedBlock } from "./defineBlock";
import { question } from "./question";
import { registerOwnCategories, toolboxOf } from "./toolbox";

/** Each is dark enough for white text. */
const COLORS = {
  mod: "#4b5565",
  rule: "#6d4fc4",
  control: "#a3560a",
  action: "#2560c9",
  value: "#1b7a4b",
  literal: "#0f717f",
  payload: "#a8416f",
  variable: "#b0431f",
  subroutine: "#8a3fa8",
  unknown: "#6b7280",
};

Blockly.ContextMenuItems.registerCommentOptions();
Blockly.dialog.setPrompt((title, initialName, answer) => question.set({ title, initialName, answer }));
KeyboardNavigation.registerKeyboardNavigationStyles();
KeyboardNavigation.registerFlyoutCursor();

/** Leaves keys to the keyboard plugin. The plugin's own method for this, in 3.0.5, only calls itself. */
class DeferringToolbox extends Blockly.Toolbox {
  protected override onKeyDown_() {}
}

function blocklyTheme() {
  const styles = <Style>(style: (colour: string) => Style) =>
    Object.fromEntries(Object.entries(COLORS).map(([name, colour]) => [name, style(colour)]));
  return Blockly.Theme.defineTheme(theme.get(), {
    name: theme.get(),
    blockStyles: styles((colourPrimary) => ({ colourPrimary })),
    categoryStyles: styles((colour) => ({ colour })),
    componentStyles: {
      workspaceBackgroundColour: token("surface"),
      toolboxBackgroundColour: token("surface"),
      toolboxForegroundColour: token("text"),
      flyoutBackgroundColour: token("hover"),
      flyoutForegroundColour: token("text"),
      flyoutOpacity: 1,
      scrollbarColour: token("line-strong"),
    },
    fontStyle: { family: token("sans"), size: 10, weight: "500" },
  });
}

export function injectWorkspace(host: HTMLElement, catalogue: Catalogue) {
  const workspace = Blockly.inject(host, {
    toolbox: toolboxOf(catalogue),
    theme: blocklyTheme(),
    renderer: "thrasos",
    media: "/blockly/",
    sounds: false,
    comments: true,
    collapse: true,
    disable: true,
    trashcan: false,
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { controls: true, wheel: true, startScale: 0.9, minScale: 0.1 },
    plugins: { connectionChecker: DragOnlyTypeChecker, toolbox: DeferringToolbox },
  });
  registerOwnCategories(workspace, catalogue);
  workspace.addChangeListener((event) => {
    if (!(event instanceof Blockly.Events.BlockChange) || event.element !== "field") return;
    const block = workspace.getBlockById(event.blockId ?? "") as unknown as ShapedBlock | null;
    if (!block || !event.recordUndo) return;
    // What follows from a change is undone together with it.
    Blockly.Events.setGroup(event.group);
    block.spec.fieldChanged?.(block, event.name ?? "", event.oldValue);
    Blockly.Events.setGroup(false);
  });
  const navigation = new KeyboardNavigation(workspace);
  const stopTheming = theme.subscribe(() => workspace.setTheme(blocklyTheme()));
  const resizes = new ResizeObserver(() => Blockly.svgResize(workspace));
  resizes.observe(host);
  function dispose() {
    resizes.disconnect();
    stopTheming();
    navigation.dispose();
    workspace.dispose();
  }
  return { workspace, dispose };
}
