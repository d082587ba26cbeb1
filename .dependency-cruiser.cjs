/** What each folder of src/ may import besides itself. */
const mayImport = {
  rules: [],
  bots: ["rules"],
  table: ["rules", "bots"],
  lab: ["rules", "bots"],
  server: ["rules", "bots", "table"],
  web: ["rules", "bots", "table", "lab"],
  cli: ["rules", "bots", "table", "lab", "server"],
};

module.exports = {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `${folder}-imports-one-way`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: "^(src|training|bench|e2e|test)/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
    })),
    {
      name: "runs-in-browsers",
      severity: "error",
      from: { path: "^src/(rules|bots|table|lab|web)/" },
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
