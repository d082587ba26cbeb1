import { printParseErrorCode, visit } from "jsonc-parser";

const CAUSES: Record<string, string> = {
  PropertyNameExpected: "expected a field name in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: "expected a colon",
  CommaExpected: "expected a comma",
  CloseBraceExpected: "expected a closing }",
  CloseBracketExpected: "expected a closing ]",
  EndOfFileExpected:
    "there is more after the record (several go one to a line, in an array, or in a .jsonl file)",
  InvalidCommentToken: "JSON has no comments",
  UnexpectedEndOfString: "expected a closing quote",
};

/** Where and why `JSON.parse` refused this text, which starts at this line and column: its own errors seldom say. */
export function faultInJson(text: string, firstLine: number, firstColumn: number): string {
  if (text.includes("\0")) return `Line ${firstLine} is not UTF-8 text. Save the file as UTF-8.`;
  let fault: string | undefined;
  const onError = (code: number, offset: number, length: number, line: number, column: number): void => {
    const found = JSON.stringify(text.slice(offset, offset + Math.min(length, 20)));
    const cause = CAUSES[printParseErrorCode(code)] ?? `unexpected ${found}`;
    fault ??= `Line ${firstLine + line}, column ${column + (line === 0 ? firstColumn : 1)} is not valid JSON: ${cause}.`;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Brackets nested thousands deep overflow the stack; the first line must do.
  }
  return fault ?? `Line ${firstLine} is not valid JSON.`;
}
