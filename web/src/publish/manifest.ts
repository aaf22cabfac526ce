// What a published page knows of its game. It is JSON, in the page's element #manifest.
import type { RuleSet } from "../engine/results.ts";
import type { Bundled } from "../project/project.ts";

/** A file of the zip, compressed with gzip. */
export interface Resource {
  url: string;
  size: number;
}

export interface Manifest {
  title: string;
  scene: string;
  rules: RuleSet;
  engine: Resource;
  /** Each with what the library may know of it before it is fetched. */
  files: [file: Bundled, resource: Resource][];
  /** The paths of those that the first frame needs. */
  firstView: string[];
}
