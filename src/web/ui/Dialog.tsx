import "./dialog.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import t from "../platform/languages/texts/common.ts";
import { useLayer } from "../platform/router.ts";
import { IconButton } from "./Button.tsx";
import { classes } from "./classes.ts";
import { Shelf } from "./OnTop.tsx";
import { keepShieldOnTop } from "./second-tap.ts";

interface DialogProps {
  /** Leave it out to open the dialog by rendering it. */
  open?: boolean;
  title: ComponentChildren;
  /** Called for Escape, Back, the close button and a tap outside. */
  onClose: () => void;
  /** Buttons that stay in view below the content. */
  actions?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A modal dialog, which is a bottom sheet on a phone. Its content exists only while it is open. */
export function Dialog({ open = true, ...props }: DialogProps): JSX.Element | null {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ title, onClose, actions, wide, children, ...rest }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayer(onClose);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    keepShieldOnTop();
    return () => {
      // Closing, unlike removing, gives the focus back to the opener.
      element.close();
      keepShieldOnTop();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does the same as a click on the backdrop
    <dialog
      ref={dialog}
      class={classes("dialog", wide && "dialog-wide", rest.class)}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === event.currentTarget;
      }}
      onClick={(event) => pressedOutside.current && event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions row">{actions}</div>}
      <Shelf />
    </dialog>
  );
}
