import "./button.css";
import type { ComponentProps, JSX } from "preact";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./Icon.tsx";

export interface ButtonProps extends Omit<ComponentProps<"button">, "class"> {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  large?: boolean;
  icon?: IconName;
  /** Makes it a link that looks like a button. */
  href?: string;
  class?: string;
}

export function Button({
  variant = "secondary",
  large,
  icon,
  href,
  children,
  ...rest
}: ButtonProps): JSX.Element {
  const Tag = (href === undefined ? "button" : "a") as "button";
  return (
    <Tag
      {...(href === undefined ? { type: "button" } : { href })}
      {...rest}
      class={classes("button", `button-${variant}`, large && "button-large", rest.class)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </Tag>
  );
}

/** A button that shows only an icon. `label` is its name and tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      {...rest}
      class={classes("button-icon", rest.class)}
    />
  );
}
