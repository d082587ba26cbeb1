import "./people.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../../bots/levels.ts";
import { levelOf } from "../../../table/state/people.ts";
import type { PersonView, TableView } from "../../../table/wire/view.ts";
import type { Key } from "../../../text/text.ts";
import { Face } from "../../cards/Face.tsx";
import { FacePicker } from "../../cards/FacePicker.tsx";
import { act } from "../../connection/act.ts";
import { isHost, isOnDevice } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import { ownFace } from "../../connection/own-name.ts";
import type roomText from "../../platform/languages/en/room.json";
import t from "../../platform/languages/texts/room.ts";
import { isolated, levelName } from "../../platform/languages/words.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select } from "../../ui/fields/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "../../ui/Name.tsx";

/** Long enough to see which face was taken. */
const SEEN_MS = 250;

/** What the host can do to someone else, by the name of the question that comes first. */
const COMMANDS = { remove: "remove", makeHost: "make-host", cover: "cover" } as const;

interface PersonRowProps {
  connection: Connection;
  person: PersonView;
}

function tagsOf({ id, bot, status, away, covered }: PersonView, view: TableView): Key<typeof roomText>[] {
  const { room, hand, you } = view;
  const playing = status === "playing";
  const inLineup = room.lineup.includes(id);
  const tags: (Key<typeof roomText> | false)[] = [
    isOnDevice(view, id) && (you.others.length > 0 ? "people.here" : "people.you"),
    id === (room.awayHost ?? room.host) ? "people.host" : id === room.host && "people.standIn",
    bot !== null && (bot === "program" ? "people.program" : "people.bot"),
    away && "people.away",
    playing && covered && "people.covered",
    !playing && "people.sittingOut",
    playing && !inLineup && "people.noSeat",
    inLineup && hand !== null && !hand.seats.includes(id) && "people.next",
  ];
  return tags.filter((tag) => tag !== false);
}

export function PersonRow({ connection, person }: PersonRowProps): JSX.Element {
  const view = connection.view.value;
  const { room, hand, stage, you } = view;
  const [asking, setAsking] = useState<keyof typeof COMMANDS | null>(null);
  const { id, bot } = person;
  const level = levelOf(person);
  const name = isolated(person.name);
  const here = isOnDevice(view, id);
  const inCharge = isHost(view) && id !== you.id;
  const elsewhere = inCharge && !level && !here;
  const tags = tagsOf(person, view).map((tag) => t(tag));
  if (level && !inCharge) tags.push(levelName(level));
  return (
    <li class={person.away ? "person-away" : undefined}>
      {here ? (
        <FaceButton connection={connection} person={person} />
      ) : (
        <span class="person-face">
          <Face face={person.face} bot={bot !== null} />
        </span>
      )}
      <div>
        <Name>{person.name}</Name>
        {tags.length > 0 && <span class="soft small"> {tags.join(" · ")}</span>}
      </div>
      {inCharge && level && (
        <Select
          label={t("people.level", { name })}
          hideLabel
          value={level}
          options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
          onChange={(level) => act(connection, { type: "set-bot", person: id, level })}
        />
      )}
      {elsewhere && !person.covered && (stage === "over" ? room.lineup : hand?.seats)?.includes(id) && (
        <IconButton
          icon="bot"
          label={t("people.cover", { name })}
          onClick={() => (person.away ? act(connection, { type: "cover", person: id }) : setAsking("cover"))}
        />
      )}
      {elsewhere && !bot && you.may.own && !person.away && (
        <IconButton
          icon="host"
          label={t("people.makeHost", { name })}
          onClick={() => setAsking("makeHost")}
        />
      )}
      {inCharge && you.may.remove && id !== room.awayHost && (
        <IconButton
          icon="close"
          label={t("people.remove", { name })}
          onClick={() =>
            level || (here && !hand) ? act(connection, { type: "remove", person: id }) : setAsking("remove")
          }
        />
      )}
      {asking && (
        <Confirm
          words={(part) => t(`confirm.${asking}.${part}`, { name })}
          onConfirm={() => act(connection, { type: COMMANDS[asking], person: id })}
          onClose={() => setAsking(null)}
        />
      )}
    </li>
  );
}

/** One tap shows the faces, and a second takes one. */
export function FaceButton({ connection, person }: PersonRowProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const label = t("people.face", { name: isolated(person.name) });

  function choose(face: number): void {
    if (connection.view.value.you.others.length === 0) ownFace.value = face;
    void act(connection, { type: "face", as: person.id, face });
  }

  return (
    <>
      <button
        type="button"
        class="person-face"
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
      >
        <Face face={person.face} />
        <Icon name="edit" />
      </button>
      <Dialog open={open} title={label} onClose={() => setOpen(false)}>
        {/* The arrow keys choose too, and must not close it. */}
        <div onPointerUp={() => setTimeout(setOpen, SEEN_MS, false)}>
          <FacePicker value={person.face} onChange={choose} />
        </div>
      </Dialog>
    </>
  );
}
