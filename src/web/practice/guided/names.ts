import { useEffect } from "preact/hooks";
import type { Player } from "../../../rules/numbers.ts";
import { BOT_NAMES } from "../../../table/state/people.ts";
import { isSameName } from "../../../table/state/typed-text.ts";
import type { SetUp } from "../../../table/wire/set-up.ts";
import { useOwnName } from "../../connection/own-name.ts";
import { facesOf } from "../../history/faces.ts";

/** Names by player: the person's at `own`, and none of the others the same. A suggested name is theirs from now on. */
export function useNamesAround(own: Player, players: number): string[] {
  const { text: name, confirm } = useOwnName();
  useEffect(() => void confirm(), []);
  return BOT_NAMES.filter((other) => !isSameName(other, name))
    .slice(0, players - 1)
    .toSpliced(own, 0, name);
}

/** The same, with their faces. */
export function useCompany(own: Player, count: number): Pick<SetUp, "players" | "faces" | "own"> {
  const players = useNamesAround(own, count);
  return { players, faces: facesOf(players, own), own };
}
