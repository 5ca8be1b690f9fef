import { useOutletContext } from "react-router";
import type { Schemas } from "../api/client";
import { Badge } from "../ui/Badge";
import { capitalized } from "../ui/format";

export type Experience = Schemas["ExperienceView"];
export type Version = Schemas["VersionView"];

/** For the tabs of the experience page. */
export const useExperience = () => useOutletContext<Experience>();

export const ofVersion = (id: string, versionId: string) => ({ params: { path: { id, versionId } } });

/** A version never changes, so it is fetched once. */
export const IMMUTABLE = { staleTime: "static" } as const;

export function ExperienceBadges({ experience }: { experience: Experience }) {
  return (
    <>
      {experience.profile && <Badge>{capitalized(experience.profile)}</Badge>}
      {experience.sixtyHzGranted && <Badge tone="info">60 Hz</Badge>}
      {experience.suspendedReason && <Badge tone="bad">Suspended</Badge>}
    </>
  );
}
