export { addTo } from "./store.ts";
