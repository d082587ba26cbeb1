import { type Challenge, expertPlace } from "../../lab/practice/challenge.ts";

addEventListener("message", ({ data }: MessageEvent<Challenge>) =>
  expertPlace(data).then((place) => postMessage(place), reportError),
);
