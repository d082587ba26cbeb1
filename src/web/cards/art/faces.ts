import brick from "virtual:game-icons/brick-wall";
import knightHead from "virtual:game-icons/chess-knight";
import church from "virtual:game-icons/church";
import pot from "virtual:game-icons/cooking-pot";
import crown from "virtual:game-icons/crown";
import fleurDeLys from "virtual:game-icons/fleur-de-lys";
import jesterHat from "virtual:game-icons/jester-hat";
import keys from "virtual:game-icons/key";
import scissors from "virtual:game-icons/scissors";
import sheep from "virtual:game-icons/sheep";
import stone from "virtual:game-icons/stone-block";
import castle from "virtual:game-icons/tower-flag";
import wheat from "virtual:game-icons/wheat";
import { JESTER } from "../../../rules/cards.ts";
import type { Card } from "../../../rules/numbers.ts";
import { rankColour } from "../colours.ts";
import { abbess, archbishop, baroness, dalmuti, earlMarshal, jester, knight } from "./court.ts";
import { GROUNDS, lattice } from "./grounds.ts";
import {
  circles,
  type Drawing,
  emblem,
  GOLD,
  INK,
  inked,
  line,
  moved,
  PAPER,
  RED,
  repeat,
  ring,
  shape,
  tag,
  wash,
} from "./pen.ts";
import { sitterFor } from "./sitter.ts";
import { cook, mason, peasant, seamstress, shepherdess, stonecutter } from "./village.ts";

const FIGURES = [
  dalmuti,
  archbishop,
  earlMarshal,
  baroness,
  abbess,
  knight,
  seamstress,
  mason,
  cook,
  shepherdess,
  stonecutter,
  peasant,
  jester,
];
const EMBLEMS = [
  crown,
  keys,
  castle,
  fleurDeLys,
  church,
  knightHead,
  scissors,
  brick,
  pot,
  sheep,
  stone,
  wheat,
];
const LAST_GILDED = 3;
const LAST_NOBLE = 6;

const EDGE = "M-2-2V352H252V-2Z";
const WINDOW = "M18 10H232q8 0 8 8V304H10V18q0-8 8-8Z";

function frame(rank: Card): Drawing {
  const gilded = rank <= LAST_GILDED;
  return [
    rank <= LAST_NOBLE && line(WINDOW, 9, GOLD),
    wash(gilded ? GOLD : PAPER, EDGE + WINDOW),
    line(WINDOW, 2),
    gilded && shape(PAPER, "M10 308H240L232 324L240 340H10L18 324Z"),
  ];
}

/** The font's 1 has so short a flag that 11 would read as II. */
const ONE = "M24 22H41V104H20V50L2 61L-5 45Z";

function index(rank: Card): Drawing {
  if (rank === JESTER) return emblem(jesterHat, GOLD, 66, 62, 96);
  const fill = rank === 1 ? "#ffe08a" : PAPER;
  const style = { class: "card-numeral", fill, "stroke-width": 8 };
  return [...String(rank)].map((digit, i) =>
    digit === "1"
      ? tag("path", { ...style, transform: `translate(${30 + 56 * i})`, d: ONE })
      : tag("text", { ...style, x: 26 + 54 * i, y: 104 }, digit),
  );
}

/** A card's face without its name, 250 by 350. */
export function drawFace(rank: Card, variant: number): Drawing {
  const icon = EMBLEMS[rank - 1];
  return inked(2.6, [
    wash(rankColour(rank), WINDOW),
    GROUNDS[rank - 1]!(rankColour(rank)),
    icon && emblem(icon, rank <= LAST_NOBLE ? GOLD : "#fbf3dfb0", 210, 42, 40),
    moved("translate(143 188)", FIGURES[rank - 1]!(sitterFor(rank, variant))),
    frame(rank),
    index(rank),
  ]);
}

/** Fortune's wheel between a crown and its opposite: the same either way up. */
export function drawBack(): Drawing {
  const field = "M18 10H232q8 0 8 8V332q0 8-8 8H18q-8 0-8-8V18q0-8 8-8Z";
  const spokes = ring(50, 8);
  const half = [
    emblem(crown, GOLD, 0, -108, 70),
    wash(GOLD, "M-101-151h26q-24 2-26 26zM101-151h-26q24 2 26 26z"),
  ];
  return inked(2.6, [
    wash("#1d3574", field),
    line(lattice(25), 1.5, "#edbd4a40"),
    wash(PAPER, EDGE + field),
    line("M24 24H226V326H24Z", 3, GOLD),
    moved(
      "translate(125 175)",
      half,
      moved("rotate(180)", half),
      shape(GOLD, circles(66, 0, 0)),
      shape(RED, circles(51, 0, 0)),
      line(
        repeat(8, (spoke) => `M0 0L${spokes[2 * spoke]} ${spokes[2 * spoke + 1]}`),
        6,
        GOLD,
      ),
      wash(INK, circles(2.6, ...ring(58.5, 16))),
      shape(GOLD, circles(15, 0, 0)),
      shape("#1d3574", circles(6, 0, 0)),
    ),
  ]);
}
