// Takes this tab's changes to the database, one transaction at a time for each project. It keeps
// those that the browser refuses, and tries them again.
import { randomId } from "../random-id.ts";
import { Signal } from "../signal.ts";
import type { Bytes } from "./bytes.ts";
import { commit, type Conflict, type StoredFile, type Write } from "./database.ts";
import { clearJournal, writeJournal, type UnsavedWrite } from "./journal.ts";

const RETRY_MS = 3000;

type Change = Omit<Write, "base">;

/** One project's files, by path. */
class ProjectWrites {
  /** What the database holds, as far as this tab knows. */
  readonly stored = new Map<string, StoredFile>();
  /** The latest change to each file, until it is stored. */
  readonly unsaved = new Map<string, Change>();
  /** The changes in the transaction under way. */
  sent = new Map<string, Change>();
  isRunning = false;
  failure: unknown;

  setStored(path: string, file: StoredFile | undefined): void {
    if (file) this.stored.set(path, file);
    else this.stored.delete(path);
  }

  writes(): UnsavedWrite[] {
    return [...this.unsaved.values()].map((change) => {
      const stored = this.stored.get(change.path);
      const candidates = [stored, this.sent.get(change.path)].flatMap((each) =>
        each?.bytes ? [{ bytes: each.bytes, version: each.version }] : [],
      );
      return { ...change, base: stored?.version, candidates };
    });
  }
}

/** Not randomUUID, which a page without HTTPS lacks. */
export class WriteQueue {
  readonly committed = new Signal<[project: string, paths: string[], conflicts: Conflict[]]>();
  /** `failure` or `isIdle` may have changed. */
  readonly statusChanged = new Signal();
  readonly tab = randomId();
  private readonly projects = new Map<string, ProjectWrites>();
  private count = 0;

  /** Why some changes are not stored, if the browser has refused them. */
  get failure(): unknown {
    return [...this.projects.values()].find(({ failure }) => failure)?.failure;
  }

  get isIdle(): boolean {
    return [...this.projects.values()].every(({ unsaved }) => unsaved.size === 0);
  }

  push(project: string, path: string, bytes: Bytes | undefined): void {
    const writes = this.of(project);
    writes.unsaved.set(path, { path, bytes, version: [this.tab, ++this.count] });
    if (!writes.isRunning) void this.run(project, writes);
  }

  /** Notes what the database holds. False if this tab has a change of its own to the file. */
  accept(project: string, path: string, file: StoredFile | undefined): boolean {
    const writes = this.of(project);
    if (writes.unsaved.has(path)) return false;
    writes.setStored(path, file);
    return true;
  }

  /** Call it when the page may go. False if work would then be lost. */
  journal(): boolean {
    if (this.isIdle) return true;
    const unsaved = [...this.projects].filter(([, writes]) => writes.unsaved.size > 0);
    const isWritten = writeJournal(
      this.tab,
      unsaved.map(([project, writes]) => [project, writes.writes()]),
    );
    return isWritten && !this.failure;
  }

  private of(project: string): ProjectWrites {
    const writes = this.projects.get(project) ?? new ProjectWrites();
    this.projects.set(project, writes);
    return writes;
  }

  private async run(project: string, writes: ProjectWrites): Promise<void> {
    writes.isRunning = true;
    this.statusChanged.emit();
    // Changes that are pushed together go in one transaction.
    await Promise.resolve();
    while (writes.unsaved.size > 0) {
      await this.send(project, writes);
      this.statusChanged.emit();
      if (writes.failure) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    writes.isRunning = false;
    if (this.isIdle) clearJournal(this.tab);
  }

  private async send(project: string, writes: ProjectWrites): Promise<void> {
    const sent = (writes.sent = new Map(writes.unsaved));
    let conflicts: Conflict[];
    try {
      conflicts = await commit(project, writes.writes());
    } catch (error) {
      writes.failure = error ?? new Error("The transaction was aborted.");
      return;
    } finally {
      writes.sent = new Map();
    }
    writes.failure = undefined;
    for (const [path, change] of sent) {
      writes.setStored(path, change.bytes && { bytes: change.bytes, version: change.version });
      if (writes.unsaved.get(path) === change) writes.unsaved.delete(path);
    }
    this.committed.emit(project, [...sent.keys()], conflicts);
  }
}
