/** "10,000" and "10.000" are both ten thousand. Null unless it is a whole number within its limits. */
export function numberIn(text: string, { min, max }: { min: number; max: number }): number | null {
  const typed = text.normalize("NFKC").trim();
  if (!/^(\d+|\d{1,3}([,.\s']\d{3})+)$/.test(typed)) return null;
  const value = Number(typed.replace(/\D/g, ""));
  return value >= min && value <= max ? value : null;
}
