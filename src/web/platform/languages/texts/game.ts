import english from "../en/game.json";
import { textOf } from "../text.ts";

export default textOf(english);
