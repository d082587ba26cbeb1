import type { Table } from "../table/table.ts";
import { type Cursor, cursorOf, ownView, publicUpdate } from "../table/update.ts";
import type { Update } from "../table/view.ts";

/** One browser at a table. */
export interface Visitor {
  /** The digest of its token. A shared screen has none. */
  readonly key: string | null;
  /** `shared` is the same object for everyone who is told of one change. */
  show(shared: Omit<Update, "you">, you: Update["you"]): void;
  gone(): void;
}

/** The browsers that this process has at one table. They are only ever shown what is committed. */
export class Audience {
  readonly #visitors = new Set<Visitor>();
  #shown: Cursor | null = null;

  get size(): number {
    return this.#visitors.size;
  }

  get keys(): string[] {
    return [...this.#visitors].flatMap(({ key }) => key ?? []);
  }

  has(visitor: Visitor): boolean {
    return this.#visitors.has(visitor);
  }

  add(visitor: Visitor, table: Table): void {
    this.show(table);
    this.#visitors.add(visitor);
    visitor.show(publicUpdate(table, null, Date.now()), ownView(table, visitor.key));
  }

  remove(visitor: Visitor): void {
    this.#visitors.delete(visitor);
  }

  show(table: Table): void {
    if (this.#shown?.seq === table.seq) return;
    // A log that has grown shorter was restored from a backup, and everyone needs the whole view.
    const shown = this.#shown && this.#shown.seq < table.seq ? this.#shown : null;
    const shared = publicUpdate(table, shown, Date.now());
    this.#shown = cursorOf(table);
    for (const visitor of this.#visitors) visitor.show(shared, ownView(table, visitor.key));
  }

  dismiss(): void {
    for (const visitor of this.#visitors) visitor.gone();
    this.#visitors.clear();
  }
}
