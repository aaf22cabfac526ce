// Runs in the page, and calls the engine's functions that the user interface does not use.
import { Engine } from "../src/engine/engine.ts";
import { Game } from "../src/engine/game.ts";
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

/** As `cub3D bench` does it: one turn in 60 frames, and the mean of each angle's best time. */
function frameTimes(bundle: Bundled[], path: string, rounds: number) {
  const ANGLES = 60;
  // A browser's clock is coarse, so each reading covers several frames.
  const REPEATS = 4;
  return withFiles(bundle, (engine, project) => {
    const game = new Game(engine);
    if (!game.load(project.fileSystem, path, "default", false)) return undefined;
    const time = (act: () => void) => {
      const best = Array<number>(ANGLES).fill(Infinity);
      for (let i = 0; i < rounds * ANGLES; i++) {
        const started = performance.now();
        for (let n = 0; n < REPEATS; n++) act();
        best[i % ANGLES] = Math.min(best[i % ANGLES], (performance.now() - started) / REPEATS);
        game.step({ buttons: 0, turn: 360 / ANGLES, look: 0, advance: 0, sidestep: 0 });
      }
      return best.reduce((a, b) => a + b) / ANGLES;
    };
    const forCanvas = time(() => game.draw(1920, 1080, 0, { map: "none", notice: "" }));
    return { drawn: time(() => engine.call("draw", 0, false, false, 0)), forCanvas };
  });
}

declare global {
  var probe: { replay: typeof replay; frameTimes: typeof frameTimes };
}
globalThis.probe = { replay, frameTimes };
