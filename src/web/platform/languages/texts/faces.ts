import english from "../en/faces.json";
import { textOf } from "../text.ts";

export default textOf(english);
