import { Signal } from "../ui/Signal";

/** Something that the block editor needs to be told: a name, and perhaps one of several types. */
export interface Question {
  title: string;
  initialName?: string;
  types?: { label: string; options: readonly string[] };
  /** May throw, to refuse the answer with a reason. */
  answer(name: string, type: string): void;
}

/** Blockly's callbacks set this, and the editor's component shows it as a dialog. */
export const question = new Signal<Question | undefined>(undefined);
