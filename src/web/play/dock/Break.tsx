import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DealtView } from "../../../table/wire/view.ts";
import { Button } from "../../ui/Button.tsx";
import type { Action } from "../turn/guide.ts";
import { promptText } from "../turn/prompt.ts";
import { takeIdleFocus } from "./focus.ts";
import { PlainStatus } from "./Status.tsx";

interface BreakProps {
  table: DealtView;
  next: Action | undefined;
  /** A ceremony says all there is to say. */
  silent: boolean;
}

/** Between hands, with no next cards to look at: whom the table waits for, or what follows a hand of practice. */
export function Break({ table, next, silent }: BreakProps): JSX.Element {
  useLayoutEffect(takeIdleFocus, []);
  return (
    <div class="dock break">
      {next ? (
        <div class="actions">
          <Button
            class="actions-main"
            variant="primary"
            data-main
            aria-disabled={!next.run}
            onClick={next.run}
          >
            {next.label}
          </Button>
        </div>
      ) : (
        !silent && <PlainStatus table={table} text={promptText(table)} />
      )}
    </div>
  );
}
