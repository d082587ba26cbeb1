import english from "../en/tutorial.json";
import { textOf } from "../text.ts";

export default textOf(english);
