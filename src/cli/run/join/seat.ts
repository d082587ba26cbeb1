import { setTimeout as pause } from "node:timers/promises";
import { ordinal } from "../../../records/narration.ts";
import type { Move } from "../../../rules/moves.ts";
import type { View } from "../../../rules/view.ts";
import type { Answer } from "../../../table/wire/commands.ts";
import { answerWith, playerView } from "../../../table/wire/player-view.ts";
import type { TableView } from "../../../table/wire/view.ts";
import { Dismissal, type Line, LOCKED, type Sight } from "./line.ts";

export interface Sitter {
  name: string;
  /** If its name is taken, it adds a number. */
  mayRename: boolean;
  choose(view: View): Promise<Move> | Move;
  tell(news: string): void;
  /** From then on it asks for no seat. Else it would sit down again as soon as it saw that it had left. */
  stopped: AbortSignal;
}

/** Takes a seat, and answers for it until the line closes. */
export async function playSeat(line: Line, sitter: Sitter): Promise<never> {
  const report = reporter(sitter.tell);
  // A reply can come before the update that shows it, and nothing is to be asked twice.
  let answered = "";
  for (let sight = await line.after(null); ; sight = await line.after(sight)) {
    const { table, call } = sight;
    const { you, room, prompt, waitingFor } = table;
    report(table);
    if (you.id === null) {
      if (you.lost?.why === "denied") throw new Dismissal("The bot was refused its old seat.");
      if (you.claiming.length === 0) await sitDown(line, sitter);
      // The earlier run of this name has come back after all.
      else if (!you.claiming[0]!.promised) await line.send({ type: "withdraw-claim" });
    } else if (waitingFor.includes(you.id) && !room.paused && answered !== `${call} ${prompt}`) {
      const answer = await answerTo(table, sitter);
      await keepPace(sight, line.closed);
      if ((await line.send(answer)).ok) answered = `${call} ${prompt}`;
    }
  }
}

/** Gives up the seat, or the wait for one. */
export async function leaveSeat(line: Line): Promise<void> {
  if (!(await line.send({ type: "leave" })).ok) await line.send({ type: "withdraw-claim" });
}

async function sitDown(line: Line, { name, mayRename, stopped }: Sitter): Promise<void> {
  for (let number = 1; ; number++) {
    const numbered = number > 1 ? `${name} ${number}` : name;
    const reply = await line.send({ type: "join", name: numbered, bot: true }, stopped);
    if (reply.ok || reply.code === "already-seated") return;
    if (reply.code === "locked") throw new Error(LOCKED);
    if (reply.code !== "name-taken") throw new Error(reply.message);
    if (!mayRename) throw new Error(`Someone at the table is called ${name} already. Give another --name.`);
  }
}

/** The bot is asked only where there is a choice. */
async function answerTo(table: TableView, sitter: Sitter): Promise<Answer> {
  const { stage, prompt } = table;
  if (stage === "deal" || stage === "collect") return { type: "chore", prompt };
  const view = playerView(table);
  if (!view?.legalMoves[0]) return { type: "ready", prompt };
  return answerWith(view.legalMoves.length > 1 ? await sitter.choose(view) : view.legalMoves[0], prompt);
}

/** Like the table's own bots, it thinks inside the pause that lets people see the last move. */
function keepPace({ table, at }: Sight, signal: AbortSignal): Promise<unknown> {
  const wait = (table.botsMoveAt ?? table.now) - table.now - (performance.now() - at);
  return pause(Math.max(0, wait), null, { signal }).catch(() => {});
}

/** Says when the bot has its seat, and how each of its hands ended. */
function reporter(tell: Sitter["tell"]): (table: TableView) => void {
  let standing: "outside" | "waiting" | "seated" = "outside";
  let lastTold: number | undefined;
  let hands = 0;
  let placeSum = 0;
  return ({ you, room: { people, lastHand } }) => {
    const me = people.find(({ id }) => id === you.id);
    const before = standing;
    standing = me ? "seated" : you.claiming.length > 0 ? "waiting" : "outside";
    if (standing !== before) {
      if (me) tell(`${me.name} is at the table, and plays from the next deal. Ctrl-C makes it leave.`);
      if (standing === "waiting") tell("The bot gets its old seat back when this hand is over.");
      lastTold = lastHand?.number;
    }
    if (!me || !lastHand || lastHand.number === lastTold) return;
    lastTold = lastHand.number;
    const place = lastHand.finished.findIndex((player) => lastHand.players[player]!.id === me.id);
    if (place < 0) return;
    placeSum += place + 1;
    const mean = (placeSum / ++hands).toFixed(2);
    tell(
      `Hand ${lastHand.number}: ${ordinal(place)} of ${lastHand.players.length}. Mean place so far: ${mean}`,
    );
  };
}
