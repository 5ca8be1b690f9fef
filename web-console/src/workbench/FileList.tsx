import { Blocks, Braces, FileCode } from "lucide-react";

const MARKS = { added: ["A", "good"], changed: ["M", "warn"], removed: ["D", "bad"] };

interface FileListProps {
  paths: string[];
  current: string;
  workspacePath?: string;
  markOf: (path: string) => keyof typeof MARKS | undefined;
  onOpen: (path: string) => void;
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
const isPackage = (path: string) => path.includes("node_modules/");

/** Files under their folders' names, with the creator's own before those of packages. */
export function FileList({ paths, current, workspacePath, markOf, onOpen }: FileListProps) {
  const sorted = paths.toSorted(
    (a, b) =>
      Number(isPackage(a)) - Number(isPackage(b)) || folderOf(a).localeCompare(folderOf(b)) || a.localeCompare(b),
  );
  return (
    <ul className="plain-list file-list" aria-label="Files">
      {sorted.map((path, index) => {
        const folder = folderOf(path);
        const mark = markOf(path);
        return (
          <li key={path}>
            {folder !== folderOf(sorted[index - 1] ?? "") && <div className="clip muted file-folder">{folder}</div>}
            <button
              type="button"
              className="row"
              title={path}
              aria-current={path === current}
              onClick={() => onOpen(path)}
            >
              {path === workspacePath ? <Blocks /> : /\.json$/i.test(path) ? <Braces /> : <FileCode />}
              <span className="clip">{path.slice(folder.length)}</span>
              {mark && (
                <span className="toned push" role="img" aria-label={mark} data-tone={MARKS[mark][1]}>
                  {MARKS[mark][0]}
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
