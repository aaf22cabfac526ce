// The browser's row of `make bench`. It prints the release's time and today's, as JSON.
//
//   npm run versus -- RELEASE.wasm TODAY.wasm WIDTH HEIGHT ROUNDS SCENE...
//
// The scenes are in one folder, with their XPM textures.
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { argv, stdout } from "node:process";
import { build } from "esbuild";
import { launch } from "./launch.ts";
import type { Case } from "./versus-probe.ts";

const [release, today, width, height, rounds, ...scenes] = argv.slice(2);
const folder = dirname(scenes[0]);
const textures = readdirSync(folder).filter((name) => name.endsWith(".xpm"));
const names = scenes.map((path) => basename(path));
const given: Case = {
  engines: [readFileSync(release, "base64"), readFileSync(today, "base64")],
  texts: Object.fromEntries(
    [...names, ...textures].map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  ),
  scenes: names,
  width: Number(width),
  height: Number(height),
  rounds: Number(rounds),
};
const probe = await build({ entryPoints: ["tests/versus-probe.ts"], bundle: true, write: false });

const browser = await launch();
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: probe.outputFiles[0].text });
  const means = await page.evaluate((values) => versusProbe(values), given);
  stdout.write(JSON.stringify({ mean_ms: means }) + "\n");
} finally {
  await browser.close();
}
