import "./centre.css";
import type { JSX } from "preact";
import { taxPairs } from "../../rules/roles.ts";
import { CardBack, CardSet } from "../cards/Card.tsx";
import gameText from "../platform/languages/en/game.json";
import { useText } from "../platform/languages/text.ts";
import { wordCards } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import type { Place } from "./places.ts";
import type { Position } from "./position.ts";
import { playsIn, type Round } from "./rounds.ts";

interface CentreProps {
  position: Position;
  rounds: Round[];
  /** By player. */
  places: Place[];
}

/** The middle of the table: the set to beat, or what is happening instead. */
export function Centre({ position, rounds, places }: CentreProps): JSX.Element {
  const t = useText(gameText);
  const { stage, order, draw, log } = position;
  const names = position.players.map(({ name }) => name);
  const dealer = order.at(-1)!;
  const current = rounds.at(-1)!;
  const top = playsIn(current).at(-1);
  const won = rounds.at(-2);

  function captions(): string[] {
    if (stage === "deal" || stage === "ready") {
      return [...(draw ? [t("centre.draw")] : []), t("centre.deals", { name: names[dealer] })];
    }
    if (stage === "tax") {
      const pays = taxPairs(order.length).map(({ peon, dalmuti, size }) =>
        t("centre.pays", { peon: names[peon], dalmuti: names[dalmuti], count: size }),
      );
      return [t("centre.taxes"), ...pays];
    }
    if (top) return [wordCards(top.cards, "subject"), names[top.player]!];
    if (won)
      return [t("centre.wins", { name: names[won.winner!] }), t("centre.collects", { name: names[dealer] })];
    return [
      t("prompt.theirLead", { name: names[order[0]!] }),
      ...(log.at(-1)?.type === "taxes-paid" ? [t("log.taxes-paid")] : []),
    ];
  }

  const [headline, ...details] = captions();
  return (
    <div class="centre">
      <div class="centre-cards">
        {(stage === "deal" || stage === "ready") && <CardBack />}
        {rounds.slice(-2).map((round) => {
          const collected = round !== current && stage !== "collect";
          return (
            <div
              key={round.index}
              class={classes("pile", collected && "pile-collected", collected && top && "pile-covered")}
              style={placeStyle(places[dealer]!)}
              aria-hidden="true"
            >
              {playsIn(round)
                .slice(-2)
                .map(({ player, cards }) => (
                  <CardSet key={cards[0]} cards={cards} style={placeStyle(places[player]!)} />
                ))}
            </div>
          );
        })}
      </div>
      <div class="centre-caption">
        <b>{headline}</b>
        {details.map((detail) => (
          <span key={detail}>{detail}</span>
        ))}
      </div>
    </div>
  );
}

function placeStyle({ x, y }: Place): Record<string, number> {
  return { "--x": x, "--y": y };
}
