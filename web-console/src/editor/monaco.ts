// Monaco's main entry brings eighty languages; the workbench edits two. The TypeScript feature brings the editor's own
// features (completion, hover, find, folding, the diff view) with it.
import { editor, Uri } from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import "monaco-editor/features/register.all";
import "monaco-editor/languages/definitions/javascript/register";
import "monaco-editor/languages/definitions/typescript/register";
import JsonWorker from "monaco-editor/languages/features/json/json.worker?worker";
import "monaco-editor/languages/features/json/register";
import TypeScriptWorker from "monaco-editor/languages/features/typescript/ts.worker?worker";
import { theme, token } from "../ui/theme";

self.MonacoEnvironment = {
  getWorker(_id, label) {
    if (label === "typescript" || label === "javascript") return new TypeScriptWorker();
    return label === "json" ? new JsonWorker() : new EditorWorker();
  },
};

function applyTheme() {
  const dark = theme.get() === "dark";
  editor.defineTheme("tickhost", {
    base: dark ? "vs-dark" : "vs",
    inherit: true,
    // Monaco's own comments, numbers and types fall short of the console's contrast.
    rules: [
      { token: "comment", foreground: token("muted") },
      { token: "number", foreground: token("warn") },
      { token: "keyword", foreground: token("accent") },
      { token: "type", foreground: dark ? "5fd0c5" : "0b6b6b" },
      { token: "string", foreground: token("good") },
    ],
    colors: {
      "editor.background": token("surface"),
      "editorWidget.background": token("sunken"),
      "editorWidget.border": token("line-strong"),
      "editor.foreground": token("text"),
      "editor.lineHighlightBackground": token("sunken"),
      "editorLineNumber.foreground": token("muted"),
      "editorLineNumber.activeForeground": token("text"),
      "diffEditor.insertedLineBackground": token("good-wash"),
      "diffEditor.removedLineBackground": token("bad-wash"),
      "diffEditor.insertedTextBackground": `${token("good")}18`,
      "diffEditor.removedTextBackground": `${token("bad")}18`,
    },
  });
  editor.setTheme("tickhost");
}
theme.subscribe(applyTheme);
applyTheme();

export const EDITOR_OPTIONS = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontFamily: token("mono"),
  fontSize: 12.5,
  lineHeight: 20,
  minimap: { enabled: false },
  padding: { top: 8 },
  suggest: { showInlineDetails: false },
  scrollBeyondLastLine: false,
  "bracketPairColorization.enabled": false,
} satisfies editor.IEditorOptions & Record<string, unknown>;

/** Files are named as they are in the upload, so that relative imports resolve between them. */
export const uriOf = (path: string) => Uri.file(`/${path}`);
export const pathOf = (uri: Uri) => uri.path.slice(1);
