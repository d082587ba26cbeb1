import { keeperOf } from "./keeper.ts";
import { SCHEMA } from "./schema.ts";

export const { stored, persisted } = keeperOf(SCHEMA);
