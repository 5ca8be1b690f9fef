import { relativeTime } from "./format";

export function Time({ at, otherwise = "–" }: { at: string | null | undefined; otherwise?: string }) {
  if (!at) return <span className="muted">{otherwise}</span>;
  return (
    <time className="muted" dateTime={at} title={new Date(at).toLocaleString()}>
      {relativeTime(at, Date.now())}
    </time>
  );
}
