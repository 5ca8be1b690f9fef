/** What a colour means. `data-tone` turns it into the `--tone` and `--wash` variables. */
export type Tone = "neutral" | "info" | "good" | "warn" | "bad";
