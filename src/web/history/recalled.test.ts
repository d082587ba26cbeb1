import { expect, test } from "vitest";
import { Evening } from "../../../test/support/evening.ts";
import { recallFrom } from "./recalled.ts";

const started = () => new Evening(["Ann", "Ben", "Cat"], { bots: 1 }).deal().playUntil("play");
const summaries = ({ finished }) => finished.map(({ summary }) => summary);

test("a person and a bot whom the table has forgotten keep their own faces", () => {
  const evening = started();
  evening.does("Ben", { type: "face", face: 17 });
  const gone = evening
    .playUntil("over")
    .sees()
    .room.people.filter(({ name, bot }) => bot || name === "Ben");
  for (const { id } of gone) evening.does("Ann", { type: "remove", person: id });
  const { people } = evening.playUntil("play").sees().room;
  expect(people).toHaveLength(2);
  const recall = recallFrom(summaries(evening), people);
  for (const { id, name, face, bot } of gone) expect(recall(id)).toEqual({ id, name, face, bot });
});

test("a name changed mid-hand is in the result and the record, and one changed later is recalled", () => {
  const evening = started();
  evening.does("Ben", { type: "rename", name: "Benno" });
  const [{ summary, record }] = evening.playUntil("over").finished;
  expect([summary.players[1].name, record.players[1]]).toEqual(["Benno", "Benno"]);
  evening.does("Ben", { type: "rename", name: "Bernd" });
  expect(recallFrom([summary], evening.sees().room.people)(summary.players[1].id).name).toBe("Bernd");
});

test("someone known only from a summary without faces gets the one that their name brings, if it is nobody else's", () => {
  const evening = started().playUntil("over");
  const [ann, ben] = evening.sees().room.people;
  const old = [{ ...summaries(evening)[0], players: [ann, ben].map(({ id, name }) => ({ id, name })) }];
  expect(recallFrom(old, [ann])(ben.id)).toEqual({ id: ben.id, name: "Ben", face: ben.face, bot: null });
  expect(recallFrom(old, [{ ...ann, face: ben.face }])(ben.id).face).not.toBe(ben.face);
});
