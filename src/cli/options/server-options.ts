import { InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { wholeNumber } from "./arguments.ts";

export function dataOption(): Option {
  return new Option("--data <dir>", "the folder of the SQLite store")
    .env("DALMUTI_DATA")
    .default(envPaths("dalmuti", { suffix: "" }).data);
}

export const USUAL_PORT = 8012;

export function portOption(): Option {
  return new Option("--port <n>", `the server's port (default: ${USUAL_PORT}, or the next that was free)`)
    .env("PORT")
    .argParser(wholeNumber(0, 65535));
}

export function publicUrlOption(): Option {
  return new Option("--public-url <url>", "the address that invitations carry, such as your own domain")
    .env("PUBLIC_URL")
    .argParser((text) => {
      const url = URL.canParse(text) ? new URL(text) : null;
      if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/+$/, "");
      throw new InvalidArgumentError("It must be an address that starts with http:// or https://.");
    });
}

/** An empty one is refused: it is more likely an unset variable than a wish for no secret. */
export function secretOption(flags: string, description: string, variable: string): Option {
  return new Option(flags, description).env(variable).argParser((text) => {
    if (text.trim() === "") throw new InvalidArgumentError("It must not be empty.");
    return text;
  });
}

export function databaseUrl(): string | undefined {
  const { env } = process;
  // PostgreSQL's image has its own name for the password, and under Compose the two read one file.
  if (env.POSTGRES_PASSWORD) env.PGPASSWORD ??= env.POSTGRES_PASSWORD;
  return env.DATABASE_URL || undefined;
}
