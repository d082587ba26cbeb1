import type { JSX } from "preact";
import type { RoomView } from "../../../table/wire/view.ts";
import { FacePicker } from "../../cards/FacePicker.tsx";
import { company } from "../../connection/company.ts";
import { ownFace } from "../../connection/own-name.ts";
import t from "../../platform/languages/texts/evening.ts";

/** The face goes with this device to the table. Whoever chooses none is given one. */
export function FaceField({ room }: { room: RoomView }): JSX.Element {
  const taken = company(room).map(({ face }) => face);
  return (
    <div class="door-faces">
      <p aria-hidden="true">{t("chooseFace")}</p>
      <FacePicker value={ownFace.value} without={taken} onChange={(face) => (ownFace.value = face)} />
    </div>
  );
}
