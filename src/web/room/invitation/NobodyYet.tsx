import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ServerInfo } from "../../../table/wire/protocol.ts";
import t from "../../platform/languages/texts/invitation.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Cause, likelyCauses } from "./Trouble.tsx";

const PATIENCE_MS = 60_000;

/** Once it has been drawn for a minute, it gives the likeliest reasons why no phone gets through. */
export function NobodyYet({ server }: { server: ServerInfo }): JSX.Element {
  const [isLate, setIsLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div role="status" class="nobody-yet">
      {isLate && (
        <Notice>
          <h3>{t("trouble.nobody")}</h3>
          {likelyCauses(server)
            .slice(0, 2)
            .map((cause) => (
              <Cause key={cause} cause={cause} server={server} />
            ))}
        </Notice>
      )}
    </div>
  );
}
