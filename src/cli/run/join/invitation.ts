import { parseCode } from "../../../table/wire/code.ts";

export interface Invitation {
  /** Ends in a slash. */
  server: URL;
  code: string;
}

/** From a link as people paste it: with words round it, without its scheme, or wrapped by a messenger in one of its own. */
export function readInvitation(pasted: string): Invitation {
  const code = parseCode(pasted);
  const unwrapped = pasted.replace(/%(3A|2F|23|3F|3D|5B|5D)/gi, decodeURIComponent);
  const before = /^[^#]*?([^\s<("'#]+)#\/table\//i.exec(unwrapped)?.[1];
  const address = before?.split(/(?=https?:\/\/)/i).at(-1);
  const whole = address?.includes("://") ? address : `http://${address}`;
  if (address === undefined || !/^https?:/i.test(whole) || !URL.canParse(whole))
    throw new Error(
      "That is no invitation. Give the table's whole link, such as http://192.168.1.20:8012/#/table/KW7F4X",
    );
  if (code === null) throw new Error("That link does not end in a table's code. Copy it again, whole.");
  const { origin, pathname } = new URL(whole);
  return { server: new URL(pathname.replace(/(\/index\.html|\/)?$/, "/"), origin), code };
}
