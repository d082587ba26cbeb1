import english from "../en/learn.json";
import { textOf } from "../text.ts";

export default textOf(english);
