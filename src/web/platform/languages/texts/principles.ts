import english from "../en/principles.json";
import { textOf } from "../text.ts";

export default textOf(english);
