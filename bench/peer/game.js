// Dalmuti on boardgame.io, with our own rules inside. Undo is off.
import { createRequire } from "node:module";
import { cardsOf } from "../../dist/rules/cards.js";
import { dealCards } from "../../dist/rules/deal.js";
import { waitingFor } from "../../dist/rules/hand.js";
import { startHand, tryMove } from "../../dist/rules/play.js";

const { ActivePlayers, INVALID_MOVE } = createRequire(import.meta.url)("boardgame.io/core");

export const PLAYERS = 6;

const newHand = (random) => startHand(dealCards(PLAYERS, () => random.Number()));

/** It keeps no history in its state: we send each move once, so a peer that resent them all would do more work. */
export const game = {
  name: "dalmuti",
  disableUndo: true,
  setup: ({ random }) => ({ hand: newHand(random), seats: [0, 1, 2, 3, 4, 5] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    move: {
      client: false,
      move({ G, playerID, random }, move) {
        if (G.seats[move.player] !== Number(playerID) || tryMove(G.hand, move)) return INVALID_MOVE;
        G.hand.history.length = 0;
        if (G.hand.phase !== "over") return;
        G.seats = G.hand.finished.map((player) => G.seats[player]);
        G.hand = newHand(random);
      },
    },
  },
  playerView({ G: { hand, seats }, playerID }) {
    const me = seats.indexOf(Number(playerID));
    const { phase, order, cardCounts, finished, toBeat, history } = hand;
    return {
      me,
      phase,
      order,
      cardCounts,
      finished,
      toBeat,
      history,
      hand: cardsOf(hand.counts[me]),
      waitingFor: waitingFor(hand),
    };
  },
};
