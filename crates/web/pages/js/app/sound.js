// Short sounds and vibrations, made in code.

/** Each cue's notes in hertz, the seconds between them, and its vibration in milliseconds. */
const CUES = {
  key: { notes: [660], step: 0.03, buzz: [] },
  cards: { notes: [220, 247, 262], step: 0.06, buzz: [] },
  nothing: { notes: [165], step: 0.09, buzz: [] },
  eat: { notes: [784, 1047], step: 0.07, buzz: [15] },
  bite: { notes: [523], step: 0.11, buzz: [] },
  item: { notes: [392, 587, 784], step: 0.09, buzz: [30, 40, 30] },
  danger: { notes: [147, 139], step: 0.2, buzz: [60, 80, 60] },
  win: { notes: [523, 659, 784, 1047, 1319], step: 0.11, buzz: [40, 40, 40, 40, 120] },
  promotion: { notes: [784, 784, 784, 1047, 1319, 1568], step: 0.14, buzz: [40, 40, 40, 40, 240] },
  loss: { notes: [392, 330, 262], step: 0.2, buzz: [150] },
  draw: { notes: [523, 523], step: 0.18, buzz: [40] },
};
const VOLUME = 0.08;

/** @typedef {keyof typeof CUES} Cue */

export class Sound {
  /** @type {AudioContext | undefined} */
  #audio;
  #isAllowed = false;

  /** @param {import("./preferences.js").Preferences} preferences */
  constructor(preferences) {
    this.preferences = preferences;
    // A browser lets sound start only in a tap or a key press.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.#allow());
  }

  #allow() {
    this.#isAllowed = true;
    if (this.preferences.on.sound && "AudioContext" in globalThis)
      (this.#audio ??= new AudioContext()).resume().catch(() => {});
  }

  /** @param {Cue} cue */
  play(cue) {
    const { notes, step, buzz } = CUES[cue];
    if (this.#isAllowed && this.preferences.on.vibration && buzz.length) navigator.vibrate?.(buzz);
    const audio = this.#audio;
    if (!this.preferences.on.sound || audio?.state !== "running") return;
    notes.forEach((frequency, at) => {
      const start = audio.currentTime + at * step;
      const end = start + 2 * step;
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, end);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(end);
    });
  }
}
