import english from "../en/real.json";
import { textOf } from "../text.ts";

export default textOf(english);
