import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

export interface ButtonProps extends ComponentProps<"button"> {
  kind?: "primary" | "danger" | "quiet";
  small?: boolean;
  icon?: LucideIcon;
  /** Shows a spinner and refuses further presses. */
  busy?: boolean;
}

/** A button with an icon and no children takes its accessible name from `title`. */
export function Button({ kind, small, icon: Icon, busy, disabled, children, ...rest }: ButtonProps) {
  const iconOnly = children === undefined;
  return (
    <button
      type="button"
      className={["button", kind, small && "small", iconOnly && "icon-only"].filter(Boolean).join(" ")}
      aria-label={iconOnly ? rest.title : undefined}
      disabled={disabled || busy}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
