import { Link } from "react-router";
import { useExperience } from "../experiences/experience";
import { Banner } from "../ui/Banner";
import { FormDialog } from "../ui/Dialog";
import { useSignal } from "../ui/Signal";
import { editorLink } from "./sourceLink";
import type { WorkingCopy } from "./WorkingCopy";

export function DraftNotices({ copy }: { copy: WorkingCopy }) {
  const experience = useExperience();
  const { otherDrafts, storageError } = useSignal(copy.snapshot);
  return (
    <>
      {storageError && (
        <Banner tone="warn" title="This browser cannot store your edits, so a reload would lose them">
          {storageError.message}
        </Banner>
      )}
      {otherDrafts.map((draft) => (
        <Banner key={draft.versionId} tone="info">
          <div className="row">
            You also have unsaved work{" "}
            {draft.versionId ? `on version ${draft.versionNumber}` : "from before the first version"}.
            <Link className="button small push" to={editorLink(experience.id, { version: draft.versionId })}>
              Open it
            </Link>
            <FormDialog
              title="Discard that work?"
              opener={{ small: true, children: "Discard it" }}
              submitLabel="Discard"
              destructive
              onSubmit={() => copy.forget(draft)}
            >
              <p>The edits to {draft.changes.map(([path]) => path).join(", ")} are lost for good.</p>
            </FormDialog>
          </div>
        </Banner>
      ))}
    </>
  );
}
