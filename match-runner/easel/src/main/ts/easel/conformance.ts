/** Nothing imports this. It fails to compile when the module and its published declarations disagree. */
import type * as declared from "easel";
import type * as implemented from "../easel";

type Extends<Narrow extends Wide, Wide> = Narrow;

export type AllThatIsDeclaredExists = Extends<typeof implemented, typeof declared>;
export type AllThatExistsIsDeclared = Extends<keyof typeof implemented, keyof typeof declared | "entries" | "sequels">;
