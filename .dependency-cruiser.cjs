/** What each folder of src/ may import besides itself. */
const mayImport = {
  rules: [],
  text: ["rules"],
  records: ["rules", "text"],
  bots: ["rules", "records"],
  table: ["rules", "records", "bots"],
  lab: ["rules", "text", "records", "bots"],
  practice: ["rules", "records", "bots", "lab"],
  server: ["rules", "records", "bots", "table"],
  web: ["rules", "text", "records", "bots", "table", "lab", "practice"],
  cli: ["rules", "text", "records", "bots", "table", "lab", "server"],
};

/** Within these, a folder imports only those before it in the list, and never the files beside it. */
const layers = {
  table: ["state", "fold", "wire", "decide"],
  server: ["store", "guards", "reach", "live", "http"],
  cli: ["options", "output", "run", "commands"],
  web: [
    "storage",
    "platform",
    "ui",
    "cards",
    "connection",
    "board",
    "house-rules",
    "standings",
    "coach",
    "lab",
    "history",
    "play",
    "rulebook",
    "real-cards",
    "practice",
    "room",
    "home",
    "owner",
    "older",
    "pages",
  ],
  "web/play": ["turn", "moments", "large-print", "dock"],
  "web/practice": ["guided", "record", "career", "puzzles"],
  "web/room": ["chat", "invitation", "notices", "door", "lobby", "menu"],
};

const oneWay = (folder, allowed, within) => ({
  name: `${folder}-imports-one-way`,
  severity: "error",
  from: { path: `^src/${folder}/` },
  to: { path: within, pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
});

const inOrder = ([parent, folders]) => {
  const paths = folders.map((folder) => `${parent}/${folder}`);
  return [
    ...paths.map((path, i) => oneWay(path, paths.slice(0, i), `^src/${parent}/`)),
    {
      name: `${parent}-lists-its-folders`,
      severity: "error",
      from: { path: `^src/${parent}/[^/]+/`, pathNot: `^src/(${paths.join("|")})/` },
      to: {},
    },
  ];
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) =>
      oneWay(folder, allowed, "^(src|training|bench|e2e|test)/"),
    ),
    ...Object.entries(layers).flatMap(inOrder),
    {
      name: "the-board-knows-no-table",
      severity: "error",
      from: { path: "^src/web/(board|cards)/" },
      to: { path: "^src/(table|web/connection)/" },
    },
    {
      name: "runs-in-browsers",
      severity: "error",
      from: { path: "^src/(rules|text|records|bots|table|lab|practice|web)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "installed-with-the-package",
      severity: "error",
      from: { path: "^src/", pathNot: "^src/web/" },
      to: { dependencyTypes: ["npm-dev", "npm-no-pkg"], dependencyTypesNot: ["type-only"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only", "dynamic-import"] } },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};
