import { expect, test } from "vitest";
import { FACES } from "../../../table/state/people.ts";
import facesText from "../../platform/languages/en/faces.json";
import { FACE_COUNT } from "./people.ts";

test("each face that a table allows is drawn and described", () => {
  expect([FACE_COUNT, facesText.looks.split("; ").length]).toEqual([FACES, FACES]);
});
