import english from "../en/strategy.json";
import { textOf } from "../text.ts";

export default textOf(english);
