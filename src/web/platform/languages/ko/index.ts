import first from "./first.ts";

export default { ...first, ...import.meta.glob<object>("./*.json", { eager: true, import: "default" }) };
