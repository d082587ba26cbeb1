import "./door.css";
import type { JSX } from "preact";
import type { PersonId } from "../../../table/state/table.ts";
import type { PersonView } from "../../../table/wire/view.ts";
import { Face } from "../../cards/Face.tsx";
import t from "../../platform/languages/texts/room.ts";
import { isolated } from "../../platform/languages/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Name } from "../../ui/Name.tsx";

interface SeatChoiceProps {
  title: string;
  people: PersonView[];
  /** Names each button. */
  says: "claim.as" | "claim.ask";
  onChoose: (person: PersonId) => void;
}

/** Seats to ask for, by face and name. */
export function SeatChoice({ title, people, says, onChoose }: SeatChoiceProps): JSX.Element | null {
  if (people.length === 0) return null;
  return (
    <fieldset class="seat-choice field">
      <legend class="field-label">{title}</legend>
      <div class="row">
        {people.map(({ id, name, face }) => (
          <Button key={id} aria-label={t(says, { name: isolated(name) })} onClick={() => onChoose(id)}>
            <Face face={face} />
            <Name>{name}</Name>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
