// Work on many scenes of one project. It has a worker of its own, so the live check never waits.
import { projectPath } from "../engine/game.ts";
import { RULE_SETS, type Report, type RuleSet } from "../engine/results.ts";
import type { Project } from "../project/project.ts";
import { WorkerClient } from "./client.ts";
import type { Call, WorkerResult } from "./protocol.ts";

export type BatchResult<Value> = Omit<WorkerResult, "results"> & { value: Value };

export class Batch {
  private readonly worker: WorkerClient;

  constructor(
    private readonly project: Project,
    readonly rules: RuleSet,
    module: WebAssembly.Module,
  ) {
    const explain = (reason: string, call?: Call) =>
      `${call?.[1]} could not be read, because ${reason}.`;
    this.worker = new WorkerClient(module, explain);
  }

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
    this.worker.close();
  }

  private async query<Value>(name: string, path: string, ...rest: number[]) {
    const call: Call = [name, path, RULE_SETS.indexOf(this.rules), ...rest];
    const { results, found, read } = await this.worker.query(this.project, [call]);
    return { value: results[0] as Value, found, read };
  }
}
