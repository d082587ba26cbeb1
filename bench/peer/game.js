// Dalmuti on boardgame.io, with our own rules inside. Undo is off.
import { createRequire } from "node:module";
import { cardsOf, dealCards, startHand, tryMove, waitingFor } from "../../dist/rules/index.js";

const { ActivePlayers, INVALID_MOVE } = createRequire(import.meta.url)("boardgame.io/core");

export const PLAYERS = 6;

const newHand = (random) => startHand(dealCards(PLAYERS, () => random.Number()));

/** The lean port keeps no history in its state, and leaves a browser to work it out from the framework's log. */
const port = (name) => ({
  name,
  disableUndo: true,
  setup: ({ random }) => ({ hand: newHand(random), seats: [0, 1, 2, 3, 4, 5] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    move: {
      client: false,
      move({ G, playerID, random }, move) {
        if (G.seats[move.player] !== Number(playerID) || tryMove(G.hand, move)) return INVALID_MOVE;
        if (name === "lean") G.hand.history.length = 0;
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
});

export const games = [port("plain"), port("lean")];
