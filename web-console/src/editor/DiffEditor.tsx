import { editor, Uri } from "monaco-editor/editor";
import { useEffect, useRef } from "react";
import { EDITOR_OPTIONS } from "./monaco";

export default function DiffEditor({ path, before, after }: { path: string; before: string; after: string }) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!host.current) return;
    const model = (side: string, text: string) =>
      editor.createModel(text, undefined, Uri.from({ scheme: side, path: `/${path}` }));
    const models = { original: model("before", before), modified: model("after", after) };
    const view = editor.createDiffEditor(host.current, {
      ...EDITOR_OPTIONS,
      readOnly: true,
      hideUnchangedRegions: { enabled: true },
      renderOverviewRuler: false,
    });
    view.setModel(models);
    view.getOriginalEditor().updateOptions({ ariaLabel: `${path}, before` });
    view.getModifiedEditor().updateOptions({ ariaLabel: `${path}, after` });
    return () => {
      view.setModel(null);
      view.dispose();
      models.original.dispose();
      models.modified.dispose();
    };
  }, [path, before, after]);
  return <div ref={host} className="editor-host" />;
}
