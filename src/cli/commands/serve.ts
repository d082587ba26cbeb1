import { type Command, Option } from "commander";
import { wholeNumber } from "../options/arguments.ts";
import {
  databaseUrl,
  dataOption,
  portOption,
  publicUrlOption,
  secretOption,
} from "../options/server-options.ts";
import type { ServeOptions } from "../run/serving.ts";

export function addTo(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("serve the game (the default command)")
    .addOption(portOption())
    .option("--host <address>", "the address to listen on", "0.0.0.0")
    .addOption(dataOption())
    .addOption(publicUrlOption())
    .addOption(
      new Option("--tunnel", "let someone far away join, over the internet, through cloudflared").conflicts(
        "publicUrl",
      ),
    )
    .option("--open", "open the game in a browser (default: when started at a desktop)")
    .option("--no-open", "never open a browser")
    .addOption(
      secretOption(
        "--password <text>",
        "needed to open a table; guests need only a link",
        "DALMUTI_PASSWORD",
      ),
    )
    .addOption(
      new Option("--metrics <who>", "whether /metrics is served (default: only with a token)")
        .env("DALMUTI_METRICS")
        .choices(["open", "closed"]),
    )
    .addOption(
      secretOption(
        "--metrics-token <text>",
        "serve /metrics to whoever has this bearer token",
        "DALMUTI_METRICS_TOKEN",
      ),
    )
    .addOption(
      new Option(
        "--trust-proxy <addresses>",
        "proxies whose X-Forwarded headers are believed, such as loopback",
      )
        .env("TRUST_PROXY")
        .argParser((text) => text.split(",").map((address) => address.trim())),
    )
    .addOption(
      new Option(
        "--retention-days <n>",
        "delete tables that nobody has played for this long (default: never)",
      )
        .env("RETENTION_DAYS")
        .argParser(wholeNumber(1, 36_500)),
    )
    .addOption(
      new Option(
        "--log-level <level>",
        "JSON logs on standard error (default: warn on a terminal, else info)",
      )
        .env("LOG_LEVEL")
        .choices(["debug", "info", "warn", "error", "silent"]),
    )
    .addHelpText("after", "\nSet DATABASE_URL to keep the tables in PostgreSQL instead of SQLite.")
    .allowExcessArguments()
    .action(async (options: ServeOptions, command: Command) => {
      // As the default command, this one also gets every misspelt command.
      if (command.args.length > 0)
        command.error(`error: unknown command '${command.args[0]}'. See dalmuti --help.`);
      await (await import("../run/serving.ts")).serve({ ...options, databaseUrl: databaseUrl() });
    });
}
