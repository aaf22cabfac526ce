// All the projects. They are kept between visits, and follow what other tabs do to them.
import { randomId } from "../random-id.ts";
import { Signal } from "../signal.ts";
import { areEqual, type Bytes } from "./bytes.ts";
import { commit, readAll, readFiles, type Conflict, type Write } from "./database.ts";
import { freeName } from "./file-names.ts";
import { isJournalKey, replayJournals } from "./journal.ts";
import { Project, type Bundled } from "./project.ts";
import { placeInStock } from "./stock.ts";
import { WriteQueue } from "./write-queue.ts";

/** build.js fills this in. */
declare const BUNDLE: Bundled[];

const STOCK = BUNDLE.flatMap(([path, size, header]): Bundled[] => {
  const place = placeInStock(path);
  return place ? [[place, size, header]] : [];
});

export type Files = [path: string, bytes: Bytes][];
/** Without bytes, the user's file is removed. A bundled file of that path then shows again. */
export type Changes = [path: string, bytes: Bytes | undefined][];

/**
 * Loose scenes lie over the page's own files, which links and copies of the examples name. A folder
 * has only the stock, so that no bundled file hides a missing one.
 */
export type ProjectKind = "loose" | "folder";

/** An id is KIND/UNIQUE/NAME. In storage 1 it is a folder's name, which has no slash. */
function parseId(id: string): { kind: ProjectKind; name: string } {
  const [, kind, name = id] = /^(loose|folder)\/[^/]+\/(.*)$/s.exec(id) ?? [];
  return { kind: kind === "loose" ? kind : "folder", name };
}

export const kindOf = (project: Project): ProjectKind => parseId(project.id).kind;

/** Tabs tell each other which files they have stored. A browser that refuses storage may refuse this. */
function openChannel(
  onStored: (id: string, paths: string[]) => void,
): BroadcastChannel | undefined {
  try {
    const channel = new BroadcastChannel("cub3D-playground");
    channel.onmessage = ({ data }: MessageEvent<[string, string[]]>) => onStored(...data);
    return channel;
  } catch {
    return undefined;
  }
}

export class ProjectStore {
  /** Files of a project have been written or removed, by this tab or by another. */
  readonly changed = new Signal<[project: Project, paths: string[], isRemote: boolean]>();
  /** Another tab's changes are about to be taken. Whoever holds an edit must write it now. */
  readonly syncing = new Signal();
  readonly queue = new WriteQueue();
  /** The examples. */
  readonly home = new Project("", [...BUNDLE, ...STOCK]);
  /** By id. A project leaves with its last file. */
  readonly projects = new Map([["", this.home]]);
  /** With the emptied projects, so that an undo brings back the same object. */
  private readonly known = new Map(this.projects);
  private readonly tabs = openChannel((id, paths) => void this.sync(id, paths));

  /** `warn` gets a message for the user. */
  constructor(private readonly warn: (message: string) => void) {
    this.queue.committed.listen((id, paths, conflicts) => this.announce(id, paths, conflicts));
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue && isJournalKey(key)) void this.replayJournals();
    });
  }

  async restore(): Promise<void> {
    try {
      for (const [[id, path], file] of await readAll()) {
        if (this.queue.accept(id, path, file)) this.apply(this.withId(id), [[path, file.bytes]]);
      }
    } finally {
      await this.replayJournals();
    }
  }

  /** A new project, which is listed once it has a file. If the name is taken, it gets a number. */
  create(kind: ProjectKind, name: string): Project {
    return this.withId(`${kind}/${Date.now().toString(36)}${randomId()}/${this.freeName(name)}`);
  }

  /** Changes the project at once, and the browser's storage as soon as it can. */
  write(project: Project, changes: Changes): void {
    for (const [path, bytes] of changes) this.queue.push(project.id, path, bytes);
    this.apply(project, changes);
    this.changed.emit(project, pathsOf(changes), false);
  }

  private freeName(name: string): string {
    const names = new Set([...this.projects.values()].map((project) => project.name));
    return freeName(name, (candidate) => names.has(candidate));
  }

  private withId(id: string): Project {
    const { kind, name } = parseId(id);
    const project =
      this.known.get(id) ?? new Project(name, kind === "loose" ? [...BUNDLE, ...STOCK] : STOCK, id);
    this.known.set(id, project);
    return project;
  }

  private apply(project: Project, changes: Changes): void {
    for (const [path, bytes] of changes) {
      if (bytes) project.write(path, bytes);
      else project.remove(path);
    }
    if (project.own.size === 0 && project !== this.home) {
      this.projects.delete(project.id);
    } else if (!this.projects.has(project.id)) {
      // Two tabs may have given out one name.
      project.name = this.freeName(project.name);
      this.projects.set(project.id, project);
    }
  }

  private announce(id: string, paths: string[], conflicts: Conflict[]): void {
    const copies = conflicts.map(({ keptAs }) => keptAs);
    this.tabs?.postMessage([id, [...paths, ...copies]]);
    if (conflicts.length === 0) return;
    void this.sync(id, copies);
    for (const { path, keptAs } of conflicts) {
      const outcome =
        keptAs === path ? "so it is not removed" : `and its version is kept as ${keptAs}`;
      this.warn(`Another tab changed ${path} too, ${outcome}.`);
    }
  }

  /** Takes these files as the database has them, except those that this tab has changed too. */
  private async sync(id: string, paths: string[]): Promise<void> {
    const files = await readFiles(id, paths);
    this.syncing.emit();
    const project = this.withId(id);
    const changes = paths.flatMap((path, i): Changes => {
      const bytes = files[i]?.bytes;
      const isAccepted = this.queue.accept(id, path, files[i]);
      return isAccepted && !areEqual(project.ownBytes(path), bytes) ? [[path, bytes]] : [];
    });
    if (changes.length === 0) return;
    this.apply(project, changes);
    this.changed.emit(project, pathsOf(changes), true);
  }

  private replayJournals(): Promise<void> {
    return replayJournals(this.queue.tab, async (id, writes, unfit) => {
      for (const path of unfit) {
        this.warn(`A closed tab's last edit to ${path} no longer fits it, and is left out.`);
      }
      await this.replay(id, writes);
    });
  }

  private async replay(id: string, writes: Write[]): Promise<void> {
    const paths = writes.map(({ path }) => path);
    const conflicts = await commit(id, writes).catch(() => undefined);
    if (conflicts) {
      this.announce(id, paths, conflicts);
      await this.sync(id, paths);
    } else {
      // The database refuses them, so they become this tab's unsaved changes.
      const changes: Changes = writes.map(({ path, bytes }) => [path, bytes]);
      this.write(this.withId(id), changes);
    }
  }
}

const pathsOf = (changes: Changes): string[] => changes.map(([path]) => path);
