import english from "../en/practice.json";
import { textOf } from "../text.ts";

export default textOf(english);
