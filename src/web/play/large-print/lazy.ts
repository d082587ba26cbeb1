import { lazy } from "../../ui/lazy.tsx";

// They come in one file, so that the screen changes all at once.
const parts = (): Promise<typeof import("./parts.ts")> => import("./parts.ts");

export const LargeCard = lazy(async () => (await parts()).LargeCard, null);
export const LargeRoom = lazy(async () => (await parts()).LargeRoom);
export const Roster = lazy(async () => (await parts()).Roster, null);
export const SpokenTurn = lazy(async () => (await parts()).SpokenTurn, null);
