import type { Tone } from "../ui/tone";

const WIDTH = 120;
const HEIGHT = 24;

/** The shape of a recent series, from zero up to its own peak or to `floor`, whichever is higher. */
export function Sparkline({ values, floor, tone }: { values: readonly number[]; floor: number; tone: Tone }) {
  if (values.length < 2) return null;
  const top = Math.max(floor, ...values) || 1;
  const points = values
    .map((value, index) => `${(index / (values.length - 1)) * WIDTH},${HEIGHT - 1 - (value / top) * (HEIGHT - 3)}`)
    .join(" ");
  return (
    <svg width={WIDTH} height={HEIGHT} data-tone={tone} aria-hidden="true" style={{ display: "block", flex: "none" }}>
      <polygon points={`0,${HEIGHT} ${points} ${WIDTH},${HEIGHT}`} fill="var(--wash)" />
      <polyline points={points} fill="none" stroke="var(--tone)" strokeWidth="1.25" strokeLinejoin="round" />
    </svg>
  );
}
