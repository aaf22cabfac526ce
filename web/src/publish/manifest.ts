// What a published page knows of its game. It is JSON, in the page's element #manifest.
import type { RuleSet } from "../engine/results.ts";

/** A file of the zip, compressed with gzip. */
export interface Resource {
  url: string;
  size: number;
}

export interface Manifest {
  scene: string;
  rules: RuleSet;
  engine: Resource;
  /** Each with the path by which the library knows it. */
  files: [path: string, resource: Resource][];
}
