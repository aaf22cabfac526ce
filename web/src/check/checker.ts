// What the editor asks of the library, through a worker.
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
import { virtualFile, type Project } from "../project/project.ts";
import { WorkerClient } from "../worker/client.ts";
import type { Call } from "../worker/protocol.ts";

export interface CheckResult {
  reports: Record<RuleSet, Report>;
  /** Every file that the scene needs, itself included. */
  used: string[];
}

export class Checker {
  private readonly worker: WorkerClient;

  constructor(module: WebAssembly.Module) {
    this.worker = new WorkerClient(module, (reason) => `The checker stopped, because ${reason}.`);
  }

  async check(project: Project, path: string): Promise<CheckResult> {
    const calls: Call[] = RULE_SETS.map((_, rules) => ["check", path, rules]);
    const { results, found: used } = await this.worker.query(project, calls);
    const reports = Object.fromEntries(RULE_SETS.map((name, i) => [name, results[i]]));
    return { reports: reports as CheckResult["reports"], used };
  }

  /** Null if the text cannot be read at all. */
  async outline(project: Project, path: string, rules: RuleSet): Promise<Outline | null> {
    const { results } = await this.worker.query(project, [
      ["outline", path, RULE_SETS.indexOf(rules)],
    ]);
    return "tiles" in (results[0] as object) ? (results[0] as Outline) : null;
  }

  /** Afterwards, every file that loading the scene with `guess` reads has been fetched. */
  async guess(project: Project, path: string, rules: RuleSet): Promise<Guesses> {
    const { results } = await this.worker.query(project, [
      ["guess", path, RULE_SETS.indexOf(rules)],
    ]);
    return results[0] as Guesses;
  }

  /** The text with one finding fixed, or with all of them if none is given. */
  async fix(project: Project, path: string, rules: RuleSet, finding?: Finding) {
    const { code, line, column } = finding ?? { code: "", line: 0, column: 0 };
    const { results } = await this.worker.query(project, [
      ["fix", path, RULE_SETS.indexOf(rules), code, line, column],
    ]);
    if (!("replacement" in (results[0] as object))) return undefined;
    const { before, replacement, after } = results[0] as FixedText;
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return decoder.decode(before) + replacement + decoder.decode(after);
  }

  /** Where `line` belongs in the file. */
  async place(project: Project, path: string, rules: RuleSet, line: string): Promise<Placement> {
    const { results } = await this.worker.query(project, [
      ["placement", path, RULE_SETS.indexOf(rules), line],
    ]);
    return results[0] as Placement;
  }

  /** Checks the file as if it held `text`. */
  async checkDraft(project: Project, path: string, rules: RuleSet, text: string) {
    const calls: Call[] = [
      ["check", path, RULE_SETS.indexOf(rules)],
      ["placement", path, RULE_SETS.indexOf(rules), ""],
    ];
    const draft = virtualFile(new TextEncoder().encode(text));
    const { results } = await this.worker.query(project, calls, [[path, draft]]);
    return { report: results[0] as Report, firstRow: (results[1] as Placement).firstRow };
  }
}
