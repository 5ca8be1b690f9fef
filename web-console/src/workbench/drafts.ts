import { get, update } from "idb-keyval";

/** Unsaved edits to one version: each file's new text, or null if it was deleted. */
export interface Draft {
  versionId: string;
  versionNumber: number;
  changes: [path: string, text: string | null][];
}

// IndexedDB, because one script can be larger than all of localStorage. The 1 is the format's version.
const keyOf = (experienceId: string) => `drafts.1.${experienceId}`;

const RESCUE_KEY = "tickhost.unwritten-drafts.1";

/** The newest draft of each version that IndexedDB has not confirmed yet, with its experience's id. */
const unwritten = new Map<string, [string, Draft]>();

export async function draftsOf(experienceId: string) {
  const rescued: [string, Draft][] = JSON.parse(localStorage.getItem(RESCUE_KEY) ?? "[]");
  await Promise.all(rescued.map((entry) => storeDraft(...entry)));
  localStorage.removeItem(RESCUE_KEY);
  return (await get<Draft[]>(keyOf(experienceId))) ?? [];
}

/** Replaces the draft of the same version. One with no changes is removed. */
export async function storeDraft(experienceId: string, draft: Draft) {
  const slot = `${experienceId} ${draft.versionId}`;
  unwritten.set(slot, [experienceId, draft]);
  await update<Draft[]>(keyOf(experienceId), (drafts = []) =>
    [...drafts.filter(({ versionId }) => versionId !== draft.versionId), draft].filter(
      ({ changes }) => changes.length > 0,
    ),
  );
  if (unwritten.get(slot)?.[1] === draft) unwritten.delete(slot);
}

// A closing page abandons its pending IndexedDB writes, which hold the last few keys. localStorage writes at once.
addEventListener("pagehide", () => {
  if (unwritten.size > 0) localStorage.setItem(RESCUE_KEY, JSON.stringify([...unwritten.values()]));
});
