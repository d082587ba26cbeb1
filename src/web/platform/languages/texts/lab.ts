import english from "../en/lab.json";
import { textOf } from "../text.ts";

export default textOf(english);
