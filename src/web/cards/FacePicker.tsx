import "./face-picker.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import t from "../platform/languages/texts/faces.ts";
import { FACE_COUNT } from "./art/people.ts";
import { Face } from "./Face.tsx";

interface FacePickerProps {
  value: number | null;
  /** Faces that others have. */
  without?: number[];
  onChange(face: number): void;
}

/** Every face, to choose one in a tap. */
export function FacePicker({ value, without = [], onChange }: FacePickerProps): JSX.Element {
  const group = useId();
  const looks = t("looks").split("; ");
  return (
    <fieldset class="face-picker" aria-label={t("title")}>
      {[...Array(FACE_COUNT).keys()]
        .filter((face) => face === value || !without.includes(face))
        .map((face) => (
          <label key={face}>
            <input
              type="radio"
              name={group}
              aria-label={looks[face]}
              checked={face === value}
              onChange={() => onChange(face)}
            />
            <Face face={face} />
          </label>
        ))}
    </fieldset>
  );
}
