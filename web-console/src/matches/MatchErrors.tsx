import { CircleCheck } from "lucide-react";
import { Badge } from "../ui/Badge";
import { count } from "../ui/format";
import { useSignal } from "../ui/Signal";
import { Empty } from "../ui/States";
import type { MatchFeed } from "./MatchFeed";
import { Stack } from "./Stack";

export function ErrorCount({ feed }: { feed: MatchFeed }) {
  const groups = useSignal(feed.errors);
  const tone = groups.some(({ level }) => level === "error") ? "bad" : "warn";
  return groups.length > 0 && <Badge tone={tone}>{count(groups.length)}</Badge>;
}

/** Each distinct error once: uncaught ones first, then in the order that they first happened. */
export function MatchErrors({ feed }: { feed: MatchFeed }) {
  const match = useSignal(feed.match);
  const groups = useSignal(feed.errors).toSorted((a, b) => a.level.localeCompare(b.level) || a.id - b.id);
  if (groups.length === 0) {
    return (
      <Empty icon={CircleCheck} title="No errors">
        Errors are grouped here by where they were thrown, with a link to each line or block.
      </Empty>
    );
  }
  return (
    <ul className="plain-list error-groups" aria-label="Errors">
      {groups.map((group) => (
        <li key={group.id}>
          <div>
            <pre className="toned" data-tone={group.level === "error" ? "bad" : "warn"}>
              {group.message}
            </pre>
            <Stack match={match} frames={group.stack} />
          </div>
          <div className="error-tally">
            <strong>{group.count === 1 ? "Once" : `${count(group.count)} times`}</strong>
            <div className="muted">
              {group.firstTick === group.lastTick
                ? `tick ${count(group.firstTick)}`
                : `ticks ${count(group.firstTick)} to ${count(group.lastTick)}`}
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}
