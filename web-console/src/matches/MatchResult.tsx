import { Trophy } from "lucide-react";
import { Badge } from "../ui/Badge";
import { Card } from "../ui/Card";
import { clock, count } from "../ui/format";
import { useSignal } from "../ui/Signal";
import { Empty } from "../ui/States";
import { Stat, Stats } from "../ui/Stats";
import { Table } from "../ui/Table";
import { MatchErrors } from "./MatchErrors";
import type { Match, MatchFeed } from "./MatchFeed";

/** A Portal match's scores are its teams'; an Easel game's are its players'. */
const sideName = ({ profile }: Match, key: string) => (profile === "portal" ? `Team ${key}` : key);

export function secondsPlayed({ startedAt, endedAt }: Match) {
  return startedAt ? ((endedAt ? Date.parse(endedAt) : Date.now()) - Date.parse(startedAt)) / 1000 : 0;
}

export function MatchResult({ feed }: { feed: MatchFeed }) {
  const match = useSignal(feed.match);
  return (
    <>
      <Stats>
        <Stat
          label="Winner"
          value={match.winner ? sideName(match, match.winner) : "None"}
          note={match.state === "ended" ? (match.reason ?? undefined) : undefined}
        />
        <Stat label="Length" value={clock(secondsPlayed(match))} note={`${count(match.tick)} ticks`} />
        <Stat label="Log lines" value={count(match.logLines)} />
        <Stat label="Seed" value={String(match.seed)} note={match.map ?? undefined} />
      </Stats>
      <div className="columns">
        <Card title="Scores">
          <Table
            label="Scores"
            rows={Object.entries(match.scores).sort(([, a], [, b]) => b - a)}
            rowKey={([side]) => side}
            empty={<Empty icon={Trophy} title="Nobody scored" />}
            columns={[
              {
                title: match.profile === "portal" ? "Team" : "Player",
                cell: ([side]) => (
                  <span className="row">
                    {sideName(match, side)}
                    {side === match.winner && <Badge tone="good">Winner</Badge>}
                  </span>
                ),
              },
              { title: "Score", kind: "end", cell: ([, score]) => count(score) },
            ]}
          />
        </Card>
        <Card title="Errors">
          <MatchErrors feed={feed} />
        </Card>
      </div>
    </>
  );
}
