/** What is read on the way to the first card. */
export default import.meta.glob<object>(
  ["./{shell,home,game,common,refusals}.json", "../../../../text/de/*.json"],
  { eager: true, import: "default" },
);
