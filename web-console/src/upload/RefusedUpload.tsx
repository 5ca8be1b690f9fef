import { useQuery } from "@tanstack/react-query";
import { type Finding, placeOf } from "../editor/types";
import { plural } from "../ui/format";
import { sourceOf } from "./sourceOf";
import type { UploadFile } from "./uploadVersion";

const MAX_SHOWN = 20;
/** A minified file is one long line, of which only the neighbourhood of the problem helps. */
const COLUMNS_AROUND = 70;

/** Each problem of a refused upload, under the line that it is about. */
export default function RefusedUpload({ problems, files }: { problems: Finding[]; files: UploadFile[] }) {
  return (
    <ul className="plain-list upload-problems" aria-label="Problems">
      {problems.slice(0, MAX_SHOWN).map((problem) => (
        <li key={placeOf(problem) + problem.message} data-tone={problem.severity === "error" ? "bad" : "warn"}>
          <code className="muted">{placeOf(problem)}</code> <span className="toned">{problem.message}</span>
          {problem.line > 0 && <Excerpt problem={problem} files={files} />}
        </li>
      ))}
      {problems.length > MAX_SHOWN && (
        <li className="muted">And {plural(problems.length - MAX_SHOWN, "more problem")}.</li>
      )}
    </ul>
  );
}

function Excerpt({ problem: { file, line, column }, files }: { problem: Finding; files: UploadFile[] }) {
  const { data: lines } = useQuery({
    queryKey: ["refused source", file],
    queryFn: async () => (await sourceOf(file, files))?.split(/\r\n?|\n/) ?? [],
    gcTime: 0,
  });
  const text = lines?.[line - 1];
  if (text === undefined) return null;
  const at = Math.max(0, column - 1);
  return (
    <pre>
      <span className="muted">{`${line} │ `}</span>
      {text.slice(Math.max(0, at - COLUMNS_AROUND), at)}
      <mark>{text[at] ?? " "}</mark>
      {text.slice(at + 1, at + COLUMNS_AROUND)}
    </pre>
  );
}
