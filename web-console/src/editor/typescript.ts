import {
  javascriptDefaults,
  ModuleKind,
  ModuleResolutionKind,
  ScriptTarget,
  typescriptDefaults,
} from "monaco-editor/languages/features/typescript/register";
import { useEffect } from "react";
import type { Files } from "./types";

const LANGUAGES = [typescriptDefaults, javascriptDefaults];
/** TypeScript's `ModuleDetectionKind.Force`, which Monaco does not name: a script is a module even without an export. */
const EVERY_FILE_IS_A_MODULE = 3;

for (const language of LANGUAGES) {
  language.setEagerModelSync(true);
  language.setCompilerOptions({
    strict: true,
    target: ScriptTarget.ESNext,
    // Scripts have no DOM and no timers, so the editor must not offer them.
    lib: ["lib.es2023.d.ts"],
    module: ModuleKind.ESNext,
    moduleResolution: ModuleResolutionKind.NodeJs,
    moduleDetection: EVERY_FILE_IS_A_MODULE,
    allowImportingTsExtensions: true,
    allowNonTsExtensions: true,
    allowJs: true,
    noEmit: true,
  });
}

export function useDeclarations(declarations: Files) {
  useEffect(() => {
    const libraries = [...declarations].map(([path, content]) => ({ content, filePath: `file:///.api/${path}` }));
    for (const language of LANGUAGES) language.setExtraLibs(libraries);
  }, [declarations]);
}
