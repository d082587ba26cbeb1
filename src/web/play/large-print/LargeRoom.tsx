import type { JSX } from "preact";
import type { RoomProps } from "../../board/Board.tsx";
import { captionsOf } from "../../board/Centre.tsx";
import { playsIn, roundsOf } from "../../board/rounds.ts";
import { Sentence } from "../../board/Sentence.tsx";
import { lineText } from "../../board/sentences.ts";
import { Name } from "../../ui/Name.tsx";
import { copiesOf } from "../turn/selection.ts";
import { LargeCard } from "./LargeCard.tsx";
import { Roster } from "./Roster.tsx";

/** How tall the board must be, in lines of the least text, to have room for these under the set. */
const ROOM_FOR = { talk: 8.5, roster: 17 };

/** The table in large print: the set to beat in numerals and in words, or what is happening instead. */
export function LargeRoom({ position, bubbles, size }: RoomProps): JSX.Element {
  const { players, log, own, cardCounts } = position;
  const names = players.map(({ name }) => name);
  const rounds = roundsOf(log);
  const toBeat = playsIn(rounds.at(-1)!).at(-1)?.cards ?? [];
  const [headline, ...details] = captionsOf(position, rounds, names);
  // A set that has won its round is told in words, so that nobody takes it for one to beat.
  const won = toBeat.length === 0 && rounds.length > 1 && playsIn(rounds.at(-2)!).at(-1);
  const lines = size.height / size.least;
  const speaker = lines >= ROOM_FOR.talk && players.find(({ id }) => bubbles?.[id]);
  const onlooking = own === null || cardCounts[own] === 0;
  return (
    <div class="board-room large-room">
      <div class="large-centre">
        {[...new Set(toBeat)].map((card) => (
          <LargeCard key={card} card={card} count={copiesOf(toBeat, card)} />
        ))}
        <div class="large-words">
          {[headline!, ...(won ? [lineText(won, names)] : details)].map((caption, line) => (
            <p key={caption} class={line === 0 && toBeat.length > 0 ? "centre-set" : undefined}>
              <Sentence names={names}>{caption}</Sentence>
            </p>
          ))}
        </div>
      </div>
      {speaker && (
        <p class="large-talk" aria-hidden="true">
          <Name>{speaker.name}</Name>
          {bubbles![speaker.id]}
        </p>
      )}
      {onlooking && lines >= ROOM_FOR.roster && <Roster position={position} />}
    </div>
  );
}
