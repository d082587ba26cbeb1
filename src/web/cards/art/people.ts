import type { Role } from "../../../rules/roles.ts";
import {
  BLUE,
  circles,
  type Drawing,
  GOLD,
  GREEN,
  INK,
  IRON,
  inked,
  LEATHER,
  LINEN,
  line,
  mirrored,
  moved,
  PLUM,
  RED,
  rod,
  STEEL,
  shape,
  WHITE,
  WOOD,
  wash,
} from "./pen.ts";
import {
  bob,
  ears,
  face,
  fringe,
  HAIRS,
  moustache,
  neck,
  parting,
  type Sitter,
  SKINS,
  shortBeard,
  stubble,
} from "./sitter.ts";
import { plaits } from "./village.ts";

type Part = (hair: string) => Drawing;
type Hair = [behind: Part, over: Part];

const none: Part = () => null;
const short: Hair = [none, fringe];
const bobbed: Hair = [bob, fringe];
const plaited: Hair = [plaits, parting];
const long: Hair = [
  (hair) => shape(hair, "M-36-26C-52 0-42 30-54 58Q-36 66-18 50H18Q36 66 54 58C42 30 52 0 36-26Z"),
  parting,
];
const bunches: Hair = [
  (hair) => mirrored(shape(hair, "M34-14C66-26 68 14 56 30C48 20 44 8 34 0Z"), line("M39-14v14", 5, RED)),
  fringe,
];
const buns: Hair = [(hair) => shape(hair, circles(15, -39, -10, 39, -10)), parting];
const curls: Hair = [
  (hair) => mirrored(shape(hair, circles(14, 38, 14, 42, -6, 36, -27, 18, -41))),
  (hair) => shape(hair, circles(11, -25, -28, 25, -28, -9, -35, 9, -35)),
];
const bald: Hair = [(hair) => mirrored(shape(hair, "M28-26C48-26 48-2 36 2Z")), none];
const scarf: Hair = [
  () => shape("#1f8a86", "M0-50C-52-50-46 20-36 40Q-30 62 0 62T36 40C46 20 52-50 0-50Z"),
  () => shape("#1f8a86", "M-35-6C-42-60 42-60 35-6C24-34-24-34-35-6Z"),
];

const glasses = line(`${circles(12, -17, -2, 13, -2)}M-5-3h6M25-4h8`, 3.2);
const freckles = wash("#8a4a20", circles(1.5, -25, 10, -19, 14, -16, 9, 13, 9, 17, 14, 22, 10));
const patch = [line("M-32-18L32 2", 2.5), wash(INK, circles(10, 13, -2))];
const earrings = shape(GOLD, circles(5, -35, 17, 35, 17));
const [BROWN, FAIR, BLACK, GINGER] = HAIRS as [string, string, string, string];
const SILVER = "#e2ddd2";

/** People are stored by their place in this list, so it may only grow. Neighbours differ, as they are given out in order. */
const PEOPLE: [skin: number, hair: string, style: Hair, whiskers?: Part, extra?: Drawing][] = [
  [0, BROWN, bobbed],
  [5, BLACK, curls],
  [2, GINGER, short, none, freckles],
  [1, BLACK, long],
  [4, FAIR, bunches],
  [3, BLACK, short, none, glasses],
  [2, SILVER, buns, none, glasses],
  [0, BROWN, short, shortBeard],
  [3, BLACK, plaited],
  [6, SILVER, bald, moustache, glasses],
  [2, GINGER, long, none, freckles],
  [4, BLACK, bobbed, none, glasses],
  [5, BLACK, bald, shortBeard],
  [0, FAIR, short],
  [3, BLACK, scarf],
  [2, GINGER, curls, shortBeard],
  [5, BLACK, buns, none, earrings],
  [6, FAIR, plaited, none, freckles],
  [1, BLACK, short, moustache],
  [3, SILVER, curls, none, earrings],
  [4, BLACK, bunches],
  [1, SILVER, bobbed, shortBeard],
  [0, "#8a55c0", bobbed, none, earrings],
  [1, BROWN, long, stubble, patch],
];
export const FACE_COUNT = PEOPLE.length;

const CLOTHS = [GREEN, BLUE, "#c2623e", PLUM, "#1f8a86", RED, "#b8862b"];
const SHOULDERS = "M-64 72C-62 54-44 48-18 42H18C44 48 62 54 64 72Z";

interface Dress {
  mood: number;
  clothes: Drawing;
  hat?: Drawing;
}

