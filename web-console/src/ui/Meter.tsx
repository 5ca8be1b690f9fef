import type { ReactNode } from "react";

interface MeterProps {
  value: number;
  limit: number;
  /** For a share of a whole, where nearing the end is no warning. */
  calm?: boolean;
  children: ReactNode;
}

/** A bar that warns as it nears its limit. The children state the same figure in words. */
export function Meter({ value, limit, calm, children }: MeterProps) {
  const share = limit > 0 ? Math.min(1, value / limit) : 0;
  return (
    <span className="row">
      <span className="meter" aria-hidden data-tone={calm || share < 0.8 ? "info" : share < 1 ? "warn" : "bad"}>
        <span style={{ width: `${share * 100}%` }} />
      </span>
      {children}
    </span>
  );
}
