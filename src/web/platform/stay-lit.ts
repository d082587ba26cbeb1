import { useEffect } from "preact/hooks";

interface Light {
  /** Harmless while it is on. It may be refused until there has been a tap. */
  on(): Promise<void>;
  off(): void;
}

/** Keeps the screen from dimming and locking for as long as the component is shown. */
export function useStayLit(wanted = true): void {
  useEffect(() => {
    if (!wanted) return;
    const light = "wakeLock" in navigator ? wakeLock() : liveVideo();
    // The browser puts it out whenever the page is hidden, and Safari may want a tap first.
    const occasions = ["visibilitychange", "click"];
    const turnOn = (): void => {
      if (!document.hidden) light.on().catch(() => {});
    };
    turnOn();
    for (const occasion of occasions) document.addEventListener(occasion, turnOn, true);
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, turnOn, true);
      light.off();
    };
  }, [wanted]);
}

function wakeLock(): Light {
  let lock = Promise.resolve<WakeLockSentinel | null>(null);
  return {
    async on() {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock.request().catch(() => null),
      );
    },
    off: () => void lock.then((held) => held?.release()),
  };
}

/**
 * Plain http has no wake lock. But browsers stay lit for a live video, as in a call, however small it is.
 * A file would need a sound track, and that stops an iPhone's music.
 */
function liveVideo(): Light {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  // Chromium wants it on the screen.
  video.style.cssText = "position: fixed; top: 0; left: 0; width: 2px; opacity: 0.01; pointer-events: none";
  document.body.append(video);
  return {
    async on() {
      if (!video.paused) return;
      const pen = canvas.getContext("2d")!;
      video.srcObject ??= likeACall(canvas.captureStream());
      // A stream starts with its first picture.
      pen.fillRect(0, 0, 2, 2);
      await video.play();
    },
    off() {
      for (const track of (video.srcObject as MediaStream | null)?.getTracks() ?? []) track.stop();
      video.remove();
    },
  };
}

/** WebKit counts a silent stream only if it has a track from a call. This call is never placed, and uses no network. */
function likeACall(stream: MediaStream): MediaStream {
  if (!navigator.vendor.startsWith("Apple") || !globalThis.RTCPeerConnection) return stream;
  const call = new RTCPeerConnection();
  const { track } = call.addTransceiver("video", { direction: "recvonly" }).receiver;
  stream.addTrack(track);
  // Once it has ended, it can't be shown in the canvas's place.
  track.stop();
  call.close();
  return stream;
}
