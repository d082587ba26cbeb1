// Cut by unicode-range, so that a page fetches only the syllables that it shows.
import "@fontsource/gowun-batang/700.css";
import "@fontsource/gowun-batang/400.css";

/** What is read on the way to the first card. */
export default import.meta.glob<object>(
  ["./{shell,home,game,common,refusals}.json", "../../../../text/ko/*.json"],
  { eager: true, import: "default" },
);
