import { LoaderCircle, type LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, VNode } from "preact";

export interface ButtonProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "disabled" | "size"> {
  variant?: "primary" | "plain" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon, or a hint for one with text. */
  tip?: string;
  /** Disables the button and says why. It stays focusable, so that the keyboard gets the reason too. */
  whyNot?: string | false;
  busy?: boolean;
}

export function Button(
  { variant, small, icon, tip, whyNot, busy, children, onClick, ...rest }: ButtonProps,
): VNode {
  const Icon = busy ? LoaderCircle : icon;
  const blocked = Boolean(whyNot) || busy;
  return (
    <button
      type="button"
      class="button"
      data-variant={variant}
      data-small={small}
      data-icon-only={children === undefined || undefined}
      data-tip={whyNot ? (children === undefined ? `${tip}: ${whyNot}` : whyNot) : tip}
      aria-label={children === undefined ? tip : undefined}
      aria-disabled={blocked || undefined}
      aria-busy={busy || undefined}
      onClick={blocked ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon size={small ? 14 : 15} />}
      {children}
    </button>
  );
}
