import english from "../en/rules.json";
import { textOf } from "../text.ts";

export default textOf(english);
