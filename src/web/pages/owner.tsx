import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ownerKey } from "../connection/server.ts";
import { OwnerPage } from "../owner/OwnerPage.tsx";
import { href, navigate, type PageProps } from "../platform/router.ts";

/** `#/owner/<key>` keeps the proof of having started the server, takes it out of the address, and goes home. */
export default function Owner({ path: [key] }: PageProps): JSX.Element | null {
  useEffect(() => {
    if (!key) return;
    ownerKey.write(key);
    navigate(href("home"), { replace: true });
  }, [key]);
  return key ? null : <OwnerPage />;
}
