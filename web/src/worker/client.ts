// The page's side of one worker. Requests run one at a time, in order.
import type { VirtualFile, VirtualFileSystem } from "../engine/file-system.ts";
import { parseBackupPath } from "../project/file-names.ts";
import type { Project } from "../project/project.ts";
import type { Call, SentFile, WorkerRequest, WorkerResponse, WorkerResult } from "./protocol.ts";

/** This much goes to the worker unasked. To copy a large folder whole would stall the page. */
const EAGER_BYTES = 8 << 20;

type Files = [path: string, file: VirtualFile][];

function withinBudget(files: Files): SentFile[] {
  let budget = EAGER_BYTES;
  return files.map(([path, { size, bytes }]) => {
    const sent = bytes.length <= budget ? bytes : new Uint8Array();
    budget -= sent.length;
    return [path, { size, bytes: sent }];
  });
}

export class WorkerClient {
  private worker: Worker | undefined;
  private fileSystem: VirtualFileSystem | undefined;
  private readonly sent = new Map<string, VirtualFile>();
  private queue: Promise<unknown> = Promise.resolve();

  /** `explain` words the error of a call, from the reason that the worker gives. */
  constructor(
    private readonly module: WebAssembly.Module,
    private readonly explain: (reason: string, call?: Call) => string,
  ) {}

  /** For these calls alone, `drafts` take the place of the project's files. */
  query(project: Project, calls: Call[], drafts: Files = []): Promise<WorkerResult> {
    const result = this.queue.then(() => this.queryWithFiles(project, calls, drafts));
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Frees the worker's memory. A later call starts a new worker. */
  close(): void {
    this.worker?.terminate();
    this.worker = this.fileSystem = undefined;
  }

  // A legend's textures are known only after it is fetched, so this may take several rounds.
  private async queryWithFiles(project: Project, calls: Call[], drafts: Files) {
    for (let wanted: string[] = []; ;) {
      const changes = this.changesTo(project.fileSystem, new Set(wanted), drafts);
      const reply = await this.send({ ...changes, calls });
      if ("results" in reply) return reply;
      if ("failure" in reply) {
        this.close();
        throw new Error(this.explain(reply.failure, calls[0]));
      }
      wanted = reply.pending;
      await Promise.all(wanted.map((path) => project.read(path)));
    }
  }

  private changesTo(fileSystem: VirtualFileSystem, wanted: Set<string>, drafts: Files) {
    const { sent } = this;
    const isNewFileSystem = fileSystem !== this.fileSystem;
    if (isNewFileSystem) sent.clear();
    this.fileSystem = fileSystem;
    const removed = [...sent.keys()].filter((path) => !fileSystem.files.has(path));
    const all = [...fileSystem.files];
    const whole = [...all.filter(([path]) => wanted.has(path)), ...drafts];
    // The library would suggest a backup for the file that it was made from.
    const changed = all.filter(
      ([path, file]) => sent.get(path) !== file && !wanted.has(path) && !parseBackupPath(path),
    );
    for (const path of removed) sent.delete(path);
    for (const [path, file] of [...changed, ...whole]) sent.set(path, file);
    return { isNewFileSystem, removed, files: [...withinBudget(changed), ...whole] };
  }

  private send(request: WorkerRequest): Promise<WorkerResponse> {
    const module = this.worker ? undefined : this.module;
    const worker = (this.worker ??= new Worker("worker.js", { type: "module" }));
    return new Promise((resolve) => {
      worker.onmessage = (event: MessageEvent<WorkerResponse>) => resolve(event.data);
      worker.onerror = () => resolve({ failure: "its worker could not be started" });
      worker.postMessage({ ...request, module });
    });
  }
}
