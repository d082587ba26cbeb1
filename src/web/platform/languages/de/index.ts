export default import.meta.glob<object>(["./*.json", "../../../../text/de/*.json"], {
  eager: true,
  import: "default",
});
