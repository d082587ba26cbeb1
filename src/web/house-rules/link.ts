/** The code in a pasted link to a variant, whatever is around it. Messengers wrap a link in one of their own. */
export function variantCodeIn(text: string): string | null {
  return /(?:#|%23)(?:\/|%2F)variant(?:\/|%2F)([\w.-]*)/i.exec(text)?.[1] ?? null;
}
