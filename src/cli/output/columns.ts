export { columns } from "../../text/terminal.ts";
