import { useEffect } from "preact/hooks";
import type { Player } from "../../rules/numbers.ts";
import { isSameName } from "../../table/state/typed-text.ts";
import { useOwnName } from "../connection/own-name.ts";

const OPPONENTS = "Alda Bruno Cleo Hugo Greta Milo Nesta Odo Petra Kuno Lora Jory".split(" ");

/** Names by player: the person's at `own`, and none of the others the same. A suggested name is theirs from now on. */
export function useNamesAround(own: Player, players: number): string[] {
  const { text: name, confirm } = useOwnName();
  useEffect(() => void confirm(), []);
  return OPPONENTS.filter((other) => !isSameName(other, name))
    .slice(0, players - 1)
    .toSpliced(own, 0, name);
}
