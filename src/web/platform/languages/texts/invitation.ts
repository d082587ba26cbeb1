import english from "../en/invitation.json";
import { textOf } from "../text.ts";

export default textOf(english);
