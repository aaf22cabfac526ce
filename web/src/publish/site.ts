// The files of a published game. Only index.html needs a MIME type. The others get plain names of
// our own, since hosts hide, refuse or rewrite many of the names that a project may have.
import { FetchError } from "../errors.ts";
import type { RuleSet } from "../engine/results.ts";
import type { ZipEntry } from "../export/zip.ts";
import type { Project } from "../project/project.ts";
import type { Manifest, Resource } from "./manifest.ts";

export interface GameFiles {
  project: Project;
  scene: string;
  rules: RuleSet;
  title: string;
  paths: string[];
  /** Those that loading the first level reads. */
  firstLevelPaths: string[];
}

/** The library reads only the header of a WAV file, so a level can be shown without the rest. */
const WAV_HEADER_SIZE = 44;
const isWav = (path: string) => /\.wav$/i.test(path);

async function fetchFromPlayground(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new FetchError(url);
  return new Uint8Array(await response.arrayBuffer());
}

async function gzip(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const source = new ReadableStream<Uint8Array<ArrayBuffer>>({
    start(output) {
      output.enqueue(bytes);
      output.close();
    },
  });
  const stream = source.pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A gzip file ends with the CRC-32 of its contents, and then their size. */
const checksumOf = ({ buffer, length }: Uint8Array) =>
  new DataView(buffer).getUint32(length - 8).toString(16);

const asText = (text: string) => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

/** One pass, so that a title which holds a placeholder stays as it is. */
function fillIn(template: string, manifest: Manifest): string {
  const json = JSON.stringify(manifest).replaceAll("<", "\\u003c");
  return template.replace(/__(TITLE|MANIFEST)__/g, (_, name) =>
    name === "TITLE" ? asText(manifest.title) : json,
  );
}

export async function siteOf({ project, scene, rules, title, paths, firstLevelPaths }: GameFiles) {
  const entries: ZipEntry[] = [];
  // With the checksum in its name, no cache serves an old file after the game is published again.
  const add = async (bytes: Uint8Array<ArrayBuffer>): Promise<Resource> => {
    const packed = await gzip(bytes);
    const url = `data/${entries.length}-${checksumOf(packed)}.bin`;
    entries.push([url, packed]);
    return { url, size: packed.length };
  };
  const [template, licences, engine] = await Promise.all([
    fetchFromPlayground("publish/page.txt"),
    fetchFromPlayground("publish/licences.txt"),
    fetchFromPlayground("engine.wasm"),
    ...paths.map((path) => project.read(path)),
  ]);
  const firstView = firstLevelPaths.filter((path) => !isWav(path));
  const manifest: Manifest = {
    title,
    scene,
    rules,
    engine: await add(engine),
    files: [],
    firstView,
  };
  for (const path of paths) {
    const bytes = await project.read(path);
    const header = isWav(path) ? [...bytes.subarray(0, WAV_HEADER_SIZE)] : [];
    manifest.files.push([[path, bytes.length, header], await add(bytes)]);
  }
  const page = fillIn(new TextDecoder().decode(template), manifest);
  entries.unshift(["index.html", new TextEncoder().encode(page)], ["licences.txt", licences]);
  return entries;
}
