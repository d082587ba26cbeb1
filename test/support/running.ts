import { onTestFinished } from "vitest";
import { Client } from "./client.ts";
import { ServerProcess } from "./server.ts";

/** A server that is not yet started, and is cleared away after the test. */
export function newServer(options?) {
  const server = new ServerProcess(options);
  onTestFinished(() => server.remove());
  return server;
}

export function visit(server, auth, headers?, more?) {
  const client = new Client(server.url, auth, headers, more);
  onTestFinished(() => client.close());
  return client;
}

export async function tableOf(server, names) {
  const clients = await Client.table(server.url, names);
  for (const client of clients) onTestFinished(() => client.close());
  return clients;
}
