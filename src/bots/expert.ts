export { medium as expert } from "./medium.ts";
