// The page's side of the worker. Questions are answered one at a time, in the order they are asked.
import { RULE_SETS, type Outline, type Report, type RuleSet } from "../engine/answers.ts";
import { folderOf, type Disk, type DiskFile } from "../engine/disk.ts";
import { diskFile, type Project } from "../project/project.ts";
import type { Question, Reply } from "./messages.ts";

export interface Verdicts {
  reports: Record<RuleSet, Report>;
  /** Every file that the scene needs, itself included. */
  used: string[];
}

export class Checker {
  private worker: Worker | undefined;
  private disk: Disk | undefined;
  private readonly sent = new Map<string, DiskFile>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly module: WebAssembly.Module) {}

  async check(project: Project, path: string): Promise<Verdicts> {
    const calls: Question["calls"] = RULE_SETS.map((_, rules) => ["check", path, rules]);
    const { answers, used } = await this.ask(project, calls);
    const reports = Object.fromEntries(RULE_SETS.map((name, i) => [name, answers[i]]));
    return { reports: reports as Verdicts["reports"], used };
  }

  /** Null if the text cannot be read at all. */
  async outline(project: Project, path: string, rules: RuleSet): Promise<Outline | null> {
    const { answers } = await this.ask(project, [["outline", path, RULE_SETS.indexOf(rules)]]);
    return "tiles" in (answers[0] as object) ? (answers[0] as Outline) : null;
  }

  /** The text with one line's faults mended, or with all of them if `line` is 0. */
  async mend(project: Project, path: string, rules: RuleSet, line: number) {
    const { answers } = await this.ask(project, [["mend", path, RULE_SETS.indexOf(rules), line]]);
    return (answers[0] as { text?: string }).text;
  }

  /** What is wrong with one line, were it the first of a scene that lies beside `path`. */
  async tryLine(project: Project, path: string, rules: RuleSet, line: string) {
    const trial = `${folderOf(path)}.trial.cub`;
    const file = diskFile(new TextEncoder().encode(`${line}\n111\n1N1\n111\n`));
    const calls: Question["calls"] = ["check", "outline"].map((name) => [
      name,
      trial,
      RULE_SETS.indexOf(rules),
    ]);
    const { answers } = await this.ask(project, calls, [[trial, file]]);
    if ((answers[1] as Partial<Outline>).rowLines?.[0] === 1) return "row";
    return (answers[0] as Report).findings.filter((f) => f.file !== trial || f.line === 1);
  }

  // A legend names its textures only once it is here, so fetching can take a few rounds.
  private ask(project: Project, calls: Question["calls"], extra: Question["files"] = []) {
    const answered = this.queue.then(async () => {
      for (;;) {
        const reply = await this.send(project.disk, calls, extra);
        if (reply.wanted.length === 0) return reply;
        await Promise.all(reply.wanted.map((path) => project.read(path)));
      }
    });
    this.queue = answered.catch(() => undefined);
    return answered;
  }

  private async send(disk: Disk, calls: Question["calls"], extra: Question["files"]) {
    const isNewDisk = disk !== this.disk;
    if (isNewDisk) this.sent.clear();
    this.disk = disk;
    const changed = [...disk.files].filter(([path, file]) => this.sent.get(path) !== file);
    for (const [path, file] of changed) this.sent.set(path, file);
    const question: Question = { isNewDisk, files: [...changed, ...extra], calls };
    if (!this.worker) question.module = this.module;
    const worker = (this.worker ??= new Worker("worker.js", { type: "module" }));
    const reply = await new Promise<Reply>((resolve) => {
      worker.onmessage = (event: MessageEvent<Reply>) => resolve(event.data);
      worker.onerror = () => resolve({ failure: "its worker could not be started" });
      worker.postMessage(question);
    });
    if (!("failure" in reply)) return reply;
    // The next question gets a fresh one.
    worker.terminate();
    this.worker = this.disk = undefined;
    throw new Error(`The checker stopped, because ${reply.failure}.`);
  }
}
