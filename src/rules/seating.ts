export const SEATINGS = ["standard", "fewest-moves"] as const;
/** Whether the Greater Dalmuti keeps their chair, or as few people move as can be. */
export type Seating = (typeof SEATINGS)[number];

/** Where people sit. Play follows the ranking wherever that is. */
export interface Chairs<T> {
  /** Who sits in each chair, going clockwise round the table. */
  readonly seated: readonly T[];
  /** Whether play, which follows the ranking, goes clockwise. */
  readonly clockwise: boolean;
}

/** Seats a new ranking. */
export function reseat<T>(seating: Seating, chairs: Chairs<T>, ranking: readonly T[]): Chairs<T> {
  const players = ranking.length;
  const throne = Math.max(0, chairs.seated.indexOf(ranking[0]!)) % players;
  const arrange = (first: number, clockwise: boolean): Chairs<T> => ({
    seated: ranking.map(
      (_, chair) => ranking[((clockwise ? chair - first : first - chair) + players) % players]!,
    ),
    clockwise,
  });
  if (seating === "standard") return arrange(throne, true);

  // In order of preference, so that the first of equally good arrangements wins.
  const directions = [chairs.clockwise, !chairs.clockwise];
  const otherChairs = [...ranking.keys()].filter((chair) => chair !== throne);
  const arrangements = [
    ...directions.map((clockwise) => arrange(throne, clockwise)),
    ...directions.flatMap((clockwise) => otherChairs.map((chair) => arrange(chair, clockwise))),
  ];
  const moving = arrangements.map((arrangement) => movers(chairs, arrangement).length);
  return arrangements[moving.indexOf(Math.min(...moving))]!;
}

/** Seats the reversed ranking of a greater revolution. */
export function reseatReversed<T>(seating: Seating, chairs: Chairs<T>, ranking: readonly T[]): Chairs<T> {
  return seating === "standard"
    ? reseat(seating, chairs, ranking)
    : { seated: chairs.seated, clockwise: !chairs.clockwise };
}

/** Those who must take another chair. */
export function movers<T>(before: Chairs<T>, after: Chairs<T>): T[] {
  return after.seated.filter((person, chair) => before.seated[chair] !== person);
}