const DRESS: Record<Role, (cloth: string) => Dress> = {
  "greater-dalmuti": () => ({
    mood: 4,
    clothes: [
      shape(RED, SHOULDERS),
      mirrored(
        shape(WHITE, "M0 58L18 40C34 42 48 46 56 54Q40 72 0 72Z"),
        wash(INK, "M38 49l3 9h-6zM22 55l3 9h-6z"),
      ),
    ],
    hat: [
      shape(GOLD, "M-35-28L-46-64L-23-48L0-70L23-48L46-64L35-28Z"),
      shape(WHITE, circles(5, -46, -65, 0, -71, 46, -65)),
      shape(GOLD, "M-38-36Q0-45 38-36L36-21Q0-30-36-21Z"),
      wash(RED, `M0-58l6 8-6 8-6-8z${circles(3.6, -23, -31, 23, -31)}`),
      wash(BLUE, circles(4, 0, -33)),
    ],
  }),
  "lesser-dalmuti": () => ({
    mood: 1,
    clothes: [
      shape(BLUE, SHOULDERS),
      shape(GOLD, circles(5.5, -38, 49, -29, 55, -19, 59, 38, 49, 29, 55, 19, 59) + circles(11, 0, 57)),
    ],
    hat: [
      shape(STEEL, "M-34-24L-35-44L-18-38L0-54L18-38L35-44L34-24Q0-34-34-24Z"),
      wash(BLUE, circles(4.5, 0, -39)),
    ],
  }),
  merchant: (cloth) => ({
    mood: 0,
    clothes: [shape(cloth, SHOULDERS), mirrored(shape(WHITE, "M0 58L17 40L30 46L16 64Z"))],
    hat: [
      shape(WHITE, "M18-40C20-70 46-76 62-68C48-62 46-44 28-36Z"),
      shape(cloth, "M-35-24C-62-34-44-60-6-58C28-60 54-42 36-24Q0-36-35-24Z"),
      shape(GOLD, circles(6, 23, -36)),
    ],
  }),
  "lesser-peon": () => ({
    mood: 3,
    clothes: [shape("#b59a6a", SHOULDERS), shape(LINEN, "M28 53l17 2-2 14-17-2z")],
    hat: shape(LINEN, "M33-28L56-40L51-25L58-10L35-18ZM-35-20C-40-60 40-60 35-20Q0-34-35-20Z"),
  }),
  "greater-peon": () => ({
    mood: 5,
    clothes: [
      shape("#8f8468", "M-62 70L-58 55L-50 60L-44 48L-18 42H18L42 47L46 59L55 53L62 70Z"),
      shape(WOOD, "M-42 56l16-3 3 14-16 3z"),
      line("M28 54l8 10M36 54l-8 10", 2),
    ],
    // A cooking pot, dented.
    hat: moved(
      "rotate(-9)",
      rod(LEATHER, 6, "M36-32H64"),
      shape(IRON, "M-32-28L-29-62H8L15-55L29-60L36-28Z"),
      rod(STEEL, 4, "M-38-27H41"),
    ),
  }),
};

function person(number: number, { mood, clothes }: Dress): Drawing {
  const [skin, hair, [behind, over], whiskers, extra] = PEOPLE[number % PEOPLE.length]!;
  const sitter: Sitter = { skin: SKINS[skin]!, hair, mood, pick: (first) => first! };
  return [
    clothes,
    neck(sitter),
    ears(sitter),
    behind(hair),
    face(sitter, whiskers?.(hair)),
    over(hair),
    extra,
  ];
}

/** A clockwork courtier, whom nobody could take for a person. */
function automaton(number: number, { mood, clothes }: Dress): Drawing {
  const metal = [STEEL, "#dca070", "#9fd0c0", "#e6cf7a", "#b3bdea"][number % 5]!;
  const eyes = [
    circles(10, -15, -3, 15, -3),
    "M-26-12h52v17h-52z",
    circles(12, -14, -3) + circles(7, 16, -1),
  ][number % 3]!;
  const bend = [4, 3, 0, 0, 8, -5][mood]!;
  return [
    clothes,
    shape(IRON, "M-12 30H12V50H-12ZM-44-10H44V14H-44Z"),
    rod(IRON, 2, "M-44 0H-52V-24"),
    shape(RED, circles(6, -52, -28)),
    shape(metal, "M-24-38H24q11 0 11 11V28q0 11-11 11H-24q-11 0-11-11V-27q0-11 11-11Z"),
    shape(WHITE, eyes),
    wash(INK, circles(4.4, -14, -3, 16, -2)),
    shape(WHITE, `M-18 18q18 ${bend} 36 0v11q-18 ${bend} -36 0z`),
    line(`M-7 ${18 + bend / 2}v10M7 ${18 + bend / 2}v10`),
  ];
}

/** Head and shoulders, dressed for a role or for none, in the square of `viewOfPerson`. */
export function drawPerson(number: number, bot: boolean, role: Role | undefined): Drawing {
  return inked(3, (bot ? automaton : person)(number, dressOf(number, role)));
}

/** It is drawn apart, so that it can be put on. */
export function drawHat(number: number, role: Role): Drawing {
  return inked(3, dressOf(number, role).hat);
}

export function viewOfPerson(role: Role | undefined): string {
  return role ? "-72 -78 144 144" : "-62 -58 124 124";
}

function dressOf(number: number, role: Role | undefined): Dress {
  const cloth = CLOTHS[number % CLOTHS.length]!;
  return role ? DRESS[role](cloth) : { mood: 0, clothes: shape(cloth, SHOULDERS) };
}
