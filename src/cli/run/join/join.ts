import { randomInt } from "node:crypto";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { covered, type Entrant, FAULTS_TO_FORFEIT, type Fault } from "../../../lab/entrants.ts";
import { printableLines } from "../../../text/terminal.ts";
import { CommandBot, type TimeLimits, withEntrants } from "../bots/command-bot.ts";
import { toTerminal } from "../bots/session.ts";
import { readInvitation } from "./invitation.ts";
import { Dismissal, findServer, Line } from "./line.ts";
import { nameFor } from "./names.ts";
import { leaveSeat, playSeat, type Sitter } from "./seat.ts";

export interface JoinOptions extends TimeLimits {
  name?: string;
}

/** A misspelt command mostly shows within this time, before the table has seen it. If it shows later, the bot leaves. */
const FALSE_START_MS = 500;
/** For the table to hear that the bot is leaving. If it doesn't, the bot is only away. */
const FAREWELL_MS = 3000;

const tell = (news: string): void => console.log(printableLines(news));

/** The bot runs here, on its author's machine. The table gets only its moves. */
export async function join(link: string, bot: string, { name, ...limits }: JoinOptions): Promise<void> {
  const { server, code } = readInvitation(link);
  const invitation = { server: await findServer(server), code };
  const stopping = new AbortController();
  const { signal: interrupted } = stopping;
  const running = { ...limits, seed: randomInt(2 ** 32), echo: toTerminal, interrupted };

  await withEntrants([bot], running, async ([entrant]) => {
    const falseStarts =
      entrant instanceof CommandBot ? [entrant.start().then((error) => Promise.reject(error))] : [];
    if (falseStarts.length > 0) await Promise.race([...falseStarts, pause(FALSE_START_MS)]);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopping.abort());
    const line = new Line(invitation, tell);
    const sitter = {
      name: name ?? nameFor(bot),
      mayRename: name === undefined,
      choose: chooser(entrant!),
      tell,
      stopped: interrupted,
    };
    try {
      await Promise.race([once(interrupted, "abort"), playSeat(line, sitter), ...falseStarts]);
    } catch (error) {
      if (error instanceof Dismissal) tell(error.message);
      else if (!interrupted.aborted) throw error;
    } finally {
      stopping.abort();
      await Promise.race([leaveSeat(line).catch(() => {}), pause(FAREWELL_MS, null, { ref: false })]);
      line.close();
    }
  });
}

function chooser(entrant: Entrant): Sitter["choose"] {
  return "ask" in entrant ? covered(entrant, showFault).ask : (view) => entrant(view, Math.random);
}

function showFault({ message }: Fault, count: number): void {
  const outcome =
    count < FAULTS_TO_FORFEIT
      ? "The move of easy was made for it, and it is started afresh."
      : `After ${count} faults it forfeits, and easy plays its seat. Mend it, press Ctrl-C and join again.`;
  console.error(printableLines(`Fault: ${message}\n${outcome}\n`));
}
