// The client of the batch worker. It serves one project, for one job: await each call before the next.
import { projectPath } from "../engine/game.ts";
import { RULE_SETS, type Report, type RuleSet } from "../engine/results.ts";
import type { Project } from "../project/project.ts";
import type { BatchFile, BatchRequest, BatchResponse, BatchResult } from "./protocol.ts";

/** A new worker gets this much at once. To copy a large folder whole would stall the page. */
const EAGER_BYTES = 8 << 20;

export class Batch {
  private worker: Worker | undefined;

  constructor(
    private readonly project: Project,
    readonly rules: RuleSet,
    private readonly module: WebAssembly.Module,
  ) {}

  check(path: string): Promise<BatchResult<Report>> {
    return this.query("check", path);
  }

  /** Loads the scene by guessing. There is no title if that fails. */
  async load(path: string): Promise<BatchResult<{ title?: string; episodes: string[] }>> {
    const result = await this.query<{ title?: string; episodes?: string[] }>("title", path);
    const { title, episodes = [] } = result.value;
    return { ...result, value: { title, episodes: episodes.map(projectPath) } };
  }

  /** Undefined if the scene cannot be played, even by guessing. */
  async thumbnail(path: string, width: number, height: number): Promise<ImageData | undefined> {
    type Thumbnail = { pixels?: Uint8Array<ArrayBuffer> };
    const { pixels } = (await this.query<Thumbnail>("thumbnail", path, width, height)).value;
    return pixels && new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  }

  /** Frees the worker's memory. A later call starts a new worker. */
  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  // The worker asks for the bytes that it lacks, so this may take several rounds.
  private async query<Value>(name: string, path: string, ...rest: number[]) {
    const call: BatchRequest["call"] = [name, path, RULE_SETS.indexOf(this.rules), ...rest];
    for (let wanted = [path]; ;) {
      const files = await Promise.all(wanted.map((each) => this.withBytes(each)));
      const reply = await this.send(files, call);
      if ("value" in reply) return reply as BatchResult<Value>;
      if ("pending" in reply) {
        wanted = reply.pending;
      } else {
        this.close();
        throw new Error(`${path} could not be read, because ${reply.failure}.`);
      }
    }
  }

  private async withBytes(path: string): Promise<BatchFile> {
    const bytes = await this.project.read(path);
    return [path, { size: bytes.length, bytes }];
  }

  private listing(): BatchFile[] {
    let budget = EAGER_BYTES;
    return [...this.project.fileSystem.files].map(([path, { size, bytes }]) => {
      const sent = bytes.length <= budget ? bytes : new Uint8Array();
      budget -= sent.length;
      return [path, { size, bytes: sent }];
    });
  }

  private send(files: BatchFile[], call: BatchRequest["call"]): Promise<BatchResponse> {
    const request: BatchRequest = this.worker
      ? { files, call }
      : { module: this.module, files: [...this.listing(), ...files], call };
    const worker = (this.worker ??= new Worker("batch-worker.js", { type: "module" }));
    return new Promise((resolve) => {
      worker.onmessage = (event: MessageEvent<BatchResponse>) => resolve(event.data);
      worker.onerror = () => resolve({ failure: "a worker could not be started" });
      worker.postMessage(request);
    });
  }
}
