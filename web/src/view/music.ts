// A scene's music. A media element streams it, in memory that does not depend on its length. But an
// element leaves a gap at each repeat, so a short piece, which repeats often, is decoded whole.

const VOLUME = 0.5;
const MAX_DECODED_SECONDS = 120;

type Bytes = Uint8Array<ArrayBuffer>;

export class Music {
  private readonly element = Object.assign(new Audio(), { loop: true, volume: VOLUME });
  private readonly output: GainNode;
  private decoded: AudioBufferSourceNode | undefined;
  /** The file of the piece that is playing or loading. */
  private bytes: Bytes | undefined;
  private latestFile: Promise<Bytes> | undefined;
  private isStreaming = false;
  private isPaused = false;

  constructor(private readonly context: AudioContext) {
    this.output = new GainNode(context, { gain: VOLUME });
    this.output.connect(context.destination);
  }

  /** From 0 to 1. */
  setVolume(volume: number): void {
    this.element.volume = this.output.gain.value = VOLUME * volume;
  }

  /** Ends a pause. A piece that is playing already plays on. Rejects if it cannot be decoded. */
  async play(file: Promise<Bytes>): Promise<void> {
    this.isPaused = false;
    this.latestFile = file;
    const bytes = await file;
    if (file !== this.latestFile) return;
    if (bytes !== this.bytes) await this.load(bytes);
    if (!this.isStreaming || this.isPaused) return;
    await this.element.play().catch((error: unknown) => {
      // A pause or another piece has interrupted the start, or no key or click has allowed sound yet.
      const name = error instanceof DOMException ? error.name : "";
      if (name !== "AbortError" && name !== "NotAllowedError") throw error;
    });
  }

  /** A decoded piece pauses with its context. */
  pause(): void {
    this.isPaused = true;
    this.element.pause();
  }

  stop(): void {
    this.latestFile = undefined;
    this.unload();
  }

  private unload(): void {
    this.decoded?.stop();
    this.decoded = this.bytes = undefined;
    this.isStreaming = false;
    URL.revokeObjectURL(this.element.src);
    this.element.removeAttribute("src");
    this.element.load();
  }

  // Another piece may have replaced this one during any await.
  private async load(bytes: Bytes): Promise<void> {
    const { element, context } = this;
    this.unload();
    this.bytes = bytes;
    await new Promise((resolve, reject) => {
      element.onloadedmetadata = resolve;
      element.onerror = reject;
      element.src = URL.createObjectURL(new Blob([bytes]));
    });
    if (bytes !== this.bytes) return;
    this.isStreaming = element.duration > MAX_DECODED_SECONDS;
    if (this.isStreaming) return;
    const buffer = await context.decodeAudioData(bytes.slice().buffer);
    if (bytes !== this.bytes) return;
    this.decoded?.stop();
    this.decoded = new AudioBufferSourceNode(context, { buffer, loop: true });
    this.decoded.connect(this.output);
    this.decoded.start();
  }
}
