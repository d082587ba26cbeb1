import { type PlotOptions, plot } from "@observablehq/plot";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface PlotFigureProps {
  /** What a screen reader says instead of the chart. */
  label: string;
  options: (width: number) => PlotOptions;
}

/** An Observable Plot chart as wide as its container, in the page's font. Import it on demand: Plot is large. */
export function PlotFigure({ label, options }: PlotFigureProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const style = { display: "block", font: "inherit", fontSize: "14px", overflow: "visible" };
    const chart = plot({ width, style, ...options(width) });
    // The content security policy refuses Plot's own style sheet, whose few rules are in `style` instead.
    chart.querySelector("style")?.remove();
    chart.ariaHidden = "true";
    frame.current!.replaceChildren(chart);
  }, [width, options]);
  return <div ref={frame} role="img" aria-label={label} />;
}
