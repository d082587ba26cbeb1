import type { JSX } from "preact";
import type { RoomView } from "../../../table/wire/view.ts";
import { Sentence } from "../../board/Sentence.tsx";
import { nameOf } from "../../connection/company.ts";
import t from "../../platform/languages/texts/party.ts";

/** Goes under a court that is seated by points, which the next deal won't be. */
export function NextDeal({ room }: { room: RoomView }): JSX.Element | null {
  if (room.lineup.length < 2) return null;
  const name = nameOf(room, room.lineup[0]!);
  return (
    <p class="next-deal">
      <Sentence names={[name]}>{t("results.nextDeal", { name })}</Sentence>
    </p>
  );
}
