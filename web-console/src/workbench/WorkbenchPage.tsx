import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "react-router";
import { useExperience } from "../experiences/experience";
import { Loaded } from "../ui/States";
import { Workbench } from "./Workbench";
import { WorkingCopy } from "./WorkingCopy";
import "./workbench.css";

/** Opens the version that the address names, or else the one that was live when the editor opened. */
export default function WorkbenchPage() {
  const experience = useExperience();
  const [liveAtFirst] = useState(experience.liveVersionId ?? "");
  const wanted = useSearchParams()[0].get("version") ?? liveAtFirst;
  const opening = useMutation({ mutationFn: (versionId: string) => WorkingCopy.open(experience.id, versionId) });
  // A save moves the open copy on to its new version and then names that in the address, which must reload nothing.
  const open = useEffectEvent(
    (versionId: string) => opening.data?.versionId === versionId || opening.mutate(versionId),
  );
  useEffect(() => void open(wanted), [wanted]);
  return (
    <Loaded query={{ data: opening.data, error: opening.error, refetch: () => opening.mutate(wanted) }}>
      {(copy) => <Workbench key={opening.submittedAt} copy={copy} />}
    </Loaded>
  );
}
