import english from "../en/replay.json";
import { textOf } from "../text.ts";

export default textOf(english);
