/** The store refused, so nothing was written. The message is the cause, and is fit for anyone to read. */
export class StoreFault extends Error {}

/** Part of the store makes no sense. The rest may be sound. */
export class Damage extends StoreFault {}

/** The store is in a form that only a newer version can use. */
export class Superseded extends StoreFault {}

/** A write was sent and no answer came, so it may yet have been committed. */
export class Unconfirmed extends StoreFault {}

/** To end a sentence with. A refused connection has only a code. */
export function reasonIn(cause: unknown): string {
  const { message, code } = cause as NodeJS.ErrnoException;
  return (message || String(code)).replace(/\.$/, "");
}

/** What `read` gives, or what `instead` does if it meets damage. */
export async function unlessDamaged<T>(read: Promise<T>, instead: () => T | Promise<T>): Promise<T> {
  try {
    return await read;
  } catch (error) {
    if (error instanceof Damage) return instead();
    throw error;
  }
}
