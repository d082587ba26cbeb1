import "./talk.css";
import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PersonId } from "../../../table/state/table.ts";
import type { Reaction } from "../../../table/state/talk.ts";
import type { DealtView } from "../../../table/wire/view.ts";
import { nameOf } from "../../connection/company.ts";
import chat from "../../platform/languages/texts/chat.ts";
import party from "../../platform/languages/texts/party.ts";
import { linesSince } from "./lines.ts";
import { ReactionPicture } from "./Reactions.tsx";
import { remarkAt } from "./remarks.ts";
import { playSound } from "./sounds.ts";

const SHOWN_MS = 3200;

/** What is being said at each seat. */
export type Bubbles = Signal<Record<PersonId, ComponentChildren>>;

interface Saying {
  person: PersonId;
  words: string;
  reaction?: Reaction;
}

function saidBetween(before: DealtView, after: DealtView): Saying[] {
  const { number, log, seats } = after.hand;
  const { people, settings } = after.room;
  const heard = Math.max(0, ...before.chat.map(({ id }) => id));
  const reactions = after.chat.flatMap((line) =>
    line.id > heard && "reaction" in line
      ? {
          person: line.person,
          words: chat(`reaction.${line.reaction}`),
          reaction: line.reaction,
        }
      : [],
  );
  if (!settings.botsTalk) return reactions;
  const bots = seats.map((seat) => (people.find(({ id }) => id === seat)!.bot ? seat : null));
  const remark = linesSince(before, after)
    .map((line) => remarkAt(number, log, log.lastIndexOf(line), bots))
    .findLast((remark) => remark !== null);
  return remark
    ? [...reactions, { person: seats[remark.player]!, words: party(`remark.${remark.words}`) }]
    : reactions;
}

/** Puts reactions and the bots' remarks on the seats for a moment, and reads them out. */
export function Talk({ table, bubbles }: { table: DealtView; bubbles: Bubbles }): JSX.Element {
  const before = useRef(table);
  const [latest, setLatest] = useState<{ line: string }>();
  useEffect(() => {
    for (const saying of saidBetween(before.current, table)) {
      const { person, words, reaction } = saying;
      const bubble = (
        <span key={saying} class="bubble" aria-hidden="true">
          {reaction && <ReactionPicture reaction={reaction} />}
          <span>{words}</span>
        </span>
      );
      bubbles.value = { ...bubbles.peek(), [person]: bubble };
      setTimeout(() => {
        if (bubbles.peek()[person] === bubble) bubbles.value = { ...bubbles.peek(), [person]: null };
      }, SHOWN_MS);
      setLatest({ line: `${nameOf(table.room, person)}: ${words}` });
      if (reaction) playSound("reaction");
    }
    before.current = table;
  }, [table]);
  return (
    <div class="visually-hidden" aria-live="polite">
      {latest && <p key={latest}>{latest.line}</p>}
    </div>
  );
}
