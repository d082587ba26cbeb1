import "./centre.css";
import type { JSX } from "preact";
import { exchangingMerchants, taxPairs } from "../../rules/roles.ts";
import { CardBack, CardSet } from "../cards/Card.tsx";
import t from "../platform/languages/texts/game.ts";
import { wordCards } from "../platform/languages/words.ts";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { type Place, placeStyle } from "./places.ts";
import type { Position } from "./position.ts";
import { playsIn, type Round } from "./rounds.ts";
import { Sentence } from "./Sentence.tsx";
import { lineText } from "./sentences.ts";

interface CentreProps {
  position: Position;
  rounds: Round[];
  /** By player. */
  places: Place[];
}

/** A headline, and then any details. */
export function captionsOf(
  { stage, order, rules, awaited, draw, log, unranked }: Position,
  rounds: Round[],
  names: string[],
): string[] {
  const dealer = names[order.at(-1)!];
  const first = names[order[0]!];
  if (stage === "deal" || stage === "ready") {
    const deals = t("centre.deals", { name: dealer });
    return draw ? [t("centre.draw", { name: first }), deals] : [deals];
  }
  if (stage === "tax") {
    const pays = taxPairs(order.length, rules).map(({ peon, dalmuti, size }) =>
      t("centre.pays", { peon: names[peon], dalmuti: names[dalmuti], count: size }),
    );
    const [merchant] = exchangingMerchants(order.length, rules);
    const picks =
      merchant === undefined ? t("centre.noExchange") : t("centre.exchange", { name: names[merchant] });
    return [t("centre.taxes"), ...pays, ...(rules.merchantExchange ? [picks] : [])];
  }
  const top = playsIn(rounds.at(-1)!).at(-1);
  if (top) return [wordCards(top.cards, "subject"), names[top.player]!];
  const won = rounds.at(-2);
  const collects = unranked ? [] : [t("centre.collects", { name: dealer })];
  if (won) return [t("centre.wins", { name: names[won.winner!] }), ...collects];
  const leads = t(rules.firstLead === "lot" ? "centre.lot" : "prompt.theirLead", {
    name: names[awaited[0]!],
  });
  return [leads, ...log.map((line) => lineText(line, names))];
}

/** The middle of the table: the set to beat, or what is happening instead. */
export function Centre({ position, rounds, places }: CentreProps): JSX.Element {
  const { stage, order, clockwise } = position;
  const direction = clockwise ? "clockwise" : "counterclockwise";
  const names = position.players.map(({ name }) => name);
  const current = rounds.at(-1)!;
  const dealing = stage === "deal" || stage === "ready";
  const played = rounds.length > 1 || playsIn(current).length > 0;
  return (
    <div class="centre">
      <div class="centre-cards" data-lying={dealing ? "deck" : played ? "sets" : "nothing"}>
        {dealing && <CardBack />}
        {rounds.slice(-2).map((round) => {
          const collected = round !== current && stage !== "collect";
          return (
            <div
              key={round.index}
              class={classes(
                "pile",
                collected && "pile-collected",
                collected && current.moves.length > 0 && "pile-covered",
              )}
              style={placeStyle(places[order.at(-1)!]!)}
              aria-hidden="true"
            >
              {playsIn(round)
                .slice(-2)
                .map(({ player, cards }) => (
                  <CardSet
                    key={`${player} ${cards[0]}`}
                    cards={cards}
                    mostFanned={3}
                    style={placeStyle(places[player]!)}
                  />
                ))}
            </div>
          );
        })}
      </div>
      <div class="centre-caption">
        {captionsOf(position, rounds, names).map((caption, line) => (
          <p key={caption} class={line === 0 && playsIn(current).length > 0 ? "centre-set" : undefined}>
            <Sentence names={names}>{caption}</Sentence>
          </p>
        ))}
      </div>
      <p class="centre-direction">
        <Icon name={direction} label={t(direction)} />
      </p>
    </div>
  );
}
