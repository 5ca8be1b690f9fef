import { FormDialog } from "./Dialog";
import { Field } from "./Field";

interface ReasonDialogProps {
  /** The word on the button that opens the dialog, and on the one that confirms it. */
  verb: string;
  subject: string;
  destructive?: boolean;
  small?: boolean;
  onConfirm: (body: { reason: string }) => Promise<unknown>;
  /** What will happen. */
  children: string;
}

/** An administrator's decision, which is recorded with its reason. */
export function ReasonDialog({ verb, subject, destructive, small, onConfirm, children }: ReasonDialogProps) {
  return (
    <FormDialog
      title={`${verb} ${subject}?`}
      opener={{ small, kind: destructive ? undefined : "primary", children: verb }}
      submitLabel={verb}
      destructive={destructive}
      onSubmit={({ reason }) => onConfirm({ reason })}
    >
      <p>{children}</p>
      <Field label="Reason" name="reason" required maxLength={500} hint="The creator and the audit log see this." />
    </FormDialog>
  );
}
