export { isAsked } from "./turn/prompt.ts";
