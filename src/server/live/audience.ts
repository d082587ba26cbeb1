import { isRemoved, mayEnter } from "../../table/state/door.ts";
import type { Table } from "../../table/state/table.ts";
import { outsideView, ownView } from "../../table/wire/own-view.ts";
import { type Cursor, cursorOf, ownViewMayDiffer, publicUpdate } from "../../table/wire/update.ts";
import type { Outside, Update } from "../../table/wire/view.ts";

/** One browser at a table. */
export interface Visitor {
  readonly socketId: string;
  /** The digest of its token, if it showed one. */
  readonly device: string | null;
  /** The same, unless it is a shared screen, which holds no seats. */
  readonly key: string | null;
  keptOut(outside: Outside): void;
  gone(): void;
}

export type Tell = (socketIds: string[], update: Update) => void;

/** The browsers that this process has at one table. They are only ever shown what is committed. */
export class Audience {
  readonly #visitors = new Set<Visitor>();
  /** Those of them who are kept out, and what each was last told of that. */
  readonly #outside = new Map<Visitor, string>();
  readonly #tell: Tell;
  #shown: Cursor | null = null;
  #roomShown = "";

  constructor(tell: Tell) {
    this.#tell = tell;
  }

  get size(): number {
    return this.#visitors.size;
  }

  get keys(): string[] {
    return [...this.#visitors].flatMap(({ key }) => key ?? []);
  }

  has(visitor: Visitor): boolean {
    return this.#visitors.has(visitor);
  }

  isKeptOut(visitor: Visitor): boolean {
    return this.#outside.has(visitor);
  }

  add(visitor: Visitor, table: Table): void {
    this.show(table);
    this.#visitors.add(visitor);
    this.#meetAtDoor(visitor, table);
  }

  remove(visitor: Visitor): void {
    this.#visitors.delete(visitor);
    this.#outside.delete(visitor);
  }

  show(table: Table): void {
    if (this.#shown?.seq === table.seq) return;
    // A log that has grown shorter was restored from a backup, and everyone needs the whole view.
    const shown = this.#shown && this.#shown.seq < table.seq ? this.#shown : null;
    const shared = publicUpdate(table, shown, Date.now());
    this.#shown = cursorOf(table);
    if (shared.room) {
      // The room is the largest part of a view, and most steps that might change it don't.
      const room = JSON.stringify(shared.room);
      if (shown && room === this.#roomShown) delete shared.room;
      this.#roomShown = room;
    }
    // Most moves change one hand at most, so the others can share a message that is encoded once.
    const unchanged: string[] = [];
    for (const visitor of this.#visitors) {
      const { device, key, socketId } = visitor;
      // A lock turns out nobody who is already in.
      if (this.#outside.has(visitor) || isRemoved(table, device)) this.#meetAtDoor(visitor, table);
      else if (ownViewMayDiffer(table, key, shown))
        this.#tell([socketId], { you: ownView(table, key), ...shared });
      else unchanged.push(socketId);
    }
    if (unchanged.length > 0) this.#tell(unchanged, shared);
  }

  dismiss(): void {
    for (const visitor of this.#visitors) visitor.gone();
    this.#visitors.clear();
    this.#outside.clear();
  }

  /** Shows the whole table to a visitor who may enter, and to any other only why not. */
  #meetAtDoor(visitor: Visitor, table: Table): void {
    if (mayEnter(table, visitor.device)) {
      this.#outside.delete(visitor);
      const you = ownView(table, visitor.key);
      this.#tell([visitor.socketId], { ...publicUpdate(table, null, Date.now()), you });
      return;
    }
    const outside = outsideView(table, visitor.device);
    const told = JSON.stringify(outside);
    if (this.#outside.get(visitor) !== told) visitor.keptOut(outside);
    this.#outside.set(visitor, told);
  }
}
