import type { ReactNode } from "react";

/** A bar that warns as it nears its limit. The children state the same figure in words. */
export function Meter({ value, limit, children }: { value: number; limit: number; children: ReactNode }) {
  const share = limit > 0 ? Math.min(1, value / limit) : 0;
  return (
    <span className="row">
      <span className="meter" aria-hidden data-tone={share >= 1 ? "bad" : share >= 0.8 ? "warn" : "info"}>
        <span style={{ width: `${share * 100}%` }} />
      </span>
      {children}
    </span>
  );
}
