import { circles, type Drawing, INK, line, mirrored, moved, SHADE, shape, WHITE, wash } from "./pen.ts";

/**
 * The person who sat for one card. A figure is drawn round the middle of their face, which is 64 wide;
 * the picture ends 116 below.
 */
export interface Sitter {
  readonly skin: string;
  readonly hair: string;
  readonly mood: number;
  /** This sitter's pick of a few alternatives. */
  pick<T>(...options: T[]): T;
}

export type Figure = (sitter: Sitter) => Drawing;

export const SKINS = ["#f6d3ac", "#e7b486", "#f9dcc0", "#c48a5a", "#efc398", "#a8704a", "#f3cba6"];
export const HAIRS = ["#6b3d1e", "#d9a441", "#3a2a24", "#b4532a", "#b9b2a6"];

/** Skins, hairs and moods repeat at different intervals, so no two cards of a rank are alike. */
export function sitterFor(rank: number, variant: number): Sitter {
  return {
    skin: SKINS[(variant + 6 * (rank - 1)) % SKINS.length]!,
    hair: HAIRS[(variant + rank + 3) % HAIRS.length]!,
    mood: variant % MOUTHS.length,
    pick: (...options) => options[variant % options.length]!,
  };
}

const SMILE = "M-12 23q10 8 20-1";
const MOUTHS = [
  SMILE,
  "M-10 26q10 2 18-4",
  SMILE,
  "M-9 25q7 2 14 0",
  "M-13 22q11 11 22 0",
  "M-9 27q7-4 14 0",
];
const GAZES = [-2.5, 3, 0, 0, -2.5, 3];
const ASLEEP = 2;
const WINKING = 4;

function eye(x: number, gaze: number, shut: boolean): Drawing {
  if (shut) return line(`M${x - 8}-2q8 6 16 0`, 2.4);
  return [
    wash(WHITE, `M${x - 8}-2q8-9 16 0q-8 7-16 0`),
    wash(INK, circles(3.7, x + gaze, -2.4)),
    line(`M${x - 8.5}-2q8-9 17 0`, 2.4),
  ];
}

export function neck({ skin }: Sitter): Drawing {
  return [shape(skin, "M-14 28V48Q0 64 14 48V28Z"), wash(SHADE, "M-14 34V42Q2 54 14 42V34Z")];
}

export function ears({ skin }: Sitter): Drawing {
  return shape(skin, circles(7, -33, 4, 33, 4));
}

/** A face. Whiskers go over the cheeks and under the nose and mouth. */
export function face({ skin, mood }: Sitter, whiskers?: Drawing): Drawing {
  return [
    shape(skin, "M-32-14C-32-50 32-50 32-14V2C32 28 16 42 0 42S-32 28-32 2Z"),
    wash("#26170f1a", "M32-14V2C32 28 16 42 0 42C18 34 27 18 25-24Z"),
    wash("#d8402a45", circles(7, -21, 13, 18, 13)),
    whiskers,
    eye(-17, GAZES[mood]!, mood === ASLEEP),
    eye(12, GAZES[mood]!, mood === ASLEEP || mood === WINKING),
    line(`M-26-13q10-7 20-1q1 13-4 25q4 4 10 2M3-14q9-${mood % 2 ? 10 : 6} 19 1`),
    line(MOUTHS[mood]!, 2.6, "#7c1d12"),
  ];
}

export function moustache(hair: string): Drawing {
  return moved("translate(-2)", mirrored(shape(hair, "M0 15C8 11 14 19 26 13C24 25 8 25 0 19Z")));
}

export function shortBeard(hair: string): Drawing {
  return shape(
    hair,
    "M-32 2C-35 36-16 52 0 52S35 36 32 2C28 14 22 18 14 18C14 38-18 38-18 18C-24 17-29 12-32 2Z",
  );
}

export function stubble(): Drawing {
  return wash(SHADE, "M-31 10C-28 30-14 42 0 42S28 30 31 10Q18 24-2 16Q-20 24-31 10Z");
}

/** Hair that falls to the jaw, behind the face. */
export function bob(hair: string): Drawing {
  return [
    shape(hair, "M-36-26C-46-6-42 10-50 24C-48 40-30 40-20 34H20C30 40 48 40 50 24C42 10 46-6 36-26Z"),
    line("M-39 4q0 14-4 22M39 4q0 14 4 22", 1.5),
  ];
}

/** Hair parted in the middle, over the brow. */
export function parting(hair: string): Drawing {
  return [shape(hair, "M-35 2C-44-58 44-58 35 2C30-16 12-20 0-32C-12-20-30-16-35 2Z"), line("M0-32v-9", 1.5)];
}

export function fringe(hair: string): Drawing {
  return shape(hair, "M-34-2C-44-56 44-56 34-2L27-20L18-25L14-20L4-27L-3-21L-12-27L-20-21L-27-22Z");
}

export function robe(colour: string): Drawing {
  return [
    shape(colour, "M-80 120C-80 72-60 55-18 44H18C60 55 80 72 80 120Z"),
    wash(SHADE, "M80 120C80 72 60 55 34 48C56 66 62 90 60 120Z"),
    line("M-52 92q-3 14-2 26M52 92q3 14 2 26M66 88l6-3M68 97l7-3M69 106l8-3", 1.6),
  ];
}

/** An arm raised at the left of the picture. The tool is drawn round the fist. */
export function holding({ skin }: Sitter, sleeve: string, ...tool: Drawing[]): Drawing {
  return moved(
    "translate(-88 76) rotate(-3)",
    tool,
    shape(sleeve, "M0 12L16-2C30 10 42 26 46 48H2Z"),
    shape(skin, "M-8-12H8C18-12 20 12 6 14H-8C-15 14-15-12-8-12Z"),
    line("M-12-4H0M-12 2H0M-11 8H0", 1.5),
  );
}
