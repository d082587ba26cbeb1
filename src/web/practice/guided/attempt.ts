import { useState } from "preact/hooks";
import type { Move } from "../../../rules/moves.ts";
import type { SetUp } from "../../../table/wire/set-up.ts";
import { newSecret } from "../../platform/random.ts";
import { isArrival } from "../../platform/router.ts";
import type { Kept } from "../../storage/schema.ts";
import { persisted, stored } from "../../storage/storage.ts";
import { canBeSetUp, type KeptHand } from "./hand-store.ts";

type Entry = Kept<"attempts">[number];

const ATTEMPTS_KEPT = 12;
const attempts = persisted("attempts");

/** A try at a hand that may be tried as often as one likes, and is no part of anyone's progress. */
export interface Attempt extends KeptHand {
  id: string;
  restart(): void;
}

function keep(entry: Entry): void {
  const others = stored("attempts")
    .read()
    .filter(({ of }) => of !== entry.of);
  attempts.value = [...others, entry].slice(-ATTEMPTS_KEPT);
}

/** `of` names the hand, and `moves` are those made before the player comes to it. */
export function beginAttempt(of: string, moves: Move[] = []): Entry {
  const entry = { of, id: newSecret().slice(0, 8), moves };
  keep(entry);
  return entry;
}

/**
 * The try at the hand that `of` names. A reload or a second tab goes on with it. Coming to it from another screen
 * begins a new one, unless it is `lasting`.
 */
export function useAttempt(of: string, start: SetUp, { lasting = false } = {}): Attempt {
  const find = (): Entry | undefined => attempts.value.find((entry) => entry.of === of);
  const [first] = useState(() => {
    const last = lasting || isArrival() ? find() : undefined;
    return last && canBeSetUp({ ...start, moves: last.moves }) ? last : beginAttempt(of, start.moves);
  });
  const { id } = find() ?? first;
  return {
    id,
    read: () => ({ ...start, moves: (find() ?? first).moves }),
    write: ({ moves }) => keep({ of, id, moves }),
    restart: () => void beginAttempt(of, start.moves),
  };
}
