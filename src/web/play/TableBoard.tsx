import type { JSX } from "preact";
import type { TableView } from "../../table/wire/view.ts";
import { Board } from "../board/Board.tsx";
import { positionOf } from "./position.ts";
import { Results } from "./Results.tsx";
import { Revolution } from "./Revolution.tsx";

export function TableBoard({ table }: { table: TableView }): JSX.Element {
  const { number } = table.hand!;
  return (
    <Board position={positionOf(table)}>
      <Revolution key={`revolution ${number}`} table={table} />
      {table.stage === "over" && <Results key={number} table={table} />}
    </Board>
  );
}
