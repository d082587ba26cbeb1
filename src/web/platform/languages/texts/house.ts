import english from "../en/house.json";
import { textOf } from "../text.ts";

export default textOf(english);
