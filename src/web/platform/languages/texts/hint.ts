import english from "../en/hint.json";
import { textOf } from "../text.ts";

export default textOf(english);
