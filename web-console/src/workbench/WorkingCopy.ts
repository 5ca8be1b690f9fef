import { api, bodyOf } from "../api/client";
import { type Files, filesOf } from "../editor/types";
import { ofVersion, type Version } from "../experiences/experience";
import { Signal } from "../ui/Signal";
import { uploadVersion } from "../upload/uploadVersion";
import { type Draft, draftsOf, storeDraft } from "./drafts";

const STARTER: Files = new Map([
  [
    "main.ts",
    `export function OnGameModeStarted() {
  console.log("The match has started");
}

export function OnPlayerDeployed(player: mod.Player) {
  console.log(\`Player \${mod.GetObjId(player)} deployed\`);
}
`,
  ],
]);

export interface Snapshot {
  /** Absent until an experience's first save. */
  version?: Version;
  entry?: string | null;
  saved: Files;
  files: Files;
  /** Unsaved work on other versions. */
  otherDrafts: Draft[];
  /** Set if this browser could not store the edits. */
  storageError?: Error;
}

export const changedPaths = ({ saved, files }: Snapshot) =>
  [...new Set([...saved.keys(), ...files.keys()])].filter((path) => saved.get(path) !== files.get(path));

/** One version's files with the user's edits on top. Every edit is stored in the browser at once. */
export class WorkingCopy {
  readonly snapshot: Signal<Snapshot>;
  readonly #experienceId: string;

  private constructor(experienceId: string, snapshot: Snapshot) {
    this.#experienceId = experienceId;
    this.snapshot = new Signal(snapshot);
  }

  /** @param versionId empty for an experience that has no version yet */
  static async open(experienceId: string, versionId: string) {
    const target = ofVersion(experienceId, versionId);
    const [drafts, version, source] = await Promise.all([
      draftsOf(experienceId),
      versionId ? bodyOf(api.GET("/api/v1/experiences/{id}/versions/{versionId}", target)) : undefined,
      versionId ? bodyOf(api.GET("/api/v1/experiences/{id}/versions/{versionId}/files", target)) : undefined,
    ]);
    const saved = source ? filesOf(source.files) : STARTER;
    const files = withChanges(saved, drafts.find((draft) => draft.versionId === versionId)?.changes ?? []);
    const otherDrafts = drafts.filter((draft) => draft.versionId !== versionId);
    return new WorkingCopy(experienceId, { version, entry: source?.entry, saved, files, otherDrafts });
  }

  get versionId() {
    return this.snapshot.get().version?.id ?? "";
  }

  /** Writes files, or deletes those whose text is null. */
  change(...changes: Draft["changes"]) {
    this.#update({ files: withChanges(this.snapshot.get().files, changes) });
  }

  rename(path: string, newPath: string) {
    const { files, entry } = this.snapshot.get();
    if (entry === path) this.#update({ entry: newPath });
    this.change([path, null], [newPath, files.get(path) ?? ""]);
  }

  discardChanges() {
    this.#update({ files: this.snapshot.get().saved });
  }

  async forget(draft: Draft) {
    await storeDraft(this.#experienceId, { ...draft, changes: [] });
    this.#update({ otherDrafts: this.snapshot.get().otherDrafts.filter((other) => other !== draft) });
  }

  /** Gives the version that holds the present files, which is a new one only if something has changed. */
  async save(): Promise<Version> {
    const before = this.snapshot.get();
    if (before.version && changedPaths(before).length === 0) return before.version;
    const { files } = before;
    const entry = files.has(before.entry ?? "") ? before.entry : null;
    const upload = [...files].map(([path, text]) => ({ path, content: new Blob([text]) }));
    const version = await uploadVersion(this.#experienceId, upload, { entry });
    // What was typed during the upload stays, as a draft of the new version.
    this.#update({ version, saved: files });
    this.#store({ ...before, files: before.saved });
    return version;
  }

  #update(change: Partial<Snapshot>) {
    this.snapshot.set({ ...this.snapshot.get(), ...change });
    this.#store(this.snapshot.get());
  }

  #store(snapshot: Snapshot) {
    storeDraft(this.#experienceId, {
      versionId: snapshot.version?.id ?? "",
      versionNumber: snapshot.version?.number ?? 0,
      changes: changedPaths(snapshot).map((path) => [path, snapshot.files.get(path) ?? null]),
    }).catch((storageError) => this.snapshot.set({ ...this.snapshot.get(), storageError }));
  }
}

function withChanges(files: Files, changes: Draft["changes"]): Files {
  const result = new Map(files);
  for (const [path, text] of changes) {
    if (text === null) result.delete(path);
    else result.set(path, text);
  }
  return result;
}
