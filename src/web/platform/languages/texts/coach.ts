import english from "../en/coach.json";
import { textOf } from "../text.ts";

export default textOf(english);
