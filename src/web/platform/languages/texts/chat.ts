import english from "../en/chat.json";
import { textOf } from "../text.ts";

export default textOf(english);
