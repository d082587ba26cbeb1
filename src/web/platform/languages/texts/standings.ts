import english from "../en/standings.json";
import { textOf } from "../text.ts";

export default textOf(english);
