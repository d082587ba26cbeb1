import type { JSX } from "preact";
import type { PersonId } from "../../table/state/table.ts";
import type { Asker, TableOverview } from "../../table/wire/owner.ts";
import { asOwner } from "../connection/owner.ts";
import { refusalText } from "../platform/languages/refusals.ts";
import t from "../platform/languages/texts/owner.ts";
import room from "../platform/languages/texts/room.ts";
import { isolated, listOf } from "../platform/languages/words.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { useOneAtATime } from "../ui/one-at-a-time.ts";
import { toast } from "../ui/Toast.tsx";

/** The devices that ask for seats. One tap lets in all but those that need an answer of their own. */
export function Askers({
  table,
  onChange,
}: {
  table: TableOverview;
  onChange(): Promise<void>;
}): JSX.Element {
  const { code, people, door } = table;
  const [run, busy] = useOneAtATime();
  const names = (ids: PersonId[]): string =>
    listOf(people.filter(({ id }) => ids.includes(id)).map(({ name }) => isolated(name)));
  const seatsOf = ({ claims }: Asker): PersonId[] => claims.map(({ person }) => person);

  function doubtAbout(asker: Asker): string | null {
    const seats = seatsOf(asker);
    if (people.some(({ id, here }) => here && seats.includes(id))) return t("inUse");
    const isContested = door.some(
      (other) => other !== asker && seatsOf(other).some((id) => seats.includes(id)),
    );
    if (isContested) return room("claim.contested");
    return asker.from.length > 0 ? room("claim.from", { names: names(asker.from) }) : null;
  }

  function answer(askers: Asker[], approve: boolean): Promise<void> {
    const claims = askers.flatMap((asker) => asker.claims.map(({ id }) => id));
    return run(async () => {
      const reply = await asOwner.answer({ code, claims, approve });
      if (!reply.ok) toast(refusalText(reply), "error");
      await onChange();
    });
  }

  const plain = door.filter((asker) => doubtAbout(asker) === null);
  return (
    <div class="owner-askers stack" aria-live="polite">
      {door.length > 0 && (
        <>
          <h3>{room("claim.list")}</h3>
          <p class="small">{room("claim.check")}</p>
          <ul class="plain-list">
            {door.map((asker) => {
              const name = names(seatsOf(asker));
              return (
                <li key={asker.claims[0]!.id}>
                  <span>
                    <b translate={false}>{name}</b>{" "}
                    <span class="soft small">
                      {doubtAbout(asker) ?? (asker.claims.length > 1 && t("together"))}
                    </span>
                  </span>
                  <IconButton
                    variant="secondary"
                    icon="close"
                    label={room("claim.denyOne", { name })}
                    onClick={() => answer([asker], false)}
                  />
                  <IconButton
                    variant="secondary"
                    icon="check"
                    label={room("claim.approveOne", { name })}
                    onClick={() => answer([asker], true)}
                  />
                </li>
              );
            })}
          </ul>
          {plain.length > 0 && (
            <Button variant="primary" aria-busy={busy} onClick={() => answer(plain, true)}>
              {room("claim.all")}
            </Button>
          )}
        </>
      )}
    </div>
  );
}
