import {
  BLUE,
  circles,
  type Drawing,
  GOLD,
  LIGHT,
  line,
  moved,
  repeat,
  ring,
  SHADE,
  shape,
  wash,
} from "./pen.ts";

// What lies behind a figure, in the card's own 250 by 350 units. The frame hides whatever runs over.

const FAINT_GOLD = "#edbd4a55";

/** Path data for a motif repeated in staggered rows. */
function powdered(step: number, motif: string): string {
  return repeat(Math.ceil(680 / step), (row) =>
    repeat(
      Math.ceil(260 / step),
      (column) => `M${(column + (row % 2) / 2) * step} ${(row * step) / 2}${motif}`,
    ),
  );
}

export function lattice(step: number): string {
  return repeat(
    Math.ceil(600 / step),
    (index) => `M${index * step} 0l-350 350M${250 - index * step} 0l350 350`,
  );
}

const aroundHead = (...drawing: Drawing[]): Drawing => moved("translate(143 178)", drawing);
const disc = (): Drawing => aroundHead(wash(LIGHT, circles(78, 0, 0)));
const roundel = (colour: string): Drawing =>
  aroundHead(
    wash(colour, circles(78, 0, 0)),
    wash(LIGHT, circles(78, 0, 0)),
    line(circles(78, 0, 0), 3, GOLD),
  );
const jewelledRoundel = (colour: string): Drawing =>
  aroundHead(
    shape(GOLD, circles(84, 0, 0)),
    shape(colour, circles(72, 0, 0)),
    wash(LIGHT, circles(71, 0, 0)),
    wash("#8a5510", circles(2.2, ...ring(78, 36))),
  );

function rays(): string {
  const tips = ring(260, 48);
  return repeat(24, (ray) => `M0 0L${tips.slice(4 * ray, 4 * ray + 4).join(" ")}z`);
}

const hills = (): Drawing => wash(SHADE, "M0 232Q50 196 120 226T250 206V320H0Z");

/** By rank, from gold leaf down to a bare field. */
export const GROUNDS: readonly ((colour: string) => Drawing)[] = [
  () => [aroundHead(wash(FAINT_GOLD, rays())), jewelledRoundel(BLUE)],
  (colour) => [wash(FAINT_GOLD, powdered(36, "m-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z")), jewelledRoundel(colour)],
  (colour) => [line(lattice(30), 1.5, FAINT_GOLD), jewelledRoundel(colour)],
  (colour) => [
    wash(FAINT_GOLD, powdered(40, "m-2-2a3 3 0 1 1 4 0a3 3 0 1 1 0 4a3 3 0 1 1-4 0a3 3 0 1 1 0-4z")),
    roundel(colour),
  ],
  (colour) => [wash(FAINT_GOLD, powdered(44, "m0-7q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7z")), roundel(colour)],
  (colour) => [
    line(
      repeat(11, (row) => `M0 ${32 * row + 20}${"l25-14 25 14".repeat(5)}`),
      5,
      LIGHT,
    ),
    roundel(colour),
  ],
  () => [line(powdered(34, "m-3-3l6 6m0-6l-6 6"), 2, LIGHT), disc()],
  () => [line(powdered(48, "v24h48"), 2, LIGHT), disc()],
  () => [wash("#fff3d012", powdered(56, "h28v28h-28z")), disc()],
  () => [disc(), hills()],
  () => [disc(), wash(SHADE, "M0 220l30-40 24 20 40-30 100 30 26-44 30 36V320H0Z")],
  () => [hills(), line("M0 262q60-24 120-8M0 290q60-28 120-12M200 236l50-4", 2, SHADE)],
  () => [
    wash(
      "#b5342266",
      repeat(5, (row) => `M0 ${70 * row + 35}${"l25-35 25 35".repeat(5)}${"l-25 35-25-35".repeat(5)}`),
    ),
    disc(),
  ],
];
