import { useEffect } from "preact/hooks";
import { ownerKey } from "../connection/server.ts";
import { href, navigate, type PageProps } from "../platform/router.ts";

/** `#/owner/<key>` keeps the proof of having started the server, and takes it out of the address. */
export default function Owner({ path: [key] }: PageProps): null {
  useEffect(() => {
    if (key) ownerKey.write(key);
    navigate(href("home"), { replace: true });
  }, [key]);
  return null;
}
