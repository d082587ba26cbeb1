import english from "../en/someone.json";
import { textOf } from "../text.ts";

export default textOf(english);
