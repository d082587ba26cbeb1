import {
  BLUE,
  circles,
  GOLD,
  GREEN,
  INK,
  IRON,
  LEATHER,
  line,
  mirrored,
  moved,
  PLUM,
  RED,
  ring,
  rod,
  SHADE,
  STEEL,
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
  holding,
  moustache,
  neck,
  parting,
  robe,
  shortBeard,
} from "./sitter.ts";

const SILVER = "#ece6da";

export const dalmuti: Figure = (sitter) => [
  robe(BLUE),
  shape(WHITE, "M-72 82C-62 58-44 50-18 43H18C44 50 62 58 72 82Q48 100 18 92V120H-18V92Q-48 100-72 82Z"),
  mirrored(wash(INK, "M54 68l4 12h-8zM38 58l4 12h-8zM34 77l4 12h-8zM8 101l3 10h-6z")),
  bob(SILVER),
  face(sitter, [
    shape(
      SILVER,
      "M-32 2C-42 40-22 70 0 86C22 70 42 40 32 2C28 14 22 18 12 18C12 38-16 38-16 18C-24 17-29 12-32 2Z",
    ),
    line("M-22 34q2 16 10 26M-8 44q0 14 5 26M8 44q0 12-2 20M22 34q-1 14-7 24", 1.5),
    moustache(SILVER),
  ]),
  shape(RED, "M-36-40C-48-98 48-98 36-40Z"),
  rod(GOLD, 5, "M0-82v-24M-9-98H9"),
  shape(GOLD, "M-36-34L-52-76L-33-58L-25-82L-12-58L0-88L12-58L25-82L33-58L52-76L36-34Z"),
  shape(WHITE, circles(5, -52, -78, -25, -83, 25, -83, 52, -78)),
  shape(GOLD, "M-39-40Q0-50 39-40L36-22Q0-31-36-22Z"),
  wash(RED, `M0-44l7 8-7 8-7-8z${circles(3.4, -29, -33, 29, -33)}`),
  wash(BLUE, `${circles(3.6, -16, -35, 16, -35)}M0-68l4 7-4 7-4-7z`),
  holding(
    sitter,
    BLUE,
    rod(GOLD, 7, "M0 44V-84"),
    mirrored(shape(GOLD, "M2-96C4-122 28-122 24-102C18-110 12-104 10-96Z")),
    shape(GOLD, `M0-140C14-122 8-110 5-96H-5C-8-110-14-122 0-140ZM-13-97H13v7H-13Z${circles(7, 0, -40)}`),
    shape(RED, circles(8, 0, -80)),
  ),
];

export const archbishop: Figure = (sitter) => [
  mirrored(shape(GOLD, "M26-20L40-22L54 46L38 48Z")),
  robe(sitter.pick(RED, GREEN)),
  neck(sitter),
  shape(WHITE, "M-46 53L-26 45Q0 76 26 45L46 53Q32 78 11 84V120H-11V84Q-32 78-46 53Z"),
  line("M0 92v16M-6 98H6M-26 58v12M-32 64h12M26 58v12M20 64h12", 3),
  ears(sitter),
  face(sitter, sitter.pick(null, shortBeard(SILVER))),
  shape(WHITE, "M-34-24L-43-66Q-30-98 0-120Q30-98 43-66L34-24Z"),
  shape(GOLD, "M-8-113L0-120L8-113V-30H-8Z"),
  shape(GOLD, `M-37-38Q0-46 37-38L34-22Q0-30-34-22Z${circles(6.5, -24, -64, 24, -64)}`),
  wash(
    RED,
    `M0-98l4 7-4 7-4-7zM0-64l4 7-4 7-4-7z${circles(3.4, -22, -32, 0, -34, 22, -32, -24, -64, 24, -64)}`,
  ),
  holding(
    sitter,
    sitter.pick(RED, GREEN),
    rod(GOLD, 7, "M0 44V-92C0-104 20-108 20-126C20-152-22-152-22-126C-22-108 2-108 2-124C2-130-4-132-7-128"),
    shape(RED, circles(8, 0, -80)),
  ),
];

