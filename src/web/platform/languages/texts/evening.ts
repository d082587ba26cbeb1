import english from "../en/evening.json";
import { textOf } from "../text.ts";

export default textOf(english);
