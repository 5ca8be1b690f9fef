import { expect, test } from "vitest";
import { layOut } from "./flames";

test("callees lie inside their caller, the costliest first", () => {
  const flames = layOut([
    { frames: ["light", "tick"], micros: 1 },
    { frames: ["other"], micros: 2 },
    { frames: ["heavy", "tick"], micros: 5 },
    { frames: ["tick"], micros: 3 },
  ]);
  expect(flames.map(({ frame, depth, start, micros }) => `${frame} ${depth} ${start}+${micros}`)).toEqual([
    "tick 0 0+9",
    "heavy 1 0+5",
    "light 1 5+1",
    "other 0 9+2",
  ]);
});
