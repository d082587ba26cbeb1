import "./ceremonies.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { JESTER } from "../../rules/cards.ts";
import { isGreaterRevolution } from "../../rules/revolution.ts";
import type { TableView } from "../../table/wire/view.ts";
import { lineText } from "../board/sentences.ts";
import { CardSet } from "../cards/Card.tsx";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { playerNames } from "./prompt.ts";

const SHOWN_MS = 3500;

/** Fills the board when a revolution is called, until a tap or the first lead. */
export function Revolution({ table }: { table: TableView }): JSX.Element | null {
  const t = useText(gameText);
  const { log, seats } = table.hand!;
  const [seen, setSeen] = useState(false);
  const call = log.length === 1 && log[0]!.type === "revolution" && !seen ? log[0]! : null;
  useEffect(() => {
    const timer = call && setTimeout(() => setSeen(true), SHOWN_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [call !== null]);
  if (!call) return null;
  return (
    <button type="button" class="revolution" onClick={() => setSeen(true)}>
      <CardSet cards={[JESTER, JESTER]} />
      <strong>
        {t(isGreaterRevolution(call.player, seats.length) ? "greaterRevolution" : "revolution")}!
      </strong>
      <span>{lineText(call, playerNames(table))}</span>
    </button>
  );
}
