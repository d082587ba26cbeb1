import "./people.css";
import type { JSX } from "preact";
import { FAMILY_LEVEL, type Level } from "../../../bots/levels.ts";
import { MAX_PLAYERS } from "../../../rules/options.ts";
import { levelOf } from "../../../table/state/people.ts";
import type { PersonId } from "../../../table/state/table.ts";
import { isSameName } from "../../../table/state/typed-text.ts";
import type { Reply } from "../../../table/wire/refusals.ts";
import { act } from "../../connection/act.ts";
import { company, humans, isHost, isOnDevice } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/room.ts";
import { isolated } from "../../platform/languages/words.ts";
import { Button } from "../../ui/Button.tsx";
import { useOneAtATime } from "../../ui/one-at-a-time.ts";
import { AddSomeone } from "../door/AddSomeone.tsx";
import { SeatChoice } from "../door/SeatChoice.tsx";
import { PersonRow } from "./PersonRow.tsx";

const USUAL_PLAYERS = 6;

/** Who is at the table, with the host's controls. Add bot comes first, so that it stays under the finger. */
export function People({ connection }: { connection: Connection }): JSX.Element {
  const view = connection.view.value;
  const people = company(view.room).sort((a, b) => Number(a.bot !== null) - Number(b.bot !== null));
  return (
    <>
      {isHost(view) && <AddBots connection={connection} />}
      <ul class="people plain-list" aria-label={t("people.title")}>
        {people.map((person) => (
          <PersonRow key={person.id} connection={connection} person={person} />
        ))}
      </ul>
    </>
  );
}

/** Seats someone new on this device, or brings here the seat of someone whose own device has given out. */
export function AddToDevice({
  connection,
  onDone,
}: {
  connection: Connection;
  onDone?: () => void;
}): JSX.Element {
  const view = connection.view.value;
  const elsewhere = humans(view.room).filter(({ id }) => !isOnDevice(view, id));
  async function add(name: string): Promise<Reply> {
    const reply = await connection.send({ type: "add-person", name });
    if (reply.ok) onDone?.();
    return reply;
  }
  return (
    <AddSomeone taken={company(view.room).map(({ name }) => name)} onAdd={add}>
      {(close, refused) => {
        const namesake = elsewhere.find(({ name }) => isSameName(name, refused));
        function claim(person: PersonId): void {
          close();
          onDone?.();
          void act(connection, { type: "claim", person });
        }
        return namesake ? (
          <Button variant="primary" onClick={() => claim(namesake.id)}>
            {t("claim.ask", { name: isolated(namesake.name) })}
          </Button>
        ) : (
          <SeatChoice title={t("claim.bring")} people={elsewhere} says="claim.ask" onChoose={claim} />
        );
      }}
    </AddSomeone>
  );
}

function AddBots({ connection }: { connection: Connection }): JSX.Element {
  const { lineup, people } = connection.view.value.room;
  const [run] = useOneAtATime();
  // A new bot is as strong as the last.
  const level: Level = people.map(levelOf).findLast(Boolean) ?? FAMILY_LEVEL;
  const add = (): Promise<boolean> => act(connection, { type: "add-bot", level });
  const spare = USUAL_PLAYERS - lineup.length;
  return (
    <div class="add-bots">
      <Button icon="plus" data-repeats aria-disabled={lineup.length >= MAX_PLAYERS} onClick={add}>
        {t("people.addBot")}
      </Button>
      {spare > 1 && (
        <Button onClick={() => run(() => Promise.all(Array.from({ length: spare }, add)))}>
          {t("people.fill")}
        </Button>
      )}
    </div>
  );
}
