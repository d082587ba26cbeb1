/**
 * What a key stands for, in lower case. A Latin letter or a digit is itself, wherever the layout has put it.
 * Otherwise its place counts: AZERTY's top row needs Shift for digits, and Korean and Cyrillic have no P.
 */
export function keyOf({ key = "", code = "" }: Partial<Pick<KeyboardEvent, "key" | "code">>): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // An input method hides the letter behind "Process".
  const isOtherScript = key === "Process" || /^[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  const byPlace = code.startsWith("Digit") || (code.startsWith("Key") && isOtherScript);
  return (byPlace ? code.slice(-1) : key).toLowerCase();
}
