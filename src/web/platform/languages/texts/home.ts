import english from "../en/home.json";
import { textOf } from "../text.ts";

export default textOf(english);
