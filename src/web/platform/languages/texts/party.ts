import english from "../en/party.json";
import { textOf } from "../text.ts";

export default textOf(english);
