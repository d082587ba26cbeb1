import { expect, test } from "vitest";
import { placesRound } from "./places.ts";

test("every size of table has a chair each, going clockwise from the bottom", () => {
  for (let players = 2; players <= 12; players++) {
    const places = placesRound(players);
    const turn = ({ x, y }) => Math.atan2(0.5 - x, y - 0.5);
    const angles = places.map((place) => (turn(place) - turn(places[0]) + 2 * Math.PI) % (2 * Math.PI));
    expect(places[0].y).toBe(1);
    expect(new Set(angles).size).toBe(players);
    expect(angles).toEqual(angles.toSorted((a, b) => a - b));
  }
});
