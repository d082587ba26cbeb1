import {
  BLUE,
  circles,
  type Drawing,
  GOLD,
  GREEN,
  INK,
  IRON,
  LEATHER,
  LINEN,
  line,
  mirrored,
  moved,
  RED,
  ring,
  rod,
  SHADE,
  STEEL,
  STRAW,
  shape,
  WHITE,
  WOOD,
  wash,
} from "./pen.ts";
import {
  bob,
  ears,
  type Figure,
  face,
  fringe,
  holding,
  moustache,
  neck,
  parting,
  robe,
  type Sitter,
  shortBeard,
  stubble,
} from "./sitter.ts";

const WOAD = "#5f86b0";
const MOSS = "#8a9a52";
const MADDER = "#c2623e";

function whiskers({ hair, pick }: Sitter): Drawing {
  return pick<Drawing>(shortBeard(hair), stubble(), moustache(hair), null);
}

export function plaits(hair: string): Drawing {
  return mirrored(
    shape(hair, `M42 66l8 18h-16z${circles(8, 41, 60, 40, 47, 38, 34, 36, 21, 35, 8)}`),
    line("M36 69h11", 4, RED),
  );
}

function apron(colour: string): Drawing {
  return shape(colour, "M-34 48L-24 45L-20 76H20L24 45L34 48L32 80L40 120H-40L-32 80Z");
}

function strawHat(band: string): Drawing {
  return [
    shape(STRAW, "M-66-22C-50-52 50-52 66-22C40-14 30-28 0-28S-40-14-66-22Z"),
    shape(STRAW, "M-30-40C-32-80 32-80 30-40Q0-48-30-40Z"),
    line("M-28-44Q0-52 28-44", 6, band),
    line("M-52-25l6-7M-42-25l5-8M52-25l-6-7M42-25l-5-8M-10-56l1-8M2-56v-9M14-55l-2-8", 1.3),
  ];
}

export const seamstress: Figure = (sitter) => {
  const cloth = sitter.pick("#2f8f88", BLUE, GREEN);
  return [
    robe(LINEN),
    neck(sitter),
    shape(cloth, "M-44 52L-30 47Q-24 74 0 74T30 47L44 52L42 120H-42Z"),
    line("M-9 80L9 90L-9 100L9 110M9 80L-9 90L9 100L-9 110", 2, GOLD),
    plaits(sitter.hair),
    face(sitter),
    parting(sitter.hair),
    shape(WHITE, "M-44 8C-62-78 62-78 44 8L35 2C40-52-40-52-35 2Z"),
    line("M-41-16C-34-58 34-58 41-16", 2.5, cloth),
    holding(
      sitter,
      LINEN,
      shape(STEEL, "M0 38L-6-104C-8-134 8-134 6-104Z"),
      line("M0-117v14", 3.5),
      line("M0-110C30-128 34-84 8-74S-34-50-18-32", 3.5, GOLD),
    ),
  ];
};

export const mason: Figure = (sitter) => {
  const cloth = sitter.pick(WOAD, MOSS, LINEN);
  return [
    robe(cloth),
    neck(sitter),
    apron(LEATHER),
    rod(GOLD, 4, "M-14 110V88H16"),
    ears(sitter),
    face(sitter, whiskers(sitter)),
    fringe(sitter.hair),
    shape(sitter.pick(LINEN, WOAD, MOSS), "M-34-34C-40-70 10-80 40-62C48-54 38-46 34-34Z"),
    shape(WHITE, "M-38-40Q0-50 38-40L37-25Q0-35-37-25Z"),
    holding(
      sitter,
      cloth,
      shape(STEEL, "M0-124L25-56L0-44L-25-56Z"),
      wash(SHADE, "M0-124L25-56L0-44Z"),
      rod(IRON, 3, "M0-66V-20"),
      rod(WOOD, 10, "M0-24V22"),
    ),
  ];
};

