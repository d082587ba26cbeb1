import english from "../en/shell.json";
import { textOf } from "../text.ts";

export default textOf(english);
