import type { Befell, Loss, Notice, TableNews } from "../state/notices.ts";
import { MAX_PEOPLE, personById } from "../state/people.ts";
import type { PersonId, Table } from "../state/table.ts";

const RECENT = 8;
const MOST = 200;

const whose = (news: object): PersonId | null => ("person" in news ? (news.person as PersonId) : null);

/** A notice takes the place of the last one of its kind. */
export function tell(table: Table, at: number, news: TableNews | (Befell & { person: PersonId })): void {
  const id = (table.notices.at(-1)?.id ?? 0) + 1;
  const notice: Notice =
    "person" in news ? { id, at, ...news, name: personById(table, news.person)!.name } : { id, at, ...news };
  const others = table.notices.filter((old) => old.type !== news.type || whose(old) !== whose(news));
  table.notices = [...others, notice].slice(-MOST);
}

export function dropOldNotices(table: Table): void {
  const unseen = (notice: Notice): boolean => (personById(table, whose(notice))?.awaySince ?? null) !== null;
  table.notices = table.notices.filter((notice, i, all) => i >= all.length - RECENT || unseen(notice));
}

/** Sets, or with null clears, what this device is told of a seat that it does not have. */
export function tellDevice(table: Table, key: string | null, loss: Loss | null): void {
  const others = table.losses.filter((old) => old.key !== key);
  table.losses = key !== null && loss ? [...others, { key, loss }].slice(-MAX_PEOPLE) : others;
}
