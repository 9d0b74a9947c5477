/** Synthesised sounds. */

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

/** @param {AudioContext} audio @param {number} at @param {number} length @param {number} volume */
function envelope(audio, at, length, volume) {
  const node = new GainNode(audio, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(volume, at + 0.004);
  node.gain.exponentialRampToValueAtTime(0.0005, at + length);
  node.connect(audio.destination);
  return node;
}

/**
 * Card on felt: a short burst of filtered noise.
 * @param {AudioContext} audio @param {number} at @param {number} pitch @param {number} length
 */
function brush(audio, at, pitch, length, volume = 0.35) {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate / 2, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const frequency = pitch * (0.9 + Math.random() * 0.2);
  source
    .connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.9 }))
    .connect(envelope(audio, at, length, volume));
  source.start(at, Math.random() * 0.3, length);
}

/** @param {AudioContext} audio @param {number} at @param {number[]} pitches @param {number} beat */
function tune(audio, at, pitches, beat) {
  for (const [n, frequency] of pitches.entries()) {
    const [start, length] = [at + n * beat, beat * (n === pitches.length - 1 ? 5 : 2.5)];
    const source = new OscillatorNode(audio, { type: "triangle", frequency });
    source.connect(envelope(audio, start, length, 0.14));
    source.start(start);
    source.stop(start + length);
  }
}

/** @satisfies {Record<string, (audio: AudioContext, at: number) => void>} */
const SOUNDS = {
  lift: (audio, at) => brush(audio, at, 3200, 0.04, 0.12),
  place: (audio, at) => brush(audio, at, 1100, 0.08),
  flip: (audio, at) => brush(audio, at, 2600, 0.07, 0.25),
  deal(audio, at) {
    for (let n = 0; n < 12; n++) brush(audio, at + n * 0.055, 1800, 0.05, 0.22);
  },
  refuse: (audio, at) => tune(audio, at, [196, 165], 0.04),
  match: (audio, at) => tune(audio, at, [659, 880], 0.07),
  win: (audio, at) => tune(audio, at, [523, 659, 784, 1047, 784, 1047], 0.11),
  lose: (audio, at) => tune(audio, at, [392, 330, 262], 0.16),
};

/** @typedef {(name: keyof typeof SOUNDS, delayMs?: number) => void} Sound */

/** @type {Sound} */
export function synthesise(name, delayMs = 0) {
  // Browsers refuse sound, noisily, until the page has been used.
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device is slow, so let the move be painted first.
  requestAnimationFrame(() =>
    setTimeout(() => {
      context ??= new AudioContext();
      if (context.state === "suspended") context.resume();
      SOUNDS[name](context, context.currentTime + delayMs / 1000);
    }),
  );
}
