import { get, update } from "idb-keyval";

/** Unsaved edits to one version: each file's new text, or null if it was deleted. */
export interface Draft {
  versionId: string;
  versionNumber: number;
  changes: [path: string, text: string | null][];
}

// IndexedDB, because one script can be larger than all of localStorage. The 1 is the format's version.
const keyOf = (experienceId: string) => `drafts.1.${experienceId}`;

export const draftsOf = async (experienceId: string) => (await get<Draft[]>(keyOf(experienceId))) ?? [];

/** Replaces the draft of the same version. One with no changes is removed. */
export function storeDraft(experienceId: string, draft: Draft) {
  return update<Draft[]>(keyOf(experienceId), (drafts = []) =>
    [...drafts.filter(({ versionId }) => versionId !== draft.versionId), draft].filter(
      ({ changes }) => changes.length > 0,
    ),
  );
}
