import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

// The board is measured and divided here, not in CSS: WebKit zooms container units and typed lengths twice over.

/** In pixels. No text is smaller than `least`. */
export interface Size {
  width: number;
  height: number;
  least: number;
}

interface Sizes {
  board: Size;
  room: Size;
}

/** When a hand is `over` the board grows for the coronation, and its room stays as the last set found it. */
export function useSizes(over: boolean): [RefObject<HTMLElement | null>, Sizes | undefined] {
  const element = useRef<HTMLElement>(null);
  const [sizes, setSizes] = useState<Sizes>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      const board = { width, height, least: Number.parseFloat(getComputedStyle(entry!.target).fontSize) };
      setSizes((old) => {
        const stays =
          old?.room.width === width && (over ? old.room.height <= height : old.room.height === height);
        return { board, room: stays ? old.room : board };
      });
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [over]);
  return [element, sizes];
}

export interface Measures {
  /** The hats alone tell the ranks. */
  terse: boolean;
  /** The set to beat keeps its size. Its caption becomes `short`, then it lies `bare`, and at last `alone` without the seats. */
  centre: "whole" | "short" | "bare" | "alone";
  /** How many letters of a name fit on one line of a seat's plate. */
  letters: number;
  style: Record<string, string>;
}

const clamp = (least: number, wanted: number, most: number): number =>
  Math.max(least, Math.min(wanted, most));

/** Everything on the board is sized in ems, and an em follows the room that there is. */
export function measuresOf({ width, height, least }: Size, players: number): Measures {
  const crowded = players > 6;
  const terse = crowded ? height <= 25.4 * least || width <= 27.4 * least : height <= 22.7 * least;
  // Keeps the side plates clear of the screen's edges and the turn's frame, where there is room.
  const margin = crowded ? 0 : 7;
  const wide = Math.min(width - 2 * margin, 2.1 * height);
  const fitting = crowded
    ? Math.min(width * 0.039, height * 0.03 + 4)
    : Math.min(width * 0.042, height * 0.034 + 4);
  const em = Math.max(least * 1.1, fitting);
  const plateHeight = 1.5 * em + (terse ? 0 : Math.max(least, 0.78 * em));
  const head = clamp(2.3 * em, height / 4.6 - plateHeight + 0.4 * em, 4 * em);
  const seatWidth = Math.min(clamp(6.1 * em, wide * 0.21, 9 * em), wide / (players > 10 ? 4 : 3) - 2);
  const seatHeight = head + plateHeight - 0.2 * em;
  const between = height - 2 * seatHeight;
  // On a phone this is more than the width of one's own cards.
  const leastCard = clamp(3.4 * em, width / 6.3, 4.6 * em);
  const spare = (between - 1.4 * leastCard) / em;
  const alone = spare < 0.4 || wide - 2 * seatWidth < 6 * em;
  return {
    terse,
    centre: alone ? "alone" : spare < 2.2 ? "bare" : spare < 3.3 ? "short" : "whole",
    letters: seatWidth / (0.48 * least),
    style: inPixels({
      width: alone ? width : wide,
      "--largest": alone
        ? Math.min((height - 8) / 1.45, 6.2 * em)
        : clamp(leastCard, (between - 4 * em) / 1.45, 6.2 * em),
      "--set-room": alone ? 0.6 * width - 1.5 * em : wide - 2 * seatWidth - 0.8 * em,
      "--height": height,
      "--em": em,
      "--overhang": margin / 2,
      "--plate-height": plateHeight,
      "--head": head,
      "--seat-width": seatWidth,
      "--seat-height": seatHeight,
      "--across": wide - seatWidth,
      "--down": height - seatHeight,
    }),
  };
}

export function inPixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}
