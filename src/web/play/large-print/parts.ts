import "./large-print.css";

export { LargeCard } from "./LargeCard.tsx";
export { LargeRoom } from "./LargeRoom.tsx";
export { Roster } from "./Roster.tsx";
export { SpokenTurn } from "./SpokenTurn.tsx";
