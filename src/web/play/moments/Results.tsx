import "./results.css";
import type { JSX } from "preact";
import { type HandSummary, ranksOf } from "../../../table/state/summary.ts";
import type { RoomView } from "../../../table/wire/view.ts";
import { Face } from "../../cards/Face.tsx";
import { recallFrom } from "../../history/recalled.ts";
import game from "../../platform/languages/texts/game.ts";
import t from "../../platform/languages/texts/party.ts";
import { roleName } from "../../platform/languages/words.ts";
import { courtOf } from "../../standings/court.ts";
import { Standings } from "../../standings/Standings.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Name } from "../../ui/Name.tsx";

interface ResultsProps {
  room: RoomView;
  onLookBack: (() => void) | undefined;
  onClose(): void;
}

/** The figures behind the ceremony, at any time: the standings, and how the last hand ended. */
export function Results({ room, onLookBack, onClose }: ResultsProps): JSX.Element {
  const { lastHand, games } = room;
  return (
    <Dialog
      title={game(games.length > 0 ? "standings" : "lastResult")}
      onClose={onClose}
      actions={lastHand && onLookBack && <Button onClick={onLookBack}>{game("action.lookBack")}</Button>}
    >
      {games.length > 0 && <Standings room={room} />}
      {lastHand && <NewRanks hand={lastHand} room={room} />}
    </Dialog>
  );
}

function NewRanks({ hand, room }: { hand: HandSummary; room: RoomView }): JSX.Element {
  const { number, game, points } = hand;
  const recall = recallFrom([hand], room.people);
  return (
    <section class="results">
      <h3>{t("results.after", { number: game?.hand ?? number })}</h3>
      <ol class="plain-list">
        {courtOf(hand, []).map(({ id, role, was, climb = 0 }, place) => {
          const { name, face, bot } = recall(id);
          return (
            <li key={id}>
              <b>{place + 1}</b>
              <Face face={face} bot={Boolean(bot)} role={role} />
              <p>
                <Name>{name}</Name>
                <span>{roleName(role)}</span>
              </p>
              <p class={climb > 0 ? "results-up" : climb < 0 ? "results-down" : undefined}>
                {t(climb > 0 ? "results.up" : climb < 0 ? "results.down" : "results.same", {
                  number: Math.abs(climb),
                })}
                <span>{t("results.was", { role: roleName(was) })}</span>
              </p>
              {points && <b>+{points[ranksOf(hand)[place]!]}</b>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