export const cook: Figure = (sitter) => {
  const cloth = sitter.pick(RED, WOAD, GREEN, MADDER);
  return [
    robe(cloth),
    neck(sitter),
    apron(WHITE),
    wash("#c2623e80", sitter.pick(circles(5, 14, 98) + circles(2.5, 22, 90), circles(4, -12, 92), "")),
    shape(sitter.hair, circles(12, -35, -8, 35, -8, -35, 10, 35, 10)),
    face(sitter),
    parting(sitter.hair),
    shape(WHITE, "M-34-34C-66-44-54-82-26-74C-18-96 18-96 26-74C54-82 66-44 34-34Z"),
    line("M-26-74q0 12 6 22M26-74q0 12-6 22M0-68v16", 1.5),
    shape(WHITE, "M-36-42Q0-52 36-42L35-26Q0-36-35-26Z"),
    holding(
      sitter,
      cloth,
      line("M-8-126q-7-7 0-14t0-12M8-126q-7-7 0-14t0-12", 3, "#fff3d099"),
      rod(WOOD, 7, "M0 36V-70"),
      shape(WOOD, "M0-118C26-118 24-66 0-64C-24-66-26-118 0-118Z"),
      wash(SHADE, "M0-110C16-110 15-76 0-74C-15-76-16-110 0-110Z"),
    ),
  ];
};

export const shepherdess: Figure = (sitter) => {
  const cloth = sitter.pick(WOAD, MADDER, STRAW);
  const wool = sitter.pick(WHITE, WHITE, WHITE, WHITE, "#6a5f5a");
  return [
    robe(cloth),
    neck(sitter),
    sitter.pick(plaits(sitter.hair), bob(sitter.hair)),
    face(sitter),
    parting(sitter.hair),
    strawHat(sitter.pick(RED, BLUE, GREEN)),
    moved(
      "translate(46 98)",
      shape(wool, circles(12, ...ring(22, 9))),
      wash(wool, circles(25, 0, 0)),
      mirrored(shape(LINEN, "M10-14Q26-16 30-2Q16 0 10-6Z")),
      shape(LINEN, "M-13-14H13C15 22-15 22-13-14Z"),
      shape(wool, "M-13-11C-22-20-10-28-5-23C0-30 8-27 8-23C18-26 20-14 13-11Q0-7-13-11Z"),
      wash(INK, `${circles(2, -6, -2, 6, -2)}M-4 5h8l-4 5z`),
    ),
    holding(sitter, cloth, rod(WOOD, 6, "M0 44V-120C0-150-30-148-28-122C-27-114-22-110-26-102")),
  ];
};

export const stonecutter: Figure = (sitter) => {
  const cloth = sitter.pick(MADDER, MOSS, WOOD);
  return [
    robe(LINEN),
    neck(sitter),
    mirrored(shape(cloth, "M18 44L50 55Q44 90 54 120H12Z")),
    ears(sitter),
    face(sitter, whiskers(sitter)),
    fringe(sitter.hair),
    shape(sitter.pick(RED, LINEN), "M34-26L58-36L52-22L60-6L36-18ZM-36-34Q0-46 36-34L36-19Q0-31-36-19Z"),
    holding(
      sitter,
      LINEN,
      rod(WOOD, 7, "M0 44V-122"),
      shape(STEEL, "M-32-94Q-22-120 0-120T40-92Q18-106 0-105T-32-94Z"),
      shape(IRON, "M-8-123H8V-101H-8Z"),
    ),
  ];
};

export const peasant: Figure = (sitter) => {
  const cloth = sitter.pick("#b59a6a", "#9a8f76", "#a98258", "#8f9468");
  const hood = sitter.pick(MOSS, MADDER, WOAD, LINEN);
  const hooded = sitter.pick(true, false, true);
  return [
    robe(cloth),
    shape(LINEN, "M18 94l24-3 3 21-24 3z"),
    line("M24 90l1 7M35 88l1 7M40 102l8-1M16 105l7-1", 1.4),
    hooded
      ? shape(
          hood,
          "M-36 34C-58-10-42-56 4-60C30-68 56-60 62-32C54-42 46-42 40-38C50-10 46 16 36 34L58 62L42 66L36 80L18 76L4 88L-12 76L-30 82L-38 66L-58 62Z",
        )
      : [neck(sitter), line("M0 57v20M-6 64l12 4M-6 72l12 4", 1.6), ears(sitter)],
    face(sitter, sitter.pick(stubble(), null, shortBeard(sitter.hair), stubble(), moustache(sitter.hair))),
    fringe(sitter.hair),
    !hooded && strawHat(LEATHER),
    holding(sitter, cloth, rod(WOOD, 5.5, "M0 44V-142M-19-138V-110C-19-86 19-86 19-110V-138")),
  ];
};
