import english from "../en/grade.json";
import { textOf } from "../text.ts";

export default textOf(english);
