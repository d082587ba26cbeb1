import "./people.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, type Level } from "../../../bots/levels.ts";
import { MAX_PLAYERS } from "../../../rules/options.ts";
import type { PersonView, TableView } from "../../../table/wire/view.ts";
import type { Key } from "../../../text/text.ts";
import { act } from "../../connection/act.ts";
import { company, isHost, isolated } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import roomText from "../../platform/languages/en/room.json";
import { useText } from "../../platform/languages/text.ts";
import { levelName } from "../../platform/languages/words.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Select } from "../../ui/fields/Choice.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Name } from "../../ui/Name.tsx";
import { useOneAtATime } from "../../ui/one-at-a-time.ts";

const USUAL_PLAYERS = 6;

/** Who is at the table, with the host's controls over each of them. */
export function People({ connection }: { connection: Connection }): JSX.Element {
  const t = useText(roomText);
  const view = connection.view.value!;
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

function tagsOf(
  { id, bot, status, away, covered }: PersonView,
  { room, hand, you }: TableView,
): Key<typeof roomText>[] {
  const playing = status === "playing";
  const inLineup = room.lineup.includes(id);
  const tags: (Key<typeof roomText> | false)[] = [
    id === you.id && "people.you",
    id === room.host && "people.host",
    bot !== null && "people.bot",
    away && "people.away",
    playing && covered && "people.covered",
    !playing && "people.sittingOut",
    playing && !inLineup && "people.noSeat",
    inLineup && hand !== null && !hand.seats.includes(id) && "people.next",
  ];
  return tags.filter((tag) => tag !== false);
}

function PersonRow({ connection, person }: { connection: Connection; person: PersonView }): JSX.Element {
  const t = useText(roomText);
  const view = connection.view.value!;
  const [asking, setAsking] = useState<"remove" | "makeHost" | null>(null);
  const { id, bot } = person;
  const name = isolated(person.name);
  const inCharge = isHost(view) && id !== view.you.id;
  const mayCover = !person.covered && view.stage !== "over" && view.hand?.seats.includes(id);
  const tags = tagsOf(person, view).map((tag) => t(tag));
  if (bot && !inCharge) tags.push(levelName(bot));
  return (
    <li class={person.away ? "person-away" : undefined}>
      <span class={bot ? "person-mark" : "person-mark person-human"} aria-hidden="true">
        {bot ? <Icon name="bot" /> : person.away ? <Icon name="away" /> : initialOf(person.name)}
      </span>
      <div>
        <Name>{person.name}</Name>
        {tags.length > 0 && <span class="soft small"> {tags.join(" · ")}</span>}
      </div>
      {inCharge && bot && (
        <Select
          label={t("people.level", { name })}
          hideLabel
          value={bot}
          options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
          onChange={(level) => act(connection, { type: "set-bot", person: id, level })}
        />
      )}
      {inCharge && !bot && mayCover && (
        <IconButton
          icon="bot"
          label={t("people.cover", { name })}
          onClick={() => act(connection, { type: "cover", person: id })}
        />
      )}
      {inCharge && !bot && (
        <IconButton
          icon="host"
          label={t("people.makeHost", { name })}
          onClick={() => setAsking("makeHost")}
        />
      )}
      {inCharge && (
        <IconButton
          icon="close"
          label={t("people.remove", { name })}
          onClick={() => (bot ? act(connection, { type: "remove", person: id }) : setAsking("remove"))}
        />
      )}
      {asking && (
        <Confirm
          words={(part) => t(`confirm.${asking}.${part}`, { name })}
          onConfirm={() =>
            act(connection, { type: asking === "remove" ? "remove" : "make-host", person: id })
          }
          onClose={() => setAsking(null)}
        />
      )}
    </li>
  );
}

function initialOf(name: string): string {
  return new Intl.Segmenter().segment(name).containing(0)!.segment;
}

function AddBots({ connection }: { connection: Connection }): JSX.Element {
  const t = useText(roomText);
  const { lineup, people } = connection.view.value!.room;
  const [run] = useOneAtATime();
  // A new bot is as strong as the last.
  const level: Level = people.findLast(({ bot }) => bot !== null)?.bot ?? "medium";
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
