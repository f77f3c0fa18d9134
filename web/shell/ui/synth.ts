/** A note's pitch in hertz, its start and its length in seconds, and the pitch that it slides to. */
type Note = readonly [pitch: number, start: number, length: number, slideTo?: number];

interface Sound {
  readonly wave: OscillatorType;
  readonly notes: readonly Note[];
  /** Milliseconds of vibration, and of rest between. */
  readonly buzz: VibratePattern;
}

// biome-ignore format: a sound to a line.
const SOUNDS = {
  pick: { wave: "sine", notes: [[660, 0, 0.06]], buzz: 6 },
  link: { wave: "sine", notes: [[784, 0, 0.09], [1175, 0.07, 0.16]], buzz: 12 },
  refuse: { wave: "triangle", notes: [[220, 0, 0.09], [175, 0.1, 0.14]], buzz: [20, 50, 20] },
  card: { wave: "triangle", notes: [[900, 0, 0.06, 200]], buzz: 8 },
  bomb: { wave: "sawtooth", notes: [[150, 0, 0.5, 30], [97, 0.02, 0.45, 25]], buzz: 90 },
  win: { wave: "triangle", notes: [[523, 0, 0.2], [659, 0.11, 0.2], [784, 0.22, 0.2], [1047, 0.33, 0.55]], buzz: [25, 80, 25, 80, 60] },
} satisfies Record<string, Sound>;

const VOLUME = 0.14;

let audio: AudioContext | undefined;

export function play(name: keyof typeof SOUNDS): void {
  const { wave, notes, buzz }: Sound = SOUNDS[name];
  navigator.vibrate?.(buzz);
  audio ??= new AudioContext();
  // A phone suspends it for a call, or when the screen locks.
  audio.resume().catch(() => {});
  for (const [frequency, start, length, slideTo = frequency] of notes) {
    const [from, to] = [audio.currentTime + start, audio.currentTime + start + length];
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(frequency, from).exponentialRampToValueAtTime(slideTo, to);
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(VOLUME, from + 0.005)
      .exponentialRampToValueAtTime(0.001, to);
    tone.connect(envelope).connect(audio.destination);
    tone.start(from);
    tone.stop(to);
  }
}
