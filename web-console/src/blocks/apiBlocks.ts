import { Blocks, FieldLabelSerializable } from "blockly/core";
import { type ApiFunction, type Catalogue, callsOf, objectTypesOf, payloadsOf } from "./catalogue";
import { defineBlock, inputsWithout, reshape, type ShapedBlock, type Slot } from "./defineBlock";
import { OpenDropdown } from "./fields";
import { defineLanguageBlocks } from "./languageBlocks";
import { defineSubroutineBlocks } from "./subroutineBlocks";
import type { Role, Shape } from "./workspaceFile";

/** Blocks spell the three primitive types with a capital. */
const PRIMITIVES: Record<string, string> = { number: "Number", boolean: "Boolean", string: "String" };

export const isAction = ({ overloads }: ApiFunction) =>
  overloads.every(({ returns }) => returns === "void" || returns.startsWith("Promise"));

const valueInputs = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index): [string, Role] => [`VALUE-${index}`, "value"]));

export function defineBlocks(catalogue: Catalogue) {
  /** The types that a connection is checked against; none when anything fits. */
  function checks(types: string[]): string[] | undefined {
    const names = types.flatMap((type) => type.split(" | "));
    if (names.some((name) => name.toLowerCase() === "any")) return undefined;
    return names.flatMap((name) => [PRIMITIVES[name] ?? name, ...(catalogue.families[name] ?? [])]);
  }

  const objectTypes = objectTypesOf(catalogue);
  const events = catalogue.handlers.filter(({ objectType }) => !objectType).map(({ name }) => name);
  for (const call of callsOf(catalogue)) defineCall(call, checks);
  for (const [name, types] of payloadsOf(catalogue)) {
    defineBlock(name, {
      style: "payload",
      tooltip: "A part of the event that the rule is running for.",
      role: "value",
      gives: checks(types),
      slots: () => [{ name: "HEAD", role: "row", label: name }],
    });
  }
  for (const [name, members] of Object.entries(catalogue.enums)) {
    const fields: Slot["fields"] = () => [
      [new FieldLabelSerializable(name), "VALUE-0"],
      [new OpenDropdown(() => members), "VALUE-1"],
    ];
    defineBlock(`${name}Item`, {
      style: "literal",
      role: "value",
      gives: [name],
      slots: () => [{ name: "HEAD", role: "row", fields }],
    });
  }
  defineLanguageBlocks(events, objectTypes);
  defineSubroutineBlocks(["Number", "String", "Boolean", "Vector", "Array", ...objectTypes.slice(1)]);
}

/** Lets a workspace from a newer editor open: such a block shows what the file holds, and saves it unchanged. */
export function defineUnknownBlocks(types: Iterable<string>) {
  for (const type of types) {
    if (Object.hasOwn(Blocks, type)) continue;
    defineBlock(type, {
      style: "unknown",
      tooltip: "Tickhost does not know this block. It is kept as it is.",
      role: "value",
      slots: () => [{ name: "HEAD", role: "row", label: type }],
    });
  }
}

function defineCall(call: ApiFunction, checks: (types: string[]) => string[] | undefined) {
  const arities = [...new Set(call.overloads.map(({ parameters }) => parameters.length))].sort((a, b) => a - b);
  const arityOf = ({ inputs }: Shape) => {
    const used = Math.max(0, ...Object.keys(inputs).map((name) => Number(/^VALUE-(\d+)$/.exec(name)?.[1] ?? -1) + 1));
    return arities.find((arity) => arity >= used) ?? arities[arities.length - 1];
  };
  const changeTo = (arity: number | undefined) =>
    arity === undefined
      ? undefined
      : (block: ShapedBlock) => {
          const others = inputsWithout(block.shape, ...Object.keys(valueInputs(arityOf(block.shape))));
          reshape(block, { inputs: { ...others, ...valueInputs(arity) } });
        };
  const action = isAction(call);
  const signatures = call.overloads.map(({ parameters }) =>
    parameters.map((it) => `${it.name}: ${it.types.join(" | ")}`),
  );

  defineBlock(call.name, {
    style: call.category === "Control" ? "control" : action ? "action" : "value",
    tooltip: [call.description, ...signatures.slice(0, 4).map((list) => `(${list.join(", ")})`)].join("\n"),
    role: action ? "statement" : "value",
    gives: action ? undefined : checks(call.overloads.map(({ returns }) => returns)),
    slots(shape) {
      const arity = arityOf(shape);
      const overloads = call.overloads.filter(({ parameters }) => parameters.length === arity);
      const inputs = Array.from({ length: arity }, (_, index): Slot => {
        const choices = overloads.map(({ parameters }) => parameters[index]);
        return {
          name: `VALUE-${index}`,
          role: "value",
          // Short calls read well without their parameters' names, which the tooltip has.
          label: arity > 3 ? [...new Set(choices.map(({ name }) => name))].join(" / ") : "",
          accepts: checks(choices.flatMap(({ types }) => types)),
        };
      });
      return [{ name: "HEAD", role: "row", label: call.name }, ...inputs];
    },
    grow: (shape) => changeTo(arities.find((arity) => arity > arityOf(shape))),
    shrink: (shape) => changeTo(arities.findLast((arity) => arity < arityOf(shape))),
  });
}
