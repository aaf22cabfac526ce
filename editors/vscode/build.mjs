// Bundles the extension into dist/, with the licences of all the code that the bundle holds.
import { build } from "esbuild";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";

const { metafile } = await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
  metafile: true,
  logLevel: "warning",
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap(
    (file) => file.match(/.*node_modules\/(?:@.+?\/)?[^/]+/) ?? [],
  ),
);
const licences = [...packages].sort().map((folder) => {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const name = folder.split("node_modules/").at(-1);
  return `---- ${name} ----\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
});
writeFileSync("dist/LICENSE.txt", [readFileSync("../../LICENSE", "utf8"), ...licences].join("\n"));

// vsce does not make the folder that it writes to.
mkdirSync("../../build", { recursive: true });
