import type { Command } from "commander";
import { A_BOT, withTimeLimits } from "../options/lab-options.ts";
import type { JoinOptions } from "../run/join/join.ts";

export function addTo(program: Command): void {
  const join = program
    .command("join")
    .description("seat a bot at a running table, and let it play until Ctrl-C")
    .argument("<link>", "the table's invitation, in quotes")
    .argument("<bot>", A_BOT)
    .option("--name <name>", "what it is called at the table (default: after its file)");
  withTimeLimits(join, 1)
    .addHelpText(
      "after",
      '\nExample:\n  dalmuti join "http://192.168.1.20:8012/#/table/KW7F4X" "python3 alice.py"',
    )
    .showHelpAfterError("Put the link in quotes, and a command too. See dalmuti join --help for an example.")
    .action(async (link: string, bot: string, options: JoinOptions) =>
      (await import("../run/join/join.ts")).join(link, bot, options),
    );
}
