import { Events, serialization, type Workspace } from "blockly/core";
import { defineUnknownBlocks } from "./apiBlocks";
import { blockTypes, readWorkspace, writeWorkspace } from "./workspaceFile";

/** Loading is not an edit: it raises no events, and cannot be undone. */
export function loadText(workspace: Workspace, text: string) {
  const state = readWorkspace(text);
  defineUnknownBlocks(blockTypes(state));
  Events.disable();
  try {
    serialization.workspaces.load(state, workspace);
  } finally {
    Events.enable();
  }
  workspace.clearUndo();
}

export const saveText = (workspace: Workspace, loadedText: string) =>
  writeWorkspace(loadedText, serialization.workspaces.save(workspace));
