import "./fields.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import t from "../../platform/languages/texts/shell.ts";
import { IconButton } from "../Button.tsx";

interface StepperProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
  hint?: string;
}

/** A small whole number between two buttons, named "<label>: fewer" and "<label>: more". */
export function Stepper({ label, value, min, max, onChange, hint }: StepperProps): JSX.Element {
  const id = useId();
  // aria-disabled keeps the focus on a button that has just reached its limit.
  const button = (icon: "minus" | "plus", name: string, next: number): JSX.Element => (
    <IconButton
      variant="secondary"
      data-repeats
      icon={icon}
      label={name}
      aria-disabled={next === value}
      onClick={() => next !== value && onChange(next)}
    />
  );
  return (
    <div class="field-beside">
      <div>
        <label for={id} class="field-label">
          {label}
        </label>
        {hint && <p class="field-hint">{hint}</p>}
      </div>
      <div class="stepper">
        {button("minus", t("fewer", { label }), Math.max(min, value - 1))}
        <output id={id}>{value}</output>
        {button("plus", t("more", { label }), Math.min(max, value + 1))}
      </div>
    </div>
  );
}
