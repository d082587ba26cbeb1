import english from "../en/copy.json";
import { textOf } from "../text.ts";

export default textOf(english);
