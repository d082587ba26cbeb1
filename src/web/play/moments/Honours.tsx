import "../../history/recap.css";
import "./honours.css";
import type { JSX } from "preact";
import type { GameView } from "../../../table/wire/view.ts";
import type { Connection } from "../../connection/connection.ts";
import { fortunesOf } from "../../history/evening.ts";
import { Fetched } from "../../history/Fetched.tsx";
import { HonourRoll } from "../../history/HonourRoll.tsx";
import { honoursOf } from "../../history/honours.ts";
import type { Bubbles } from "./Talk.tsx";

interface HonoursProps {
  connection: Connection;
  ended: GameView;
  bubbles: Bubbles;
}

/** Follows the winner's coronation on a shared screen, when a scored game has ended. */
export function Honours({ connection, ended, bubbles }: HonoursProps): JSX.Element {
  const { people, games } = connection.view.value!.room;
  const winners = games.flatMap((game) => game.winners ?? []);
  return (
    <div class="screen-honours">
      <Fetched fetch={() => connection.hands()}>
        {(hands) => (
          <HonourRoll
            honours={honoursOf(fortunesOf(hands), winners)}
            hands={hands.length}
            ended={ended}
            bubbles={bubbles.value}
            looks={(id) => {
              const person = people.find((person) => person.id === id);
              return { face: person?.face ?? id, bot: Boolean(person?.bot) };
            }}
          />
        )}
      </Fetched>
    </div>
  );
}
