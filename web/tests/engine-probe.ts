// Runs in the page, and calls the engine's functions that the user interface does not use.
import { Engine } from "../src/engine/engine.ts";
import { encodeText } from "../src/project/bytes.ts";
import { Project, type Bundled } from "../src/project/project.ts";
import { placeInStock } from "../src/project/stock.ts";

/** Runs `attempt` until all the files that it reads are fetched. */
async function withFiles<T>(bundle: Bundled[], attempt: (engine: Engine, project: Project) => T) {
  const module = await WebAssembly.compile(await (await fetch("engine.wasm")).arrayBuffer());
  const engine = await Engine.create(module);
  const project = new Project("", bundle);
  for (engine.fileSystem = project.fileSystem; ; project.fileSystem.pending.clear()) {
    const result = attempt(engine, project);
    if (project.fileSystem.pending.size === 0) return result;
    await Promise.all([...project.fileSystem.pending].map((path) => project.read(path)));
  }
}

/** `files` are texts, with the demo among them. */
function replay(bundle: Bundled[], files: Record<string, string>, demo: string) {
  const stock = bundle.flatMap(([path, ...rest]): Bundled[] => {
    const place = placeInStock(path);
    return place ? [[place, ...rest]] : [];
  });
  return withFiles([...bundle, ...stock], (engine, project) => {
    for (const [path, text] of Object.entries(files)) project.write(path, encodeText(text));
    return engine.query("replay", demo);
  });
}

declare global {
  var probe: { replay: typeof replay };
}
globalThis.probe = { replay };
