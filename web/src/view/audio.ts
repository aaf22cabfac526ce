// Plays the game's sounds through Web Audio, at the volumes that the library gives.
import type { AudibleSounds, Sound } from "../engine/results.ts";
import type { SoundPaths } from "../engine/game.ts";
import type { SettingValues } from "../engine/settings.ts";
import { Music } from "./music.ts";

interface Voice {
  source: AudioBufferSourceNode;
  channelGains: [GainNode, GainNode];
}

type Volumes = Pick<SettingValues, "soundVolume" | "musicVolume">;
type Reader = (path: string) => Promise<Uint8Array<ArrayBuffer>>;

export class AudioPlayer {
  private context: AudioContext | undefined;
  private music: Music | undefined;
  private effects: GainNode | undefined;
  private volumes: Volumes = { soundVolume: 1, musicVolume: 1 };
  /** Null while a sound is loading, and after it has failed to load. */
  private buffers = new Map<string, AudioBuffer | null>();
  private readonly loops = new Map<string, Voice>();

  constructor(private readonly onError: (message: string) => void) {}

  /** Browsers allow sound only after a click or a key, so none is fetched before. */
  start({ effects, music }: SoundPaths, read: Reader): void {
    const context = (this.context ??= new AudioContext());
    const fail = (path: string) => () =>
      this.onError(`${path} cannot be played, so the game goes on without it.`);
    const { buffers } = this;
    for (const path of buffers.keys()) if (!effects.includes(path)) buffers.delete(path);
    for (const path of effects.filter((each) => !buffers.has(each))) {
      buffers.set(path, null);
      read(path)
        .then((bytes) => context.decodeAudioData(bytes.slice().buffer))
        .then((buffer) => buffers.set(path, buffer), fail(path));
    }
    this.music ??= new Music(context);
    this.effects ??= new GainNode(context);
    this.effects.connect(context.destination);
    this.setVolumes(this.volumes);
    if (music === undefined) this.music.stop();
    else this.music.play(read(music)).catch(fail(music));
    void context.resume();
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    this.music?.setVolume(volumes.musicVolume);
    if (this.effects) this.effects.gain.value = volumes.soundVolume;
  }

  pause(): void {
    this.music?.pause();
    void this.context?.suspend();
  }

  /** Call this when the sound files may have changed. */
  clearCache(): void {
    this.play({ sounds: [], hums: [] });
    this.buffers = new Map();
  }

  play({ sounds, hums }: Pick<AudibleSounds, "sounds" | "hums">): void {
    for (const sound of sounds) this.begin(sound, false);
    for (const [path, voice] of this.loops) {
      if (hums.some((sound) => sound.path === path)) continue;
      voice.source.stop();
      this.loops.delete(path);
    }
    for (const sound of hums) {
      const voice = this.loops.get(sound.path) ?? this.begin(sound, true);
      if (!voice) continue;
      this.loops.set(sound.path, voice);
      voice.channelGains[0].gain.value = sound.left;
      voice.channelGains[1].gain.value = sound.right;
    }
  }

  private begin({ path, left, right }: Sound, loop: boolean): Voice | undefined {
    const { context, effects } = this;
    const buffer = this.buffers.get(path);
    if (!context || !effects || !buffer) return undefined;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    const both = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const channelGain = (gain: number, channel: number) => {
      const node = new GainNode(context, { gain });
      source.connect(node).connect(both, 0, channel);
      return node;
    };
    both.connect(effects);
    source.start();
    return { source, channelGains: [channelGain(left, 0), channelGain(right, 1)] };
  }
}
