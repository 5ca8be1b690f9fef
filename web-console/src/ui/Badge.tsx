import type { ReactNode } from "react";
import type { Tone } from "./tone";

export function Badge({ tone = "neutral", dot, children }: { tone?: Tone; dot?: boolean; children: ReactNode }) {
  return (
    <span className={dot ? "badge dotted" : "badge"} data-tone={tone}>
      {children}
    </span>
  );
}