export const earlMarshal: Figure = (sitter) => {
  const cloth = sitter.pick(RED, GREEN, PLUM);
  return [
    robe(cloth),
    bob(sitter.hair),
    neck(sitter),
    mirrored(shape(LEATHER, "M16 43L42 48L56 66L42 72L34 120H14L22 70Z")),
    line("M-40 56Q0 112 40 56", 9),
    wash(
      GOLD,
      circles(4.4, -39, 57, -33, 65, -26, 72, -19, 78, -10, 82, 39, 57, 33, 65, 26, 72, 19, 78, 10, 82),
    ),
    shape(GOLD, circles(13, 0, 94)),
    wash(BLUE, circles(6.5, 0, 94)),
    face(sitter, [shape(sitter.hair, "M-10 33H6Q4 50-2 56Q-8 50-10 33Z"), moustache(sitter.hair)]),
    shape(WHITE, "M14-48C8-92 48-104 70-80L60-78L76-64L64-64L74-46C56-72 38-66 28-42Z"),
    line("M22-50C26-76 44-86 60-78", 1.5),
    shape(cloth, "M-36-26C-72-38-50-70-8-68C30-72 62-46 38-26Z"),
    line("M-34-36q-6-10-2-20M-12-40q-2-10 2-18", 1.5),
    shape(INK, "M-38-34Q0-46 38-34L35-19Q0-30-35-19Z"),
    shape(GOLD, circles(9, 22, -38)),
    holding(
      sitter,
      cloth,
      shape(GOLD, "M-24-130H24V-62L0-76L-24-62Z"),
      wash(RED, "M-23-100L0-120L23-100V-87L0-107L-23-87Z"),
      rod(WOOD, 5, "M0 44V-74M-27-131H27"),
      shape(STEEL, "M0-156l7 15-7 8-7-8z"),
    ),
  ];
};

export const baroness: Figure = (sitter) => {
  const cloth = sitter.pick(GREEN, BLUE, PLUM, "#1f8a86");
  return [
    shape("#fffbf0d0", "M38-112C76-70 56-10 84 50Q60 66 34 50C50-4 48-60 38-112Z"),
    line("M48-70C58-30 54 10 62 46", 1.3),
    robe(cloth),
    shape(WHITE, "M-48 54L-18 44H18L48 54Q34 92 0 104Q-34 92-48 54Z"),
    shape(sitter.skin, "M-13 28V42L-34 49Q-24 80 0 88Q24 80 34 49L13 42V28Z"),
    line("M-18 47Q0 76 18 47", 4, WHITE),
    shape(GOLD, "M0 61l7 9-7 9-7-9zM-50 108H50v12H-50z"),
    face(sitter),
    parting(sitter.hair),
    shape(cloth, "M-30-36L34-118L42-114L35-28Z"),
    line("M-12-58L35-48M4-78L37-72M19-98L38-94", 3.5, GOLD),
    rod(GOLD, 8, "M-34-22C-24-48 24-48 36-18"),
    shape(GOLD, circles(13, -37, -4, 37, -4)),
    line("M-45-12l16 16M-45 4l16-16M45-12l-16 16M45 4l-16-16", 1.4),
    wash(RED, circles(3, -18, -35, 0, -41, 18, -35)),
    holding(
      sitter,
      cloth,
      rod(GREEN, 3, "M0 26C2-20-6-40 0-76"),
      shape(GREEN, "M-1-30C4-48 16-50 24-48C20-34 10-28-1-30ZM-2-42C-8-56-18-58-25-56C-22-44-12-40-2-42Z"),
      moved(
        "translate(0 -88)",
        shape(WHITE, circles(11, ...ring(13, 5))),
        shape(RED, circles(12, 0, 0)),
        shape(GOLD, circles(4.5, 0, 0)),
      ),
    ),
  ];
};

export const abbess: Figure = (sitter) => {
  const habit = sitter.pick("#352c3a", "#4a3630", "#2c3552");
  return [
    robe(habit),
    shape(habit, "M0-60C-56-60-48 0-66 70Q-40 80 0 60Q40 80 66 70C48 0 56-60 0-60Z"),
    shape(WHITE, "M0-50C-44-50-42-4-40 20L-44 62Q0 98 44 62L40 20C42-4 44-50 0-50Z"),
    line("M-28 46Q0 68 28 46M-32 60Q0 82 32 60", 1.4),
    face(sitter),
    shape(WHITE, "M-35-18C-36-58 36-58 35-18Q0-30-35-18Z"),
    shape(habit, "M-46-14C-50-76 50-76 46-14C36-48-36-48-46-14Z"),
    rod(GOLD, 5, "M0 84v28M-10 94H10"),
    holding(
      sitter,
      habit,
      wash("#ffe9a044", circles(27, 0, -108) + circles(17, 0, -108)),
      shape(WHITE, "M-8-88H8V-30H-8Z"),
      line("M3-87v14", 1.5),
      shape(
        GOLD,
        "M0-126C14-106 10-92 0-92S-14-106 0-126ZM-20-34H20Q16-22 5-20V20L16 30H-16L-5 20V-20Q-16-22-20-34Z",
      ),
      wash(RED, "M0-108C6-100 4-95 0-95S-6-100 0-108Z"),
    ),
  ];
};

