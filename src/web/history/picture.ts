import type { Role } from "../../rules/roles.ts";
import { markup, tag } from "../cards/art/pen.ts";
import { drawHat, drawPerson, viewOfPerson } from "../cards/art/people.ts";

export interface Sitter {
  face: number;
  bot: boolean;
  role: Role;
  name: string;
  title: string;
  text: string;
}

const WIDTH = 1080;
const MARGIN = 60;
const HEAD = 230;
const FACE = 190;
const ROW = 340;
// A picture is always on parchment, whatever the page's theme.
const [PARCHMENT, INK, SOFT, RED, GOLD] = ["#fbf5e4", "#2a1c12", "#5d4934", "#9e2517", "#b98a23"];

/** A group portrait with captions, as a PNG. */
export async function drawPicture(heading: string, subheading: string, sitters: Sitter[]): Promise<File> {
  const style = getComputedStyle(document.documentElement);
  const [display, text] = ["--font-display", "--font-text"].map((name) => style.getPropertyValue(name));
  const [faces] = await Promise.all([
    Promise.all(sitters.map(imageOf)),
    document.fonts.load(`600 1em ${display}`, `${heading} Dalmuti`),
    document.fonts.ready,
  ]);
  const columns = sitters.length === 4 ? 2 : Math.min(3, sitters.length);
  const cell = (WIDTH - 2 * MARGIN) / columns;
  const height = HEAD + Math.ceil(sitters.length / columns) * ROW + 110;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d")!;
  const write = (
    words: string,
    font: string,
    colour: string,
    x: number,
    y: number,
    room = cell - 20,
  ): void => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: "center" });
    pen.fillText(words, x, y, room);
  };

  pen.fillStyle = PARCHMENT;
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = GOLD;
  for (const [inset, width] of [
    [20, 8],
    [36, 2],
  ] as const) {
    pen.lineWidth = width;
    pen.strokeRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset);
  }
  write(heading, `600 84px ${display}`, RED, WIDTH / 2, 135, WIDTH - 2 * MARGIN);
  write(subheading, `32px ${text}`, SOFT, WIDTH / 2, 190, WIDTH);
  for (const [index, sitter] of sitters.entries()) {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, sitters.length - row * columns);
    const x = WIDTH / 2 + ((index % columns) - (inRow - 1) / 2) * cell;
    const y = HEAD + row * ROW + FACE;
    if (faces[index]) pen.drawImage(faces[index], x - FACE / 2, y - FACE, FACE, FACE);
    write(sitter.name, `800 40px ${text}`, INK, x, y + 42);
    write(sitter.title, `700 30px ${text}`, RED, x, y + 80);
    write(sitter.text, `26px ${text}`, SOFT, x, y + 114);
  }
  write("Dalmuti", `600 44px ${display}`, GOLD, WIDTH / 2, height - 60);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File([blob!], "dalmuti-evening.png", { type: "image/png" });
}

/** Null where the host's content security policy refuses images made in the page. */
async function imageOf({ face, bot, role }: Sitter): Promise<HTMLImageElement | null> {
  const svg = tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", viewBox: viewOfPerson(role), width: FACE, height: FACE },
    [drawPerson(face, bot, role), drawHat(face, role)],
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup(svg))}`;
  return image.decode().then(
    () => image,
    () => null,
  );
}
