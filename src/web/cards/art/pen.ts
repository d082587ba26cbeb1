/** The illuminator's pigments. Art keeps them in both themes. */
export const INK = "#26170f";
export const PAPER = "#fbf3df";
export const WHITE = "#fffbf0";
export const LINEN = "#eadbb8";
export const GOLD = "#edbd4a";
export const RED = "#cc3d26";
export const BLUE = "#2f5bb3";
export const GREEN = "#57944c";
export const PLUM = "#74358f";
export const STEEL = "#cfd8de";
export const IRON = "#8b98a3";
export const WOOD = "#bb8244";
export const LEATHER = "#7d4a26";
export const STRAW = "#e8c878";
export const SHADE = "#26170f30";
export const LIGHT = "#fff3d024";

/** SVG markup, back to front. It is made of the game's own constants, and never of anything typed. */
export type Drawing = string | false | null | undefined | readonly Drawing[];

export function markup(drawing: Drawing): string {
  return Array.isArray(drawing) ? drawing.map(markup).join("") : (drawing as string) || "";
}

export function tag(name: string, attributes: Record<string, string | number>, inside?: Drawing): Drawing {
  const settings = Object.entries(attributes).map(([attribute, value]) => ` ${attribute}="${value}"`);
  return [`<${name}`, settings, ">", inside, `</${name}>`];
}

/** Whatever is drawn inside gets an ink outline. */
export function inked(width: number, drawing: Drawing): Drawing {
  const rounded = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return tag("g", { fill: "none", stroke: INK, "stroke-width": width, ...rounded }, drawing);
}

/** A painted shape with an outline. */
export function shape(colour: string, d: string): Drawing {
  return tag("path", { fill: colour, d });
}

/** A painted shape without one. */
export function wash(colour: string, d: string): Drawing {
  return tag("path", { fill: colour, stroke: "none", d });
}

export function line(d: string, width = 2, colour = INK): Drawing {
  return tag("path", { stroke: colour, "stroke-width": width, d });
}

/** A thick line with an outline: a staff, a chain, a plait. */
export function rod(colour: string, width: number, d: string): Drawing {
  return [line(d, width + 5), line(d, width, colour)];
}

/** Path data for circles of one radius, from their centres: x, y, x, y and so on. */
export function circles(radius: number, ...centres: number[]): string {
  const arcs = `a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
  return repeat(
    centres.length / 2,
    (index) => `M${centres[2 * index]! - radius} ${centres[2 * index + 1]}${arcs}`,
  );
}

export function repeat(times: number, piece: (index: number) => string): string {
  return Array.from({ length: times }, (_, index) => piece(index)).join("");
}

/** Points spaced evenly round the origin, starting at the top: x, y, x, y and so on. */
export function ring(radius: number, points: number): number[] {
  return Array.from({ length: points }, (_, index) => (2 * Math.PI * index) / points)
    .flatMap((angle) => [Math.sin(angle), -Math.cos(angle)])
    .map((unit) => Math.round(10 * radius * unit) / 10);
}

export function moved(transform: string, ...drawing: Drawing[]): Drawing {
  return tag("g", { transform }, drawing);
}

/** A drawing and its reflection in the line x = 0. */
export function mirrored(...drawing: Drawing[]): Drawing {
  return [drawing, moved("scale(-1 1)", drawing)];
}

/** A game icon, `size` wide, centred on x, y. */
export function emblem(icon: string, colour: string, x: number, y: number, size: number): Drawing {
  return moved(`translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`, wash(colour, icon));
}
