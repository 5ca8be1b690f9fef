/** A place in an experience's source: a line of a file, or a block. */
export type SourcePlace = { file: string; line: number; column: number } | { block: string };

/** The editor, opened on one version at one place, with one match's log beside it. */
export function editorLink(experienceId: string, params: { version?: string; match?: string } & Partial<SourcePlace>) {
  const query = new URLSearchParams(Object.entries(params).map(([name, value]) => [name, String(value)]));
  return `/experiences/${experienceId}/editor?${query}`;
}

/** Reads a stack frame: "score (main.ts:9:11)", "main.ts:9:11" or "Rule name (block ID)". */
export function placeOfFrame(frame: string): SourcePlace | undefined {
  // A block's id may hold any punctuation, but no space.
  const block = / \(block (\S+)\)$/.exec(frame);
  if (block) return { block: block[1] };
  const line = /^.*? \((.+):(\d+):(\d+)\)$/.exec(frame) ?? /^(.+):(\d+):(\d+)$/.exec(frame);
  return line ? { file: line[1], line: Number(line[2]), column: Number(line[3]) } : undefined;
}
