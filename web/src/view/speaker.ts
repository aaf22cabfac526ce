// Plays what the library says can be heard.
import type { Hearing, Sound } from "../engine/answers.ts";

const MUSIC_VOLUME = 0.5;

interface Voice {
  source: AudioBufferSourceNode;
  ears: [GainNode, GainNode];
}

type Reader = (path: string) => Promise<Uint8Array<ArrayBuffer>>;

export class Speaker {
  private context: AudioContext | undefined;
  /** Null while a sound is on its way, and for good if it is faulty. */
  private buffers = new Map<string, AudioBuffer | null>();
  private readonly loops = new Map<string, Voice>();

  constructor(private readonly complain: (message: string) => void) {}

  /** Browsers allow sound only after a click or a key, so none is fetched before. */
  start(paths: string[], read: Reader): void {
    const context = (this.context ??= new AudioContext());
    const { buffers } = this;
    for (const path of paths.filter((each) => !buffers.has(each))) {
      buffers.set(path, null);
      read(path)
        .then((bytes) => context.decodeAudioData(bytes.slice().buffer))
        .then(
          (buffer) => buffers.set(path, buffer),
          () => this.complain(`${path} cannot be played, so the game goes on without it.`),
        );
    }
    void context.resume();
  }

  pause(): void {
    void this.context?.suspend();
  }

  /** For when a path may have come to mean another file. */
  forget(): void {
    this.hear({ sounds: [], hums: [], music: [] });
    this.buffers = new Map();
  }

  hear({ sounds, hums, music }: Hearing): void {
    for (const sound of sounds) this.begin(sound, false);
    const quiet = music.map(({ path }) => ({ path, left: MUSIC_VOLUME, right: MUSIC_VOLUME }));
    const endless = [...hums, ...quiet];
    for (const [path, voice] of this.loops) {
      if (endless.some((sound) => sound.path === path)) continue;
      voice.source.stop();
      this.loops.delete(path);
    }
    for (const sound of endless) {
      const voice = this.loops.get(sound.path) ?? this.begin(sound, true);
      if (!voice) continue;
      this.loops.set(sound.path, voice);
      voice.ears[0].gain.value = sound.left;
      voice.ears[1].gain.value = sound.right;
    }
  }

  private begin({ path, left, right }: Sound, loop: boolean): Voice | undefined {
    const { context } = this;
    const buffer = this.buffers.get(path);
    if (!context || !buffer) return undefined;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    const both = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const ear = (gain: number, channel: number) => {
      const node = new GainNode(context, { gain });
      source.connect(node).connect(both, 0, channel);
      return node;
    };
    both.connect(context.destination);
    source.start();
    return { source, ears: [ear(left, 0), ear(right, 1)] };
  }
}
