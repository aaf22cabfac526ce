// node build.js ENGINE.wasm: writes the whole site to dist/.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { argv } from "node:process";
import { build } from "esbuild";

/** The library reads only the header of a WAV file, so the page can check a scene without the rest. */
const WAV_HEADER_SIZE = 44;

const FILES = {
  scenes: "",
  "../assets/campaign": "campaign",
  "../assets/cast": "cast",
  "../assets/citadel": "citadel",
  "../assets/sound": "sound",
  "../assets/sample": "textures",
  "../assets/showcase.cub": "showcase.cub",
};

/** A file of page/, with each `<!-- include NAME -->` replaced by that file. */
const markup = (name) =>
  readFileSync(join("page", name), "utf8").replace(/<!-- include (\S+) -->/g, (_, part) =>
    markup(part),
  );

rmSync("dist", { recursive: true, force: true });
for (const [from, to] of Object.entries(FILES)) {
  cpSync(from, join("dist/files", to), { recursive: true });
}
writeFileSync("dist/index.html", markup("index.html"));
cpSync("icon.svg", "dist/icon.svg");
cpSync(argv[2], "dist/engine.wasm");

const bundle = readdirSync("dist/files", { recursive: true })
  .filter((path) => statSync(join("dist/files", path)).isFile())
  .sort()
  .map((path) => {
    const bytes = readFileSync(join("dist/files", path));
    const header = bytes.subarray(0, path.endsWith(".wav") ? WAV_HEADER_SIZE : 0);
    return [path.replaceAll(sep, "/"), bytes.length, [...header]];
  });

await build({
  entryPoints: { main: "src/main.ts", worker: "src/check/worker.ts", style: "style/style.css" },
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  define: { BUNDLE: JSON.stringify(bundle) },
});
