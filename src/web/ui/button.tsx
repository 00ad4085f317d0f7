import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "plain" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  /** Ignores clicks but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ variant = "plain", small, icon: Icon, busy, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      {...rest}
      {...(busy && { "aria-disabled": true, onClick: (event) => event.preventDefault() })}
      className={["button", variant, small && "small", !children && "square", rest.className].filter(Boolean).join(" ")}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export const IconButton = ({ label, ...rest }: ButtonProps & { label: string; icon: LucideIcon }): ReactNode => (
  <Button variant="quiet" aria-label={label} title={label} {...rest} />
);
