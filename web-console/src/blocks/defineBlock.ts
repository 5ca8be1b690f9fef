import { type Block, Blocks, Events, type Field, type Input } from "blockly/core";
import { growButton, KeptField, shrinkButton } from "./fields";
import type { Role, Shape } from "./workspaceFile";

/** One input of a block. A `row` holds fields only. */
export interface Slot {
  name: string;
  role: Role | "row";
  label?: string;
  /** The types that may be dragged in. Absent for any. */
  accepts?: string[];
  fields?: () => [Field, string?][];
}

/** What one type of block looks like, as a function of its {@link Shape}. */
export interface BlockSpec<Portal = unknown> {
  style: string;
  tooltip?: string;
  /** Absent for a block that stands alone on the canvas. */
  role?: Role;
  /** What a value yields, or the kind of chain that a statement joins. */
  gives?: string[];
  slots(shape: Shape<Portal>): Slot[];
  /** Each gives the change that the block's + or − button makes, or nothing when the button has no use. */
  grow?(shape: Shape<Portal>): Change<Portal> | undefined;
  shrink?(shape: Shape<Portal>): Change<Portal> | undefined;
  /** Called after the user, or an undo, has changed one of the block's fields. */
  fieldChanged?(block: ShapedBlock<Portal>, name: string, oldValue: unknown): void;
}

type Change<Portal> = (block: ShapedBlock<Portal>) => void;

export interface ShapedBlock<Portal = unknown> extends Block {
  spec: BlockSpec<Portal>;
  shape: Shape<Portal>;
}

export const ACTION = ["Action"];
const BUTTONS = "BUTTONS";
const KEPT = "KEPT";

export function defineBlock<Portal>(type: string, spec: BlockSpec<Portal>) {
  Blocks[type] = {
    spec,
    init(this: ShapedBlock<Portal>) {
      this.setStyle(spec.style);
      this.setTooltip(spec.tooltip ?? "");
      this.setInputsInline(true);
      build(this, { inputs: {}, fields: [] });
    },
    loadExtraState(this: ShapedBlock<Portal>, shape: Partial<Shape<Portal>>) {
      build(this, { inputs: {}, fields: [], ...shape });
    },
    saveExtraState(this: ShapedBlock<Portal>) {
      return structuredClone(this.shape);
    },
  };
}

/** Changes a block's shape as one step that can be undone. */
export function reshape<Portal>(block: ShapedBlock<Portal>, change: Partial<Shape<Portal>>) {
  const before = JSON.stringify(block.shape);
  const outerGroup = Events.getGroup();
  Events.setGroup(outerGroup || true);
  build(block, { ...block.shape, ...change });
  Events.fire(new Events.BlockChange(block, "mutation", null, before, JSON.stringify(block.shape)));
  Events.setGroup(outerGroup);
}

/** The `inputs` of a shape, less those named. */
export const inputsWithout = (shape: Shape, ...names: string[]) =>
  Object.fromEntries(Object.entries(shape.inputs).filter(([name]) => !names.includes(name)));

function build<Portal>(block: ShapedBlock<Portal>, shape: Shape<Portal>) {
  const { spec } = block;
  block.shape = shape;
  plug(block, shape.role ?? spec.role);

  const slots = spec.slots(shape);
  for (const [name, role] of Object.entries(shape.inputs)) {
    if (!slots.some((slot) => slot.name === name)) slots.push({ name, role, label: name });
  }
  for (const { name } of [...block.inputList]) {
    if (!slots.some((slot) => slot.name === name)) block.removeInput(name);
  }
  for (const slot of slots) {
    const input = block.getInput(slot.name) ?? append(block, slot);
    relabel(input, slot.label);
    input.connection?.setCheck(slot.accepts ?? null);
    block.moveInputBefore(slot.name, null);
  }

  const unknownFields = shape.fields.filter((name) => !block.getField(name));
  if (unknownFields.length > 0) {
    const row = block.appendDummyInput(KEPT);
    for (const name of unknownFields) row.appendField(new KeptField(""), name);
  }
  addButtons(block);
}

function plug<Portal>(block: ShapedBlock<Portal>, role: Role | undefined) {
  const gives = role === block.spec.role ? block.spec.gives : undefined;
  if (role !== "value") block.setOutput(false);
  block.setPreviousStatement(role === "statement", gives ?? ACTION);
  block.setNextStatement(role === "statement", gives ?? ACTION);
  if (role === "value") block.setOutput(true, gives ?? null);
}

function append(block: Block, { name, role, fields }: Slot): Input {
  const input =
    role === "value"
      ? block.appendValueInput(name)
      : role === "statement"
        ? block.appendStatementInput(name)
        : block.appendDummyInput(name);
  for (const [field, fieldName] of fields?.() ?? []) input.appendField(field, fieldName);
  return input;
}

function relabel(input: Input, label: string | undefined) {
  const name = `LABEL ${input.name}`;
  input.removeField(name, true);
  if (label) input.insertFieldAt(0, label, name);
}

function addButtons<Portal>(block: ShapedBlock<Portal>) {
  const [grow, shrink] = [block.spec.grow?.(block.shape), block.spec.shrink?.(block.shape)];
  if (!grow && !shrink) return;
  const row = block.appendDummyInput(BUTTONS);
  // Blockly is still using the pressed button when it calls back, and the change disposes of it.
  const later = (change: Change<Portal>) => () => queueMicrotask(() => block.isInFlyout || change(block));
  if (grow) row.appendField(growButton(later(grow)));
  if (shrink) row.appendField(shrinkButton(later(shrink)));
}
