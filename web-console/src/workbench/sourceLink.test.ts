import { expect, test } from "vitest";
import { placeOfFrame } from "./sourceLink";

test.each([
  ["score (main.ts:9:11)", { file: "main.ts", line: 9, column: 11 }],
  ["main.ts:1:2", { file: "main.ts", line: 1, column: 2 }],
  ["get x (Final (WIP)/my script.ts:3:4)", { file: "Final (WIP)/my script.ts", line: 3, column: 4 }],
  ["Final (WIP)/my script.ts:3:4", { file: "Final (WIP)/my script.ts", line: 3, column: 4 }],
  ["Greet (block all) (block )a(:1:2)", { block: ")a(:1:2" }],
  ["forEach (native)", undefined],
])("the frame %s names its place", (frame, place) => {
  expect(placeOfFrame(frame)).toEqual(place);
});
