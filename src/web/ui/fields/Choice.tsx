import "./fields.css";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value, Label> {
  label: string;
  hideLabel?: boolean;
  value: Value;
  options: readonly { value: Value; label: Label }[];
  onChange: (value: Value) => void;
  hint?: string;
  disabled?: boolean;
}

/** One of a few short options, all in view. */
export function Choice<Value>(props: ChoiceProps<Value, ComponentChildren>): JSX.Element {
  const id = useId();
  return (
    <fieldset class="field" disabled={props.disabled} aria-describedby={props.hint && id}>
      <legend class={props.hideLabel ? "visually-hidden" : "field-label"}>{props.label}</legend>
      <div class="choice">
        {props.options.map(({ value, label }) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
      {props.hint && (
        <p id={id} class="field-hint">
          {props.hint}
        </p>
      )}
    </fieldset>
  );
}

/** One of many or long options, in the device's own menu. */
export function Select<Value>(props: ChoiceProps<Value, string>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? "visually-hidden" : "field-label"}>
        {props.label}
      </label>
      <select
        id={id}
        class="field-control"
        disabled={props.disabled}
        value={String(props.value)}
        aria-describedby={props.hint && `${id}-hint`}
        onChange={(event) => props.onChange(props.options[event.currentTarget.selectedIndex]!.value)}
      >
        {props.options.map(({ value, label }) => (
          <option key={String(value)} value={String(value)}>
            {label}
          </option>
        ))}
      </select>
      {props.hint && (
        <p id={`${id}-hint`} class="field-hint">
          {props.hint}
        </p>
      )}
    </div>
  );
}
