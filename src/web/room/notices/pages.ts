/** About two lines on a small phone. A Korean or Chinese character counts twice, as it is twice as wide. */
const PAGE_WIDTH = 84;

function widthOf(text: string): number {
  return [...text].reduce((width, letter) => width + (letter < "\u1100" ? 1 : 2), 0);
}

/** Splits a long text into parts to show in turn, between words where it can, so that none of it is cut off. */
export function pagesOf(text: string): string[] {
  const pieces = text
    .split(/(?<= )/)
    .flatMap((word) =>
      widthOf(word) > PAGE_WIDTH
        ? Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment)
        : word,
    );
  const pages = [""];
  for (const piece of pieces) {
    if (pages.at(-1) && widthOf(pages.at(-1) + piece) > PAGE_WIDTH) pages.push(piece);
    else pages[pages.length - 1] += piece;
  }
  return pages.map((page, index) => `${index > 0 ? "… " : ""}${page}${index < pages.length - 1 ? "…" : ""}`);
}
