import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: string;
}

function Frame({ id, label, hint, children }: Labelled & { id: string; children: ReactNode }) {
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  const id = useId();
  return (
    <Frame id={id} label={label} hint={hint}>
      <input id={id} className="input" aria-describedby={hint && `${id}-hint`} {...input} />
    </Frame>
  );
}

export function SelectField({ label, hint, ...select }: Labelled & ComponentProps<"select">) {
  const id = useId();
  return (
    <Frame id={id} label={label} hint={hint}>
      <select id={id} className="input" aria-describedby={hint && `${id}-hint`} {...select} />
    </Frame>
  );
}
