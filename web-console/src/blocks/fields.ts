import { FieldDropdown, FieldImage, FieldLabelSerializable, type MenuOption } from "blockly/core";

/** A dropdown that also holds a value outside its options, such as a member of a newer API version. */
export class OpenDropdown extends FieldDropdown {
  constructor(options: () => readonly string[]) {
    super(() => {
      const names = options();
      return (names.length > 0 ? names : [""]).map((name): MenuOption => [name, name]);
    });
  }

  protected override doClassValidation_(value?: string) {
    return value ?? null;
  }

  protected override getText_() {
    return this.getValue();
  }
}

/** Shows a field that the editor has no control for, and saves it exactly as it was loaded. */
export class KeptField extends FieldLabelSerializable {
  private kept: unknown = "";

  override loadState(state: unknown) {
    this.kept = state;
    this.setValue(typeof state === "string" ? state : JSON.stringify(state));
  }

  override saveState() {
    return this.kept;
  }
}

const signImage = (path: string) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 14 14"><circle cx="7" cy="7" r="7" fill="#0004"/><path d="${path}" stroke="#fff" stroke-width="1.5"/></svg>`,
  )}`;

export const growButton = (onClick: () => void) => new FieldImage(signImage("M4 7h6M7 4v6"), 14, 14, "Add", onClick);
export const shrinkButton = (onClick: () => void) => new FieldImage(signImage("M4 7h6"), 14, 14, "Remove", onClick);
