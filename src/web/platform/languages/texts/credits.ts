import english from "../en/credits.json";
import { textOf } from "../text.ts";

export default textOf(english);
