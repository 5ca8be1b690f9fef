// The helper library that Portal scripts import as "modlib". Its declarations are in modlib.d.ts.
import * as modlib from "./modlib";

export * from "./modlib/arrays";
export * from "./modlib/conditions";
export * from "./modlib/logic";
export * from "./modlib/notifications";
export { ParseUI } from "./modlib/parse-ui";

// The game drops the import line and supplies the name itself, so some scripts leave the line out.
Object.assign(globalThis, { modlib });
