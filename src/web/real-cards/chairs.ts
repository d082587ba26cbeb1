import type { Chairs } from "../../rules/seating.ts";

/** The change of chairs that the table was asked to make. It stands whoever comes or goes, as some will have moved. */
export interface ChairMove {
  from: Chairs<string>;
  to: Chairs<string>;
}

export const stayingPut = (chairs: Chairs<string>): ChairMove => ({ from: chairs, to: chairs });

export const NO_MOVE = stayingPut({ seated: [], clockwise: true });

/**
 * The chairs once the move is made. A leaver's is still there, and a newcomer pulls one up next in turn after the
 * person one rank above, so nobody else need move again.
 */
export function chairsAfter({ to }: ChairMove, ranking: readonly string[]): Chairs<string> {
  const seated = [...to.seated];
  for (const [rank, name] of ranking.entries()) {
    if (seated.includes(name)) continue;
    const above = ranking[rank - 1] ?? ranking.findLast((other) => seated.includes(other));
    seated.splice(above === undefined ? 0 : seated.indexOf(above) + Number(to.clockwise), 0, name);
  }
  return { ...to, seated };
}
