import { expect, test } from "vitest";
import { FilteredLog, LogBuffer, type LogLine, MAX_LINES } from "./LogBuffer";

const ALL = { level: "", source: "", search: "" };

const line = (seq: number, rest: Partial<LogLine> = {}): LogLine => ({
  seq,
  tick: seq,
  stage: "pre",
  level: "info",
  source: "script",
  message: `line ${seq}`,
  stack: [],
  ...rest,
});

function bufferOf(...lines: LogLine[]) {
  const buffer = new LogBuffer();
  for (const each of lines) buffer.add(each);
  return buffer;
}

const seqs = (lines: readonly LogLine[]) => lines.map(({ seq }) => seq);

test("a line that arrives twice is kept once", () => {
  expect(seqs(bufferOf(line(1), line(2), line(2), line(1), line(3)).lines)).toEqual([1, 2, 3]);
});

test("a level shows itself and what is worse", () => {
  const buffer = bufferOf(line(1), line(2, { level: "warn" }), line(3, { level: "error", source: "engine" }));
  expect(seqs(new FilteredLog(buffer, { ...ALL, level: "warn" }).upTo(3))).toEqual([2, 3]);
  expect(seqs(new FilteredLog(buffer, { ...ALL, level: "warn", source: "script" }).upTo(3))).toEqual([2]);
});

test("a search is literal and ignores letter case", () => {
  const buffer = bufferOf(line(1, { message: "ÉTÉ a[0].*(" }), line(2, { message: "été a0" }));
  expect(seqs(new FilteredLog(buffer, { ...ALL, search: "été A[0].*(" }).upTo(2))).toEqual([1]);
});

test("a full buffer drops its oldest lines, but not from under a paused reader", () => {
  const buffer = bufferOf(line(1), line(2));
  const view = new FilteredLog(buffer, ALL);
  view.upTo(2);
  for (let seq = 3; seq <= MAX_LINES + 1; seq++) buffer.add(line(seq));
  expect(seqs(view.upTo(2))).toEqual([1, 2]);
  const resumed = view.upTo(buffer.cursor);
  expect(resumed.length).toBeLessThanOrEqual(MAX_LINES);
  expect(resumed[0].seq + resumed.length - 1).toBe(MAX_LINES + 1);
});
