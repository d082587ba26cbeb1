import "./talk.css";
import type { JSX } from "preact";
import type { PersonId } from "../../../table/state/table.ts";
import { REACTIONS, type Reaction } from "../../../table/state/talk.ts";
import { act } from "../../connection/act.ts";
import type { Connection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/chat.ts";

export const EMOJI: Record<Reaction, string> = {
  bravo: "👏",
  ouch: "😖",
  laugh: "😂",
  thanks: "🙏",
  bow: "👑",
  hurry: "🐌",
};

/** Each reaction in one tap. */
export function Reactions({ connection, as }: { connection: Connection; as: PersonId }): JSX.Element {
  return (
    <fieldset class="reactions" aria-label={t("reactions")}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t(`reaction.${reaction}`)}
          title={t(`reaction.${reaction}`)}
          onClick={() => act(connection, { type: "react", reaction, as })}
        >
          {EMOJI[reaction]}
        </button>
      ))}
    </fieldset>
  );
}
