// Drops, removals and reverts, as steps that can be undone while the page is open.
import { areEqual } from "./bytes.ts";
import { freeBackupPath, parseBackupPath } from "./file-names.ts";
import type { Project } from "./project.ts";
import type { Changes, ProjectStore } from "./store.ts";

export interface FileStep {
  /** What was done, as a sentence. */
  description: string;
  project: Project;
  /** The file that was in the editor. */
  openPath: string;
  before: Changes;
  after: Changes;
}

/** Backups of the user's files that the changes would replace. None gets a path in `reserved`. */
export function backupsFor(
  project: Project,
  changes: Changes,
  reserved = new Set<string>(),
): Changes {
  const isTaken = (path: string) => project.has(path) || reserved.has(path);
  return changes.flatMap(([path, bytes]): Changes => {
    const old = project.ownBytes(path);
    if (!old || areEqual(old, bytes)) return [];
    const backup = freeBackupPath(parseBackupPath(path)?.original ?? path, isTaken);
    reserved.add(backup);
    return [[backup, old]];
  });
}

export class FileHistory {
  /** The oldest first. */
  readonly steps: FileStep[] = [];

  constructor(private readonly store: ProjectStore) {}

  apply(step: Omit<FileStep, "before">): FileStep {
    const before: Changes = step.after.map(([path]) => [path, step.project.ownBytes(path)]);
    const done = { ...step, before };
    this.steps.push(done);
    this.store.write(step.project, step.after);
    return done;
  }

  /** Steps can be undone in any order. A file that has changed since the step gets a backup. */
  undo(step: FileStep): { backups: number } {
    const index = this.steps.indexOf(step);
    if (index < 0) return { backups: 0 };
    this.steps.splice(index, 1);
    const { project, before, after } = step;
    const written = new Map(after);
    const changedSince = before.filter(
      ([path]) => !areEqual(project.ownBytes(path), written.get(path)),
    );
    const restored = new Set(before.map(([path]) => path));
    const backups = backupsFor(project, changedSince, restored);
    this.store.write(project, [...before, ...backups]);
    return { backups: backups.length };
  }
}
