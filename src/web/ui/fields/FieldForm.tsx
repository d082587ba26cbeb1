import "./field-form.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useOneAtATime } from "../one-at-a-time.ts";
import { TextField, type TextFieldProps } from "./TextField.tsx";

interface FieldFormProps extends Omit<TextFieldProps, "value" | "error"> {
  initial?: string;
  /** The field is emptied for the next text once one has been taken. */
  repeats?: boolean;
  /** Gives why the text is refused, if it is. */
  onSubmit(text: string): string | null | Promise<string | null>;
  /** The button that submits. */
  children: ComponentChildren;
}

/** One field with its button. A refusal is shown under it until the text changes. */
export function FieldForm({
  initial = "",
  repeats,
  onSubmit,
  children,
  ...field
}: FieldFormProps): JSX.Element {
  const [text, setText] = useState(initial);
  const [error, setError] = useState<string | null>(null);
  const [run] = useOneAtATime();

  function submit(event: Event): void {
    event.preventDefault();
    void run(async () => {
      const refused = await onSubmit(text);
      setError(refused);
      if (repeats && refused === null) setText("");
    });
  }

  function change(next: string): void {
    setText(next);
    setError(null);
    field.onChange?.(next);
  }

  return (
    <form class="field-form" onSubmit={submit}>
      <TextField {...field} value={text} error={error} onChange={change} />
      {children}
    </form>
  );
}
