import { type Challenge, expertPlace } from "../../practice/challenge.ts";

addEventListener("message", ({ data }: MessageEvent<Challenge>) =>
  expertPlace(data).then((place) => postMessage(place), reportError),
);
