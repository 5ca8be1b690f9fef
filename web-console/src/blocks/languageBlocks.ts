import { type Field, FieldLabelSerializable, FieldNumber, FieldTextInput, FieldVariable } from "blockly/core";
import { ACTION, defineBlock, inputsWithout, reshape, type ShapedBlock, type Slot } from "./defineBlock";
import { OpenDropdown } from "./fields";
import type { Shape } from "./workspaceFile";

const value = (name: string, label: string, ...accepts: string[]): Slot => ({
  name,
  role: "value",
  label,
  accepts: accepts.length > 0 ? accepts : undefined,
});
const actions = (name: string, label?: string): Slot => ({ name, role: "statement", label, accepts: ACTION });
const row = (name: string, label: string | undefined, fieldName: string, field: () => Field): Slot => ({
  name,
  role: "row",
  label,
  fields: () => [[field(), fieldName]],
});

/** The blocks that are the language itself, as opposed to calls of the API. */
export function defineLanguageBlocks(events: readonly string[], ongoingTypes: readonly string[]) {
  defineRuleBlocks(events, ongoingTypes);
  defineControlBlocks();
  defineVariableBlock();
  const literal = (type: string, gives: string, fieldName: string, field: () => Field) =>
    defineBlock(type, {
      style: "literal",
      role: "value",
      gives: [gives],
      slots: () => [row("HEAD", undefined, fieldName, field)],
    });
  literal("Number", "Number", "NUM", () => new FieldNumber(0));
  literal("Text", "String", "TEXT", () => new FieldTextInput(""));
  literal("Boolean", "Boolean", "BOOL", () => new OpenDropdown(() => ["TRUE", "FALSE"]));
}

function defineRuleBlocks(events: readonly string[], ongoingTypes: readonly string[]) {
  defineBlock("modBlock", {
    style: "mod",
    tooltip: "Only the rules inside this block run.",
    slots: () => [{ name: "RULES", role: "statement", label: "Mod", accepts: ["Rule"] }],
  });
  defineBlock<{ isOngoingEvent: boolean }>("ruleBlock", {
    style: "rule",
    tooltip: "Runs its actions when its event happens and all its conditions hold.",
    role: "statement",
    gives: ["Rule"],
    slots: ({ portal, fields }) => [
      row("HEAD", "Rule", "NAME", () => new FieldTextInput("New rule")),
      row("EVENT", "on", "EVENTTYPE", () => new OpenDropdown(() => ["Ongoing", ...events])),
      ...(portal?.isOngoingEvent || fields.includes("OBJECTTYPE")
        ? [row("OBJECT", undefined, "OBJECTTYPE", () => new OpenDropdown(() => ongoingTypes))]
        : []),
      { name: "CONDITIONS", role: "statement", label: "Conditions", accepts: ["Condition"] },
      actions("ACTIONS", "Actions"),
    ],
    fieldChanged(block, name) {
      if (name !== "EVENTTYPE") return;
      reshape(block, { portal: { isOngoingEvent: block.getFieldValue(name) === "Ongoing" }, fields: [] });
    },
  });
  defineBlock("conditionBlock", {
    style: "rule",
    role: "statement",
    gives: ["Condition"],
    slots: () => [value("CONDITION", "Condition", "Boolean")],
  });
}

interface Branches {
  elseif?: number;
  else?: number;
}

function branchesOf({ portal, inputs }: Shape<Branches>): Required<Branches> {
  const numbers = Object.keys(inputs).map((name) => Number(/^(?:IF|DO)(\d+)$/.exec(name)?.[1] ?? 0));
  return { elseif: Math.max(portal?.elseif ?? 0, ...numbers), else: portal?.else || "ELSE" in inputs ? 1 : 0 };
}

function defineControlBlocks() {
  defineBlock<Branches>("If", {
    style: "control",
    tooltip: "Runs the first branch whose condition holds. + adds an else, then further branches.",
    role: "statement",
    slots(shape) {
      const branches = branchesOf(shape);
      const slots = [value("VALUE-0", "If", "Boolean"), actions("DO")];
      for (let n = 1; n <= branches.elseif; n++) slots.push(value(`IF${n}`, "Else if", "Boolean"), actions(`DO${n}`));
      return branches.else ? [...slots, { name: "ELSE_LABEL", role: "row", label: "Else" }, actions("ELSE")] : slots;
    },
    grow(shape) {
      const branches = branchesOf(shape);
      return (block) => reshape(block, { portal: { elseif: branches.elseif + branches.else, else: 1 } });
    },
    shrink(shape) {
      const { elseif, else: hasElse } = branchesOf(shape);
      if (!hasElse && elseif === 0) return undefined;
      const inputs = hasElse ? inputsWithout(shape, "ELSE") : inputsWithout(shape, `IF${elseif}`, `DO${elseif}`);
      return (block) => reshape(block, { portal: { elseif: hasElse ? elseif : elseif - 1, else: 0 }, inputs });
    },
  });
  defineBlock("While", {
    style: "control",
    tooltip: "Repeats its actions for as long as the condition holds.",
    role: "statement",
    slots: () => [value("VALUE-0", "While", "Boolean"), actions("DO")],
  });
  defineBlock("ForVariable", {
    style: "control",
    tooltip: "Counts a variable from the start up to, but not including, the end.",
    role: "statement",
    slots: () => [
      value("VALUE-0", "For", "Variable"),
      value("VALUE-1", "from", "Number"),
      value("VALUE-2", "until", "Number"),
      value("VALUE-3", "step", "Number"),
      actions("DO"),
    ],
  });
}

function defineVariableBlock() {
  defineBlock<{ isObjectVar: boolean }>("variableReferenceBlock", {
    style: "variable",
    tooltip: "Names a variable, for GetVariable, SetVariable and their kin.",
    role: "value",
    gives: ["Variable"],
    slots: ({ portal, inputs }) => [
      {
        name: "HEAD",
        role: "row",
        fields: () => [
          [new FieldLabelSerializable("Global"), "OBJECTTYPE"],
          [new FieldVariable(null), "VAR"],
        ],
      },
      ...(portal?.isObjectVar || "OBJECT" in inputs ? [value("OBJECT", "of")] : []),
    ],
    fieldChanged(block: ShapedBlock<{ isObjectVar: boolean }>, name) {
      if (name !== "VAR") return;
      const type = (block.getField(name) as FieldVariable).getVariable()?.getType() ?? "Global";
      block.setFieldValue(type, "OBJECTTYPE");
      reshape(block, { portal: { isObjectVar: type !== "Global" }, inputs: {} });
    },
  });
}
