// The client of the checking worker. Requests run one at a time, in order.
import {
  RULE_SETS,
  type Finding,
  type FixedText,
  type Guesses,
  type Outline,
  type Placement,
  type Report,
  type RuleSet,
} from "../engine/results.ts";
import type { VirtualFileSystem, VirtualFile } from "../engine/file-system.ts";
import { parseBackupPath } from "../project/file-names.ts";
import { virtualFile, type Project } from "../project/project.ts";
import type { CheckRequest, CheckResponse } from "./protocol.ts";

export interface CheckResult {
  reports: Record<RuleSet, Report>;
  /** Every file that the scene needs, itself included. */
  used: string[];
}

export class Checker {
  private worker: Worker | undefined;
  private fileSystem: VirtualFileSystem | undefined;
  private readonly sent = new Map<string, VirtualFile>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly module: WebAssembly.Module) {}

  async check(project: Project, path: string): Promise<CheckResult> {
    const calls: CheckRequest["calls"] = RULE_SETS.map((_, rules) => ["check", path, rules]);
    const { results, used } = await this.query(project, calls);
    const reports = Object.fromEntries(RULE_SETS.map((name, i) => [name, results[i]]));
    return { reports: reports as CheckResult["reports"], used };
  }

  /** Null if the text cannot be read at all. */
  async outline(project: Project, path: string, rules: RuleSet): Promise<Outline | null> {
    const { results } = await this.query(project, [["outline", path, RULE_SETS.indexOf(rules)]]);
    return "tiles" in (results[0] as object) ? (results[0] as Outline) : null;
  }

  /** Afterwards, every file that loading the scene with `guess` reads has been fetched. */
  async guess(project: Project, path: string, rules: RuleSet): Promise<Guesses> {
    const { results } = await this.query(project, [["guess", path, RULE_SETS.indexOf(rules)]]);
    return results[0] as Guesses;
  }

  /** The text with one finding fixed, or with all of them if none is given. */
  async fix(project: Project, path: string, rules: RuleSet, finding?: Finding) {
    const { code, line, column } = finding ?? { code: "", line: 0, column: 0 };
    const { results } = await this.query(project, [
      ["fix", path, RULE_SETS.indexOf(rules), code, line, column],
    ]);
    if (!("replacement" in (results[0] as object))) return undefined;
    const { before, replacement, after } = results[0] as FixedText;
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return decoder.decode(before) + replacement + decoder.decode(after);
  }

  /** Where `line` belongs in the file. */
  async place(project: Project, path: string, rules: RuleSet, line: string): Promise<Placement> {
    const { results } = await this.query(project, [
      ["placement", path, RULE_SETS.indexOf(rules), line],
    ]);
    return results[0] as Placement;
  }

  /** Checks the file as if it held `text`. */
  async checkDraft(project: Project, path: string, rules: RuleSet, text: string) {
    const calls: CheckRequest["calls"] = [
      ["check", path, RULE_SETS.indexOf(rules)],
      ["placement", path, RULE_SETS.indexOf(rules), ""],
    ];
    const draft = virtualFile(new TextEncoder().encode(text));
    const { results } = await this.query(project, calls, [[path, draft]]);
    return { report: results[0] as Report, firstRow: (results[1] as Placement).firstRow };
  }

  // A legend's textures are known only after it is fetched, so this may take several rounds.
  private query(project: Project, calls: CheckRequest["calls"], extra: CheckRequest["files"] = []) {
    const response = this.queue.then(async () => {
      for (;;) {
        const reply = await this.send(project.fileSystem, calls, extra);
        if (reply.pending.length === 0) return reply;
        await Promise.all(reply.pending.map((path) => project.read(path)));
      }
    });
    this.queue = response.catch(() => undefined);
    return response;
  }

  private async send(
    fileSystem: VirtualFileSystem,
    calls: CheckRequest["calls"],
    extra: CheckRequest["files"],
  ) {
    const isNewFileSystem = fileSystem !== this.fileSystem;
    if (isNewFileSystem) this.sent.clear();
    this.fileSystem = fileSystem;
    const removed = [...this.sent.keys()].filter((path) => !fileSystem.files.has(path));
    // The library would suggest a backup for the file that it was made from.
    const changed = [...fileSystem.files].filter(
      ([path, file]) => this.sent.get(path) !== file && !parseBackupPath(path),
    );
    const files = [...changed, ...extra];
    for (const path of removed) this.sent.delete(path);
    for (const [path, file] of files) this.sent.set(path, file);
    const request: CheckRequest = { isNewFileSystem, files, removed, calls };
    if (!this.worker) request.module = this.module;
    const worker = (this.worker ??= new Worker("worker.js", { type: "module" }));
    const reply = await new Promise<CheckResponse>((resolve) => {
      worker.onmessage = (event: MessageEvent<CheckResponse>) => resolve(event.data);
      worker.onerror = () => resolve({ failure: "its worker could not be started" });
      worker.postMessage(request);
    });
    if (!("failure" in reply)) return reply;
    // The next request starts a new worker.
    worker.terminate();
    this.worker = this.fileSystem = undefined;
    throw new Error(`The checker stopped, because ${reply.failure}.`);
  }
}
