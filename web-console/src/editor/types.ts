import type { Schemas } from "../api/client";

/** Each file's text, by its path within the upload. */
export type Files = ReadonlyMap<string, string>;

export const filesOf = (list: { path: string; text: string }[]): Files =>
  new Map(list.map(({ path, text }) => [path, text]));

export type Finding = Schemas["SourceProblem"];

export const placeOf = ({ file, line, column }: Finding) => (line > 0 ? `${file}:${line}:${column}` : file);

/** Both count from 1. */
export interface Position {
  line: number;
  column: number;
}
