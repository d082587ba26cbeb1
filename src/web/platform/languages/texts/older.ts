import english from "../en/older.json";
import { textOf } from "../text.ts";

export default textOf(english);
