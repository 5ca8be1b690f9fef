import { FieldLabelSerializable, FieldTextInput, type Workspace } from "blockly/core";
import { ACTION, defineBlock, inputsWithout, reshape, type ShapedBlock } from "./defineBlock";
import { OpenDropdown } from "./fields";
import { question } from "./question";

export interface Signature {
  subroutineName: string;
  parameters: { types: string; name: string }[];
}

const NAME = "SUBROUTINE_NAME";
const OFFERED_ARGUMENTS = Array.from({ length: 16 }, (_, index) => String(index));

export const subroutinesOf = (workspace: Workspace) =>
  workspace.getBlocksByType("subroutineBlock", true) as ShapedBlock<Signature>[];

export const signatureOf = (block: ShapedBlock<Signature>): Signature => ({
  subroutineName: block.getFieldValue(NAME),
  parameters: block.shape.portal?.parameters ?? [],
});

export function defineSubroutineBlocks(valueTypes: readonly string[]) {
  defineBlock<Signature>("subroutineBlock", {
    style: "subroutine",
    tooltip: "Actions that rules can call by name. Its conditions guard each call.",
    slots: ({ portal }) => [
      { name: "HEAD", role: "row", label: "Subroutine", fields: () => [[new FieldTextInput("Name"), NAME]] },
      {
        name: "PARAMETERS",
        role: "row",
        label: `(${(portal?.parameters ?? []).map(({ name }, index) => `${index}: ${name}`).join(", ")})`,
      },
      { name: "CONDITIONS", role: "statement", label: "Conditions", accepts: ["Condition"] },
      { name: "ACTIONS", role: "statement", label: "Actions", accepts: ACTION },
    ],
    grow: () => (block) =>
      question.set({
        title: "Add a parameter",
        types: { label: "Type", options: valueTypes },
        answer: (name, types) => setParameters(block, [...signatureOf(block).parameters, { types, name }]),
      }),
    shrink: ({ portal }) =>
      portal?.parameters?.length ? (block) => setParameters(block, portal.parameters.slice(0, -1)) : undefined,
    fieldChanged: (block, _name, oldName) => updateCalls(block, oldName, signatureOf(block)),
  });

  defineBlock<Signature>("subroutineInstanceBlock", {
    style: "subroutine",
    role: "statement",
    slots: ({ portal }) => [
      { name: "HEAD", role: "row", fields: () => [[new FieldLabelSerializable(""), NAME]] },
      ...(portal?.parameters ?? []).map(({ name }, index) => ({
        name: `PARAM-${index}`,
        role: "value" as const,
        label: name,
      })),
    ],
  });

  defineBlock("subroutineArgumentBlock", {
    style: "subroutine",
    tooltip: "The value passed for the subroutine's parameter with this number.",
    role: "value",
    slots: () => [
      {
        name: "HEAD",
        role: "row",
        label: "Argument",
        fields: () => [[new OpenDropdown(() => OFFERED_ARGUMENTS), "ARGUMENT_INDEX"]],
      },
    ],
  });
}

function setParameters(block: ShapedBlock<Signature>, parameters: Signature["parameters"]) {
  const signature = signatureOf(block);
  updateCalls(block, signature.subroutineName, { ...signature, parameters });
}

/** Gives a subroutine, and every call that knew it as `oldName`, a new signature. */
function updateCalls(definition: ShapedBlock<Signature>, oldName: unknown, portal: Signature) {
  reshape(definition, { portal });
  // Renaming a copy of a subroutine must leave the original's calls with the original.
  if (subroutinesOf(definition.workspace).some((it) => it !== definition && it.getFieldValue(NAME) === oldName)) return;
  for (const call of definition.workspace.getBlocksByType("subroutineInstanceBlock") as ShapedBlock<Signature>[]) {
    if (call.getFieldValue(NAME) !== oldName) continue;
    call.setFieldValue(portal.subroutineName, NAME);
    reshape(call, { portal, inputs: inputsWithout(call.shape, `PARAM-${portal.parameters.length}`) });
  }
}
