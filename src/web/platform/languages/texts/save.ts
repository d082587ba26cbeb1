import english from "../en/save.json";
import { textOf } from "../text.ts";

export default textOf(english);
