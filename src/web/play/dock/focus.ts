import { useEffect, useRef } from "preact/hooks";

/** The button that Enter presses. */
export function mainButton(): HTMLElement | null {
  return document.querySelector('.dock [data-main="true"]');
}

export function focusMain(): void {
  mainButton()?.focus({ preventScroll: true });
}

export function takeIdleFocus(): void {
  if (document.activeElement === document.body) focusMain();
}

/** When the control that had the focus goes, as a played card does, the main button takes it. Give this to `onFocusIn`. */
export function useKeptFocus(): (event: FocusEvent) => void {
  const last = useRef<Element | null>(null);
  useEffect(() => {
    if (last.current?.isConnected === false) takeIdleFocus();
  });
  return (event) => {
    last.current = event.target as Element;
  };
}
