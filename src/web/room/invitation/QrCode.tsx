import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { create } from "qrcode";
import t from "../../platform/languages/texts/invitation.ts";

/** The blank border that scanners need, in modules. */
const MARGIN = 3;

/** Dark on light in either theme, since many cameras can't read the reverse. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = create(link).modules;
    const squares = Array.from(data, (dark, index) =>
      dark ? `M${MARGIN + (index % size)} ${MARGIN + Math.floor(index / size)}h1v1h-1z` : "",
    );
    return { size: size + 2 * MARGIN, path: squares.join("") };
  }, [link]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr")}>
      <rect width={size} height={size} rx="1" fill="#fffcf3" />
      <path d={path} fill="#1c120a" shape-rendering="crispEdges" />
    </svg>
  );
}
