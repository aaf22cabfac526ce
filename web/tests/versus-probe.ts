// Runs in the page. Times today's engine in turn with the first release's.
import { Engine } from "../src/engine/engine.ts";
import { VirtualFileSystem } from "../src/engine/file-system.ts";
import { Game } from "../src/engine/game.ts";

const HEADINGS = 60;

export interface Case {
  /** The release's engine.wasm and today's, in base64. */
  engines: [string, string];
  /** The scenes and their XPM textures. */
  texts: Record<string, string>;
  scenes: string[];
  width: number;
  height: number;
  rounds: number;
}

interface Player {
  load(path: string): boolean;
  turnAndDraw(): void;
}

const compile = (base64: string) =>
  WebAssembly.compileStreaming(fetch(`data:application/wasm;base64,${base64}`));

async function today({ engines, width, height }: Case, files: VirtualFileSystem): Promise<Player> {
  const game = new Game(await Engine.create(await compile(engines[1])));
  return {
    load: (path) => game.load(files, path, "default", false),
    turnAndDraw() {
      game.step({ buttons: 0, turn: 360 / HEADINGS, look: 0, advance: 0, sidestep: 0 });
      game.draw(width, height, 0, { map: "none", notice: "" });
    },
  };
}

/** Makes the calls that the release's page made. */
async function release({ engines, width, height }: Case, files: VirtualFileSystem) {
  const bytes = (at: number) => new Uint8Array((exports.memory as WebAssembly.Memory).buffer, at);
  const find = (path: number) =>
    files.find(new TextDecoder().decode(bytes(path).subarray(0, bytes(path).indexOf(0))));
  const used: WebAssembly.ModuleImports = {
    disk_kind: (path: number) => (find(path) ? 1 : 0),
    disk_size: (path: number) => find(path)?.size,
    disk_identity: (path: number) => find(path)?.identity,
    disk_read: (path: number, to: number, size: number) => {
      bytes(to).set(find(path)?.bytes.subarray(0, size) ?? []);
      return true;
    },
  };
  const page = new Proxy(used, { get: (_, name: string) => used[name] ?? (() => 0) });
  const { exports } = await WebAssembly.instantiate(await compile(engines[0]), {
    page,
    wasi_snapshot_preview1: page,
  });
  const call = (name: string, ...numbers: number[]) =>
    (exports[name] as (...numbers: number[]) => number)(...numbers);
  call("_initialize");
  call("resize", width, height);
  const player: Player = {
    load(path) {
      const name = new TextEncoder().encode(path + "\0");
      const address = call("allocate", name.length);
      bytes(address).set(name);
      return call("load", address, 0, 0) === 0;
    },
    turnAndDraw() {
      call("step", 0, 360 / HEADINGS, 0, 0, 0);
      call("draw", 0, 0);
      call("develop");
    },
  };
  return player;
}

/** The mean frame of each scene's best turn. A browser's clock is too coarse for one frame. */
async function versus(given: Case): Promise<number[]> {
  const files = new VirtualFileSystem();
  for (const [path, text] of Object.entries(given.texts)) {
    const bytes = new TextEncoder().encode(text);
    files.put(path, { size: bytes.length, identity: files.files.size + 1, bytes });
  }
  const players = [await release(given, files), await today(given, files)];
  const means = [0, 0];
  for (const path of given.scenes) {
    if (!players.every((player) => player.load(path))) throw new Error(`${path} does not load`);
    const best = [Infinity, Infinity];
    for (let round = 0; round < given.rounds; round++) {
      players.forEach((player, side) => {
        const started = performance.now();
        for (let i = 0; i < HEADINGS; i++) player.turnAndDraw();
        best[side] = Math.min(best[side], (performance.now() - started) / HEADINGS);
      });
    }
    best.forEach((ms, side) => (means[side] += ms / given.scenes.length));
  }
  return means;
}

declare global {
  var versusProbe: typeof versus;
}
globalThis.versusProbe = versus;
