// A child process: it plays one shift of self-play for each message, and answers with the gradients.
import { SelfPlay, type Shift } from "./self-play.ts";

const selfPlay = new SelfPlay();

process.on("message", (shift: Shift) => process.send!(selfPlay.play(shift)));
