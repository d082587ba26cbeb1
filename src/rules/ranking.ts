/** The ranking with a newcomer midway down it; of two middle places, the lower. */
export function withNewcomer<T>(ranking: readonly T[], newcomer: T): T[] {
  return ranking.toSpliced(Math.ceil(ranking.length / 2), 0, newcomer);
}
