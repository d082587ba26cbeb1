import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { parseCode } from "../../table/wire/code.ts";
import { hasView } from "../connection/connection.ts";
import { tokenFor } from "../connection/known-tables.ts";
import { useRemembered } from "../connection/remembered.ts";
import { type NewSocketConnection, socketConnection } from "../connection/socket.ts";
import { href, navigate, type PageProps } from "../platform/router.ts";
import { useStayLit } from "../platform/stay-lit.ts";
import { useWatchedOwner } from "../play/turn/hand-over.ts";
import { AtTable } from "../room/AtTable.tsx";
import { Connecting, Ended } from "../room/door/Connecting.tsx";
import { Door } from "../room/door/Door.tsx";
import { KeptOut } from "../room/door/KeptOut.tsx";
import { Redeem } from "../room/door/Redeem.tsx";
import { RoomScreen } from "../room/RoomScreen.tsx";

/** `#/table/<code>`, then nothing, `watch`, `screen` or `seat/<secret>`. */
export default function Table({ path: [typed = "", ...rest] }: PageProps): JSX.Element {
  // A link at the end of a sentence may have taken its punctuation along.
  const [way, secret] = rest.map((part) => /^\w*/.exec(part)![0]);
  const code = parseCode(typed);
  if (code === null) return <Ended ending="unknown" code={typed} />;
  return <Visit key={`${code} ${way === "screen"}`} code={code} way={way} secret={secret} />;
}

function Visit({ code, way, secret }: { code: string; way?: string; secret?: string }): JSX.Element {
  const connection = useConnection(code, way === "screen");
  useRemembered(connection);
  const view = connection.view.value;
  useWatchedOwner(code, way === "screen" ? null : view);
  const ending = connection.ending.value;
  const outside = connection.outside.value;
  const seated = view !== null && view.you.id !== null;

  // A player's address is the plain invitation, so that it is safe to pass on.
  useEffect(() => {
    if (seated && way === "watch") navigate(href("table", code), { replace: true });
  }, [seated, way]);

  // The table remembers its watchers, so that a lock doesn't shut them out at their next refresh.
  const watching = view !== null && !seated && (way === "watch" || way === "screen");
  useEffect(() => {
    if (watching) void connection.send({ type: "watch" });
  }, [watching]);

  useStayLit((seated || watching) && !ending && !outside && !connection.stopped.value);

  if (ending) return <Ended ending={ending} code={code} />;
  if (way === "seat" && secret && (view || outside))
    return <Redeem key={secret} connection={connection} secret={secret} />;
  if (outside) return <KeptOut connection={connection} outside={outside} asScreen={way === "screen"} />;
  if (!hasView(connection)) return <Connecting connection={connection} />;
  if (way === "screen") return <RoomScreen connection={connection} />;
  if (seated || way === "watch") return <AtTable connection={connection} />;
  return <Door connection={connection} />;
}

/** The server sends a shared screen no cards, even in a player's own browser. */
function useConnection(code: string, screen: boolean): NewSocketConnection {
  const connection = useMemo(() => socketConnection({ code, token: tokenFor(code), screen }), []);
  useEffect(() => connection.close, []);
  return connection;
}
