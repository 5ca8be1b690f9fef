// The two ways to host a script on Node. Each gives a function that calls into the guest and then drains continuations.
import { createContext, Script } from "node:vm";

export type Enter = (argument?: number) => number;
export type Sandbox = (entryPoint: string) => Enter;

/** What is used of isolated-vm. Declared here, so that checking types needs no C++ build. */
interface Reference {
  getSync(name: string, options: { reference: true }): Reference;
  applySync(self: undefined, parameters: unknown[]): number;
}
type Isolate = new (options: {
  memoryLimit: number;
}) => {
  createContextSync(): { evalSync(source: string, options: { reference: true }): Reference };
};

/** The source's value is the guest's entry points. */
export const SANDBOXES: Record<string, (source: string) => Sandbox> = {
  vm(source) {
    const context = createContext({}, { microtaskMode: "afterEvaluate" });
    const guest = new Script(source).runInContext(context);
    const drain = new Script("");
    return (name) => (argument) => {
      const result = guest[name](argument);
      drain.runInContext(context);
      return result;
    };
  },

  "isolated-vm"(source) {
    const { Isolate }: { Isolate: Isolate } = require("isolated-vm");
    const context = new Isolate({ memoryLimit: 64 }).createContextSync();
    const guest = context.evalSync(source, { reference: true });
    return (name) => {
      const entry = guest.getSync(name, { reference: true });
      return (argument) => entry.applySync(undefined, [argument]);
    };
  },
};
