// The projector's sounds, made on the spot. A moment names its sound in `data-sound`.
// Every move sounds the same, so that no sound can hint at a verdict.
(() => {
  /** @typedef {[start: number, pitch: number, length: number]} Note in seconds, hertz and seconds */
  /** @typedef {{ wave: OscillatorType, notes: Note[] }} Sound */

  const VOLUME = 0.16;
  const LAST_SECONDS = 5;
  // In milliseconds. Two games that start together have one toss between them.
  const SAME_INSTANT = 150;
  const MUTED_KEY = "muted";

  const [G3, C4, E4, G4, C5, E5, G5, C6] = [196, 262, 330, 392, 523, 659, 784, 1047];

  /**
   * @param {number} start
   * @param {number} step from one note to the next
   * @param {number[]} pitches
   * @returns {Note[]}
   */
  const run = (start, step, pitches) => pitches.map((pitch, index) => [start + index * step, pitch, 2 * step]);

  /**
   * @param {number} start
   * @param {number[]} pitches
   * @returns {Note[]}
   */
  const chord = (start, pitches) => pitches.map((pitch) => [start, pitch, 1.4]);

  /**
   * Metal rings at two pitches that are not in tune with each other.
   * @param {number} start
   * @param {number} pitch
   * @returns {Note[]}
   */
  const clink = (start, pitch) => [[start, pitch, 0.3], [start, 1.47 * pitch, 0.15]];

  /**
   * @param {number} beats
   * @param {number} pitch which rises as it goes
   */
  const roll = (beats, pitch) => run(0, 0.07, Array.from({ length: beats }, (_, beat) => pitch * (1 + beat / 40)));

  /** @type {Record<string, Sound>} */
  const SOUNDS = {
    coins: { wave: "sine", notes: [...clink(0, 2350), ...clink(0.08, 2790)] },
    toss: { wave: "sine", notes: [...roll(19, 1500), ...clink(1.5, 2350), ...clink(1.62, 2100)] },
    tick: { wave: "triangle", notes: [[0, 880, 0.09]] },
    arrive: { wave: "sine", notes: run(0, 0.06, [G4, G5]) },
    draw: { wave: "triangle", notes: [...roll(22, 130), ...chord(1.6, [C4, G4, C5])] },
    rise: { wave: "triangle", notes: run(0.5, 0.11, [C4, E4, G4, C5]) },
    win: { wave: "triangle", notes: [...run(0.9, 0.11, [C5, E5, G5]), ...chord(1.23, [E5, C6])] },
    fanfare: { wave: "triangle", notes: [...run(0, 0.15, [G4, G4, G4, C5, G4, C5]), ...chord(0.9, [C5, E5, G5])] },
    versus: { wave: "triangle", notes: [...chord(0, [110, 165]), ...chord(0.6, [117, 175, 233])] },
    triumph: {
      wave: "triangle",
      notes: [...run(0, 0.1, [C4, E4, G4, C5, E4, G4, C5, E5, G4, C5, E5, G5]), ...chord(1.3, [C5, E5, G5, C6])],
    },
    lose: { wave: "triangle", notes: [...run(0, 0.35, [G4, E4, C4]), ...chord(1.05, [G3])] },
    podium: { wave: "triangle", notes: [...chord(0.2, [C4, G4]), ...chord(1.1, [E4, C5]), ...chord(2.2, [C5, E5, G5])] },
  };

  // Before iOS 14.5 the projector is silent.
  if (!window.AudioContext) return;
  // eslint-disable-next-line compat/compat
  const audio = new AudioContext();
  const speaker = audio.createGain();
  speaker.connect(audio.destination);
  /** @type {Map<Sound, number>} */
  const lastPlayed = new Map();
  let isMuted = false;
  Page.withStorage("localStorage", (storage) => {
    isMuted = storage.getItem(MUTED_KEY) === "yes";
  });

  // A browser keeps a page silent until somebody has touched it.
  const isAudible = () => !isMuted && audio.state === "running";

  function showState() {
    speaker.gain.value = isMuted ? 0 : VOLUME;
    document.documentElement.classList.toggle("audible", isAudible());
  }

  /**
   * @param {OscillatorType} wave
   * @param {Note} note
   */
  function strike(wave, [start, frequency, length]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, at);
    fade.gain.linearRampToValueAtTime(1, at + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(fade).connect(speaker);
    tone.start(at);
    tone.stop(at + length);
  }

  /** @param {Sound | undefined} sound */
  function play(sound) {
    if (!sound || !isAudible()) return;
    const now = performance.now();
    if (now - (lastPlayed.get(sound) || -Infinity) < SAME_INSTANT) return;
    lastPlayed.set(sound, now);
    for (const note of sound.notes) strike(sound.wave, note);
  }

  document.addEventListener("moment", ({ target }) => {
    if (target instanceof HTMLElement) play(SOUNDS[String(target.dataset.sound)]);
  });

  document.addEventListener("second", (event) => {
    const left = /** @type {CustomEvent<number>} */ (event).detail;
    if (left > 0 && left <= LAST_SECONDS) play(SOUNDS.tick);
  });

  // Any click may start the sound, and the keys arrive as clicks too.
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-key=sound]")) {
      isMuted = isAudible();
      Page.withStorage("localStorage", (storage) => storage.setItem(MUTED_KEY, isMuted ? "yes" : "no"));
    }
    audio.resume();
    showState();
  });

  audio.addEventListener("statechange", showState);
  showState();
})();
