// All the projects. Their files are saved in IndexedDB between visits.
import { createStore, delMany, entries, setMany } from "idb-keyval";
import { Project, type Bundled } from "./project.ts";
import { placeInStock } from "./stock.ts";

/** build.js fills this in. */
declare const BUNDLE: Bundled[];

const STOCK = BUNDLE.flatMap(([path, size, header]): Bundled[] => {
  const place = placeInStock(path);
  return place ? [[place, size, header]] : [];
});

export type Files = [path: string, bytes: Uint8Array<ArrayBuffer>][];

const database = createStore("cub3D-playground", "files");

export class ProjectStore {
  readonly home = new Project("", [...BUNDLE, ...STOCK]);
  readonly projects = new Map([["", this.home]]);

  async restore(): Promise<void> {
    const kept = await entries<[string, string], Uint8Array<ArrayBuffer>>(database);
    for (const [[name, path], bytes] of kept) {
      (this.projects.get(name) ?? this.add(name)).write(path, bytes);
    }
  }

  /** A new project. If the name is taken, it gets a number. */
  add(name: string): Project {
    let free = name;
    for (let n = 2; this.projects.has(free); n++) free = `${name} (${n})`;
    const project = new Project(free, STOCK);
    this.projects.set(free, project);
    return project;
  }

  /** Deletes the saved files. The project in memory keeps them until the page is reloaded. */
  async remove(project: Project, paths: string[]): Promise<void> {
    await delMany(
      paths.map((path) => [project.name, path]),
      database,
    );
  }

  /** Updates the project at once. Rejects if the browser could not save the files. */
  async write(project: Project, files: Files): Promise<void> {
    for (const [path, bytes] of files) project.write(path, bytes);
    await setMany(
      files.map(([path, bytes]) => [[project.name, path], bytes]),
      database,
    );
  }
}
