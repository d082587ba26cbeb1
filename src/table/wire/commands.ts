import type * as z from "zod";
import type { Move } from "../../rules/moves.ts";
import type { answers, deviceCommands, hostCommands, personCommands } from "./command-shape.ts";
import type { SetUp } from "./set-up.ts";

// Only the types of the shapes are used here, so that pages need not load the checks.
export type Answer = z.infer<(typeof answers)[number]>;
export type HostCommand = z.infer<(typeof hostCommands)[number]>;
export type SeatedCommand = Answer | z.infer<(typeof personCommands)[number]> | HostCommand;
export type Command = z.infer<(typeof deviceCommands)[number]> | SeatedCommand;

/** A bot's choice from `planBots`. */
export interface BotMove {
  prompt: string;
  move: Move;
}

/** What whoever runs the server says to a table, from their own page. */
export type OperatorsWord =
  { type: "answer-claims"; claims: number[]; approve: boolean } | { type: "seat-host"; key: string };

/** All that can happen to a table. Only `command` comes from a browser. */
export type Input =
  /** `key` is the digest of the browser's token. A command repeated with its `id` is done once. */
  | { type: "command"; key: string; id: string; command: Command }
  /** The keys of every device connected, on any process. `afterDowntime` if nobody has been keeping count. */
  | { type: "presence"; keys: readonly string[]; afterDowntime?: boolean }
  /** Acts on the earliest deadline if it has come. */
  | { type: "tick"; moves: readonly BotMove[] }
  /** From a page that runs the table itself: a given hand, for the device `key`. */
  | { type: "set-up"; key: string; setUp: SetUp }
  /** After downtime, so that nobody times out for it. */
  | { type: "restart-clocks" }
  /** From the server's operator: a seat link to the host's seat. */
  | { type: "host-pass"; pass: string }
  | { type: "operator"; word: OperatorsWord };
