import "./revolution.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { JESTER } from "../../../rules/cards.ts";
import { type Revolution as Called, rankAtDeal } from "../../../rules/revolution.ts";
import { roleAt } from "../../../rules/roles.ts";
import type { Position } from "../../board/position.ts";
import { Sentence } from "../../board/Sentence.tsx";
import { lineText } from "../../board/sentences.ts";
import { CardFace } from "../../cards/Card.tsx";
import { Face } from "../../cards/Face.tsx";
import t from "../../platform/languages/texts/game.ts";

const SHOWN_MS = 3500;

/** A banner across the table, which takes no tap and gives way to the first lead. */
export function Revolution({ position, called }: { position: Position; called: Called }): JSX.Element | null {
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  if (seen) return null;
  const { player, greater } = called;
  const { players } = position;
  const { id, face = id, bot } = players[player]!;
  const names = players.map(({ name }) => name);
  return (
    <div class="revolution" data-greater={greater} aria-hidden="true">
      <div class="revolution-leader">
        <CardFace rank={JESTER} />
        <Face
          face={face}
          bot={bot}
          role={greater ? "greater-dalmuti" : roleAt(rankAtDeal(player), players.length)}
        />
        <CardFace rank={JESTER} variant={1} />
      </div>
      <strong>{t(greater ? "greaterRevolution" : "revolution")}!</strong>
      <p>
        <Sentence names={names}>{lineText({ type: "revolution", player }, names)}</Sentence>
      </p>
    </div>
  );
}
