// node build.js ENGINE.wasm: writes the whole site to dist/.
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, sep } from "node:path";
import { argv } from "node:process";
import { build } from "esbuild";

/** The library reads only the header of a WAV file, so the page can check a scene without the rest. */
const WAV_HEADER_SIZE = 44;

const FILES = {
  scenes: "",
  "../assets/aerie": "aerie",
  "../assets/campaign": "campaign",
  "../assets/cast": "cast",
  "../assets/citadel": "citadel",
  "../assets/sound": "sound",
  "../assets/sample": "textures",
  "../assets/showcase.cub": "showcase.cub",
  "../assets/towers.cub": "towers.cub",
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

const COMMON = { bundle: true, minify: true, target: "es2022" };

await build({
  ...COMMON,
  entryPoints: {
    main: "src/main.ts",
    worker: "src/worker/worker.ts",
    "zip-library": "src/zip-library.ts",
    style: "style/style.css",
  },
  outdir: "dist",
  format: "esm",
  define: { BUNDLE: JSON.stringify(bundle) },
});

// A published game's page holds its script and style, so it needs no MIME type for them.
const inline = async (entry) =>
  (await build({ ...COMMON, entryPoints: [entry], write: false })).outputFiles[0].text;
const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync("icon.svg", "utf8"))}`;
const parts = {
  icon: `<link rel="icon" href="${icon}" />`,
  style: `<style>${await inline("style/player.css")}</style>`,
  script: `<script>${await inline("src/publish/player.ts")}</script>`,
};
mkdirSync("dist/publish");
// It is not .html, because some hosts add their own markup to every page that they serve.
writeFileSync(
  "dist/publish/page.txt",
  markup("player.html").replace(/<!-- (icon|style|script) -->/g, (_, name) => parts[name]),
);
writeFileSync(
  "dist/publish/licences.txt",
  ["../LICENSE", "engine/notices.txt"].map((path) => readFileSync(path, "utf8")).join("\n"),
);
