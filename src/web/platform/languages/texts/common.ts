import english from "../en/common.json";
import { textOf } from "../text.ts";

export default textOf(english);
