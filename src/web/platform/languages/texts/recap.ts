import english from "../en/recap.json";
import { textOf } from "../text.ts";

export default textOf(english);
