import type { Player } from "../../rules/numbers.ts";
import { faceFor } from "../../table/state/people.ts";
import { ownFace } from "../connection/own-name.ts";

/** Faces by player, for a hand that comes from no table. They stay with the names, however the ranks change. */
export function facesOf(players: readonly string[], own: Player | null): number[] {
  const seated: { face: number }[] = [];
  const byName = [...players.keys()].sort((a, b) => players[a]!.localeCompare(players[b]!));
  for (const player of new Set(own === null ? byName : [own, ...byName])) {
    const face = (player === own ? ownFace.peek() : null) ?? faceFor(seated, players[player]!);
    seated[player] = { face };
  }
  return seated.map(({ face }) => face);
}
