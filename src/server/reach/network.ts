import { networkInterfaces } from "node:os";
import { isDeepStrictEqual } from "node:util";
import type { Firewall, NetworkAddress } from "../../table/wire/hosting.ts";
import { type Adapters, listensEverywhere, networkAddresses } from "./address.ts";
import { OWN_FIREWALL } from "./firewall.ts";

const LOOK_MS = 2000;
/** A route can appear some seconds after its address. */
const LOOKS_AFTER_A_CHANGE = 3;

/** The addresses of a computer that may be carried from one network to another while it serves. */
export class HomeNetwork {
  addresses: NetworkAddress[] = [];
  /** Until a device on this network has got through it. Windows judges each network anew. */
  firewall: Firewall | null = OWN_FIREWALL;
  readonly #onChange: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  async follow(host: string, port: number): Promise<void> {
    let adapters: Adapters = networkInterfaces();
    let looksLeft = 0;
    this.addresses = await networkAddresses(host, port);
    if (!listensEverywhere(host)) return;
    const look = async (): Promise<void> => {
      // Reading the routing table starts a program, so it waits for the adapters to change.
      const latest = networkInterfaces();
      if (!isDeepStrictEqual(latest, adapters)) [adapters, looksLeft] = [latest, LOOKS_AFTER_A_CHANGE];
      if (looksLeft === 0) return;
      looksLeft--;
      const addresses = await networkAddresses(host, port);
      if (isDeepStrictEqual(addresses, this.addresses)) return;
      this.addresses = addresses;
      this.firewall = OWN_FIREWALL;
      this.#onChange();
    };
    // Listing the adapters can fail while one is going down.
    this.#timer = setInterval(() => look().catch(() => {}), LOOK_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
