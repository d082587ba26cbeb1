import type { Role } from "../../../rules/roles.ts";
import {
  BLUE,
  circles,
  type Drawing,
  GOLD,
  GREEN,
  inked,
  line,
  mirrored,
  RED,
  SHADE,
  STEEL,
  STRAW,
  shape,
  WOOD,
  wash,
} from "./pen.ts";

const OLD_WOOD = "#b39770";

/** Each role's seat, 64 square, centred on x = 0. */
export const CHAIRS: Record<Role, Drawing> = {
  "greater-dalmuti": inked(1.4, [
    shape(GOLD, "M-17 44V15L-10 10L-11 3L-5 7L0 1L5 7L11 3L10 10L17 15V44Z"),
    shape(RED, "M-11 44V21Q-9 15 0 12Q9 15 11 21V44Z"),
    wash(GOLD, "M0 21l4 6-4 6-4-6z"),
    mirrored(shape(GOLD, `M15 13h5V40h-5z${circles(3.2, 17.5, 10)}`)),
    shape(GOLD, "M-19 47H19V56H-19Z"),
    shape(RED, "M-18 48C-20 38 20 38 18 48Z"),
    mirrored(shape(GOLD, "M17 37h7V58h-7z"), shape(GOLD, circles(4.6, 21, 35))),
    wash(BLUE, circles(1.9, -9, 52, 0, 52, 9, 52)),
    shape(RED, "M-29 57H29V63H-29Z"),
  ]),
  "lesser-dalmuti": inked(1.4, [
    shape(STEEL, "M-15 46V20Q-8 19 0 11Q8 19 15 20V46Z"),
    shape(BLUE, "M-10 46V24Q-5 23 0 18Q5 23 10 24V46Z"),
    wash(GOLD, circles(2.6, 0, 30)),
    shape(GOLD, circles(2.6, -14, 18, 0, 10, 14, 18)),
    shape(STEEL, "M-16 48H16V55Q0 50-16 55Z"),
    shape(BLUE, "M-16 49C-18 40 18 40 16 49Z"),
    mirrored(shape(STEEL, "M15 40h5V62h-5z"), shape(GOLD, circles(3.4, 17.5, 38))),
  ]),
  merchant: inked(1.4, [
    shape(WOOD, "M-12 23Q0 18 12 23V29H-12ZM-12 33H12V38H-12ZM-12 55H12V58H-12Z"),
    mirrored(shape(WOOD, "M9 20q2.3-3 4.5 0V46H9ZM11 49h4.5V62H11Z")),
    shape(GREEN, "M-15 47C-16 40 16 40 15 47Z"),
    shape(WOOD, "M-17 46H17V51H-17Z"),
  ]),
  "lesser-peon": inked(1.4, [
    shape(WOOD, "M-16 49H16V54H-16Z"),
    mirrored(shape(WOOD, "M11 38h6l4 24h-6z")),
    shape(STRAW, "M-23 31H23V40H-23Z"),
    line("M-15 33v5M-7 33v5M0 33v5M7 33v5M15 33v5", 0.8),
  ]),
  "greater-peon": inked(1.4, [
    shape(OLD_WOOD, "M-3 44h6V59h-6z"),
    wash(SHADE, "M-3 44h6V59h-6z"),
    shape(OLD_WOOD, "M-13 42h6L-13 62h-6zM7 44h6L19 62h-6z"),
    shape(OLD_WOOD, "M-18 35Q0 33 19 39L18 46Q0 46-18 42Z"),
    line("M4 36l-2 4 2 3", 0.9),
  ]),
};
