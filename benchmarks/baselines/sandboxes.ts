// The two ways to host a script on Node. Each gives a function that calls into the guest and then drains continuations.
import { createContext, Script } from "node:vm";
import type IsolatedVm from "isolated-vm";

export type Enter = (argument?: number) => number;
export type Sandbox = (entryPoint: string) => Enter;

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
    const { Isolate }: typeof IsolatedVm = require("isolated-vm");
    const context = new Isolate({ memoryLimit: 64 }).createContextSync();
    const guest = context.evalSync(source, { reference: true });
    return (name) => {
      const entry = guest.getSync(name, { reference: true });
      return (argument) => entry.applySync(undefined, [argument]);
    };
  },
};
