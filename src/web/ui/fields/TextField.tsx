import "./fields.css";
import type { ComponentProps, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../classes.ts";

export interface TextFieldProps
  extends Pick<
    ComponentProps<"input">,
    | "placeholder"
    | "maxLength"
    | "readOnly"
    | "autofocus"
    | "autocomplete"
    | "autocapitalize"
    | "spellcheck"
    | "inputMode"
    | "enterKeyHint"
    | "onFocus"
    | "onBlur"
  > {
  label: string;
  hideLabel?: boolean;
  secret?: boolean;
  value: string;
  /** Called at every keystroke. */
  onChange?: (value: string) => void;
  hint?: string;
  error?: string | null;
  class?: string;
}

export function TextField({
  label,
  hideLabel,
  secret,
  onChange,
  hint,
  error,
  class: className,
  ...input
}: TextFieldProps): JSX.Element {
  const id = useId();
  const refusal = useRef<HTMLParagraphElement>(null);
  // Under a field at the foot of a screen or a dialog, nobody would see it.
  useLayoutEffect(() => void refusal.current?.scrollIntoView({ block: "nearest" }), [error]);
  return (
    <div class={classes("field", className)}>
      <label for={id} class={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      <input
        id={id}
        class="field-control"
        type={(secret ? "password" : "text") as "password"}
        dir="auto"
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? `${id}-note` : undefined}
        onInput={(event) => onChange?.(event.currentTarget.value)}
        {...input}
      />
      {error ? (
        <p id={`${id}-note`} key="error" ref={refusal} class="field-error" role="alert">
          {error}
        </p>
      ) : (
        hint && (
          <p id={`${id}-note`} class="field-hint">
            {hint}
          </p>
        )
      )}
    </div>
  );
}
