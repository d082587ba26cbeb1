import { soundOn } from "../../platform/preferences.ts";

/** Plucked notes: the pitch of each in hertz, the seconds between them, and how long each rings. */
const SOUNDS = {
  card: { pitches: [196], gap: 0, ring: 0.07 },
  turn: { pitches: [587, 784], gap: 0.09, ring: 0.35 },
  taxes: { pitches: [1568, 2093, 1760], gap: 0.06, ring: 0.12 },
  out: { pitches: [392, 494, 587], gap: 0.08, ring: 0.4 },
  reaction: { pitches: [880, 1175], gap: 0.05, ring: 0.1 },
  deal: { pitches: [220, 233, 220, 233, 220, 233, 220, 233], gap: 0.07, ring: 0.04 },
  draw: { pitches: [294, 330, 370, 392, 440, 587], gap: 0.09, ring: 0.25 },
  coronation: { pitches: [392, 392, 392, 523, 659, 523, 659, 784], gap: 0.11, ring: 0.6 },
  fall: { pitches: [247, 233, 220, 165], gap: 0.2, ring: 0.4 },
  revolution: { pitches: [147, 147, 220, 294, 349, 440], gap: 0.12, ring: 0.5 },
};
const VOLUME = 0.07;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Starting sound holds the page up, so it has a task of its own as the table opens, before any hand. */
export function startSound(): void {
  if (soundOn.peek()) audio ??= new AudioContext();
}

// A phone lets sound be heard only after a tap, and a guest's only tap before their turn may be Join.
for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, () => {
    if (audio?.state === "running") return;
    startSound();
    if (soundOn.peek()) void audio!.resume();
  });
}

export function playSound(sound: Sound, afterSeconds = 0): void {
  if (!soundOn.peek() || audio?.state !== "running") return;
  const { pitches, gap, ring } = SOUNDS[sound];
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + afterSeconds + index * gap;
    const string = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + ring);
    string.connect(volume).connect(audio.destination);
    string.start(start);
    string.stop(start + ring);
  }
}