export const knight: Figure = (sitter) => {
  const arms = sitter.pick(RED, GREEN, PLUM);
  return [
    robe(IRON),
    shape(WHITE, "M-42 52H42L46 120H-46Z"),
    wash(
      arms,
      sitter.pick("M-9 60H9V88H43V104H9V120H-9V104H-43V88H-9Z", "M-43 104L0 80L43 104V120L0 98L-43 120Z"),
    ),
    mirrored(shape(STEEL, "M40 50C62 48 80 68 80 92Q56 92 44 76Z"), line("M44 62Q58 76 77 76", 1.5)),
    shape(IRON, "M-40-10L-44 56Q0 88 44 56L40-10Z"),
    line(
      "M-36 38q4 5 8 0M28 38q4 5 8 0M-34 52q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0M-18 62q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0",
      1.3,
    ),
    face(sitter, sitter.pick(moustache(sitter.hair), null)),
    shape(arms, "M-2-68C-8-112 50-112 62-66L52-72L54-52L44-64C34-84 14-84 6-66Z"),
    shape(
      STEEL,
      "M0-74C-40-62-46-20-42 26L-28 32C-32 10-32-6-29-20H29C32-6 32 10 28 32L42 26C46-20 40-62 0-74Z",
    ),
    wash(SHADE, "M0-74C40-62 46-20 42 26L35 29C38-20 32-54 0-74Z"),
    shape(STEEL, "M-44-18Q-36-46-2-56Q36-46 44-18Q0-32-44-18Z"),
    line("M-22-32v-8M-12-34v-10M-2-35v-12M8-34v-10M18-32v-8", 3),
    shape(GOLD, circles(5.5, -42, -18, 42, -18)),
    holding(
      sitter,
      IRON,
      shape(STEEL, "M-9-20V-128L0-148L9-128V-20Z"),
      line("M0-26V-124", 1.4),
      rod(GOLD, 6, "M-24-22Q0-14 24-22M0-16V22"),
      shape(GOLD, circles(7, 0, 25)),
    ),
  ];
};

export const jester: Figure = (sitter) => {
  const [left, right] = sitter.pick([RED, GOLD], [GREEN, RED]) as [string, string];
  const horn = "M0-26L-36-14C-40-40-52-50-68-34C-70-80-14-84 0-44Z";
  return [
    robe(left),
    shape(right, "M0 44H18C60 55 80 72 80 120H0Z"),
    shape(BLUE, "M-22 36L-66 68L-38 68L-40 96L-14 78L0 104L14 78L40 96L38 68L66 68L22 36Z"),
    shape(left, "M0-40C-56-40-48 44 0 54Z"),
    shape(right, "M0-40C56-40 48 44 0 54Z"),
    face({ ...sitter, mood: sitter.pick(4, 1) }),
    shape(BLUE, "M-18-44C-20-88 6-112 34-98C14-92 16-70 20-44Z"),
    shape(right, horn),
    moved("scale(-1 1)", shape(left, horn)),
    rod(WHITE, 7, "M-35-16Q0-38 35-16"),
    shape(GOLD, circles(7, -68, -28, 68, -28, 38, -95, -40, 99, 0, 105, 40, 99, 68, 70)),
    holding(
      sitter,
      left,
      rod(WOOD, 5, "M0 44V-50"),
      shape(right, "M0-56L-18-36L-6-40L0-28L6-40L18-36Z"),
      shape(WHITE, circles(14, 0, -62)),
      shape(left, "M-15-67L-24-90L-7-80L0-98L7-80L24-90L15-67Z"),
      line("M-6-61v1M6-61v1M-5-55q5 4 10 0", 2.4),
    ),
  ];
};
