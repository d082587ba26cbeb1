import english from "../en/room.json";
import { textOf } from "../text.ts";

export default textOf(english);
