import english from "../en/variant.json";
import { textOf } from "../text.ts";

export default textOf(english);
