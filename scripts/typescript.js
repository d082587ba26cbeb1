// Lets Node run the source. Unlike `--import tsx`, this also does so on worker threads.
import { register } from "tsx/esm/api";

register();
