import { Link } from "react-router";
import { Badge } from "../ui/Badge";
import { Banner } from "../ui/Banner";
import { capitalized } from "../ui/format";
import type { Tone } from "../ui/tone";
import type { Match } from "./MatchFeed";

export const VERDICT_TONES: Record<Match["verdict"], Tone> = {
  lost: "bad",
  disabled: "bad",
  throttled: "warn",
  strained: "warn",
  healthy: "good",
};
const STATE_TONES: Record<Match["state"], Tone> = {
  queued: "info",
  running: "good",
  sleeping: "info",
  ended: "neutral",
  lost: "bad",
};

export function VerdictBadge({ verdict }: { verdict: Match["verdict"] }) {
  return (
    <Badge dot tone={VERDICT_TONES[verdict]}>
      {capitalized(verdict)}
    </Badge>
  );
}

/** A match's state, and its verdict where that says something more. */
export function MatchBadges({ match: { state, verdict, qualifying } }: { match: Match }) {
  return (
    <span className="row">
      <Badge dot tone={STATE_TONES[state]}>
        {capitalized(state)}
      </Badge>
      {verdict !== "healthy" && verdict !== "lost" && (
        <Badge tone={VERDICT_TONES[verdict]}>{capitalized(verdict)}</Badge>
      )}
      {qualifying && <Badge>60 Hz trial</Badge>}
    </span>
  );
}

const DISABLED_TITLES: Record<string, string> = {
  time: "The script was disabled: it ran out of time",
  memory: "The script was disabled: it used too much memory",
};

/** Says in plain words what went wrong with a match, if anything did. */
export function MatchBanners({ match }: { match: Match }) {
  const log = <Link to={`/matches/${match.id}/log?level=warn`}>See the log</Link>;
  return (
    <>
      {match.state === "lost" && (
        <Banner tone="bad" title="This match was lost">
          {match.reason}
        </Banner>
      )}
      {match.state === "queued" && match.reason && (
        <Banner tone="info" title="This match is waiting for a runner">
          {match.reason}
        </Banner>
      )}
      {match.script === "disabled" && (
        <Banner tone="bad" title={DISABLED_TITLES[match.disabledFor ?? ""] ?? "The script was disabled"}>
          <p>
            {match.disabledReason} {log}
          </p>
        </Banner>
      )}
      {match.throttledReason && (
        <Banner tone="warn" title="This match dropped from 60 Hz to 30 Hz">
          <p>
            {match.throttledReason} {log}
          </p>
        </Banner>
      )}
    </>
  );
}
