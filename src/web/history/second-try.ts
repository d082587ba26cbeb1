import type { Kept } from "../platform/schema.ts";
import { stored } from "../platform/storage.ts";

/** A choice to make again, handed from Look back to the practice page. */
export type SecondTry = NonNullable<Kept<"second-try">>;

export const secondTry = stored("second-try");
