import english from "../en/owner.json";
import { textOf } from "../text.ts";

export default textOf(english);
