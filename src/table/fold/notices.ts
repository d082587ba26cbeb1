import type { Befell, Loss, Notice, TableNews } from "../state/notices.ts";
import { MAX_PEOPLE, personById } from "../state/people.ts";
import type { Person, Table } from "../state/table.ts";

const RECENT = 8;
const MOST = 200;

const subjectOf = (notice: object): unknown => ("person" in notice ? notice.person : null);

/** A notice takes the place of the last one of its kind. */
export function tell(table: Table, at: number, news: TableNews): void;
export function tell(table: Table, at: number, news: Befell, about: Person): void;
export function tell(table: Table, at: number, news: TableNews | Befell, about?: Person): void {
  const id = (table.notices.at(-1)?.id ?? 0) + 1;
  const notice = { id, at, ...news, ...(about && { person: about.id, name: about.name }) } as Notice;
  const others = table.notices.filter(
    (old) => old.type !== notice.type || subjectOf(old) !== subjectOf(notice),
  );
  table.notices = [...others, notice].slice(-MOST);
}

export function dropOldNotices(table: Table): void {
  const unseen = (notice: Notice): boolean =>
    "person" in notice && (personById(table, notice.person)?.awaySince ?? null) !== null;
  table.notices = table.notices.filter((notice, i, all) => i >= all.length - RECENT || unseen(notice));
}

/** Sets, or with null clears, what this device is told of a seat that it does not have. */
export function tellDevice(table: Table, key: string | null, loss: Loss | null): void {
  const others = table.losses.filter((old) => old.key !== key);
  table.losses = key !== null && loss ? [...others, { key, loss }].slice(-MAX_PEOPLE) : others;
}
