import { LEVELS, levelNamed } from "../../../bots/levels.ts";
import { loadBot } from "../../../bots/load.ts";
import { type Entrant, Fault, moveMeantBy, type Outsider } from "../../../lab/entrants.ts";
import type { Move } from "../../../rules/moves.ts";
import type { View } from "../../../rules/view.ts";
import { printableLines } from "../../../text/terminal.ts";
import { NoSuchBot } from "../../options/lab-options.ts";
import { launchOf, namesNothing } from "./named.ts";
import { ANSWERS_ONLY, type Echo, excerpt, Session, type Slip } from "./session.ts";

/** In seconds. */
export interface TimeLimits {
  moveTime: number;
  /** Added to the time for a process's first move. */
  startTime: number;
}

export interface Running extends TimeLimits {
  seed: number;
  /** Without it, a bot's standard error is shown only with a fault. */
  echo?: Echo;
  /** From then on, asking a bot throws. */
  interrupted: AbortSignal;
}

/** A bot that reads a view and writes a move, a line each. After a fault it is started afresh. */
export class CommandBot implements Outsider {
  readonly #name: string;
  readonly #running: Running;
  #session: Session | undefined;
  /** Whether any process of it has been asked, and whether the present one has. */
  #hasRun = false;
  #isWarm = false;

  constructor(name: string, running: Running) {
    if (name.trim() === "") throw new NoSuchBot("A bot's name is empty.");
    this.#name = name;
    this.#running = running;
  }

  /** Starts it ahead of its first move. It resolves only if there turns out to be nothing to start. */
  start(): Promise<NoSuchBot> {
    const session = this.#started();
    return new Promise((resolve) =>
      session.onEnd(() => {
        if (!this.#hasRun && this.#namesNothing(session)) resolve(this.#noSuchBot(session));
      }),
    );
  }

  async ask(view: View): Promise<Move> {
    const { moveTime, startTime, interrupted } = this.#running;
    interrupted.throwIfAborted();
    const seconds = this.#isWarm ? moveTime : moveTime + startTime;
    const isFirstTry = !this.#hasRun;
    const session = this.#started();
    this.#hasRun = this.#isWarm = true;
    const interrupt = (): void => session.interrupt();
    interrupted.addEventListener("abort", interrupt);
    const reply = await session.exchange(JSON.stringify(view), seconds);
    interrupted.removeEventListener("abort", interrupt);
    interrupted.throwIfAborted();
    const move = "line" in reply && moveMeantBy(parsed(reply.line), view);
    if (move) return move;

    await session.stop({ atFault: true });
    this.#session = undefined;
    this.#isWarm = false;
    if (isFirstTry && this.#namesNothing(session)) throw this.#noSuchBot(session);
    const { wrong, advice } = "wrong" in reply ? reply : slipIn(reply.line, view);
    throw new Fault(this.#name, wrong, view, this.#unseenErrors(session), advice);
  }

  async stop(): Promise<void> {
    await this.#session?.stop();
  }

  #started(): Session {
    const { seed, echo } = this.#running;
    this.#session ??= new Session(launchOf(this.#name, seed), echo);
    return this.#session;
  }

  #namesNothing({ status, errors }: Session): boolean {
    return namesNothing(this.#name, status, errors);
  }

  #noSuchBot(session: Session): NoSuchBot {
    const cause = `${this.#name} is neither a level (${LEVELS.join(", ")}), a module nor a command that can be run.`;
    return new NoSuchBot(`${cause}\n${this.#unseenErrors(session)}`.trim());
  }

  #unseenErrors({ errors }: Session): string {
    return this.#running.echo ? "" : printableLines(errors).trim();
  }
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function slipIn(line: string, { legalMoves }: View): Slip {
  if (parsed(line) !== undefined)
    return {
      wrong: `answered ${excerpt(line)}, which is no legal move,`,
      advice: `Answer with one of the view's legalMoves, whole, such as ${JSON.stringify(legalMoves[0])}.`,
    };
  return {
    wrong: `answered ${excerpt(line)}, which is not JSON,`,
    advice: line.startsWith("{'")
      ? "JSON takes double quotes. In Python: print(json.dumps(move))"
      : ANSWERS_ONLY,
  };
}

/** Gives `play` the named bots, each that is no level in a process of its own, and leaves none running. */
export async function withEntrants<Result>(
  names: string[],
  running: Running,
  play: (entrants: Entrant[]) => Promise<Result>,
): Promise<Result> {
  const entrants = await Promise.all(
    names.map((name) => {
      const level = levelNamed(name);
      return level ? loadBot(level) : new CommandBot(name, running);
    }),
  );
  try {
    return await play(entrants);
  } finally {
    await Promise.all(entrants.map((entrant) => entrant instanceof CommandBot && entrant.stop()));
  }
}
