// node tests/run.js [NAME...]: runs tests/NAME.test.ts, or all of them.
// They are bundled into one process, so that one browser serves every test. BROWSER=firefox
// chooses Firefox, and ONLY=PATTERN chooses tests by name.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import process from "node:process";
import { build } from "esbuild";

const outfile = "node_modules/.cache/tests.mjs";
const named = process.argv.slice(2).map((name) => `${name}.test.ts`);
const files = named.length ? named : readdirSync("tests").filter((n) => n.endsWith(".test.ts"));

await build({
  stdin: { contents: files.map((name) => `import "./${name}";`).join("\n"), resolveDir: "tests" },
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});
const only = process.env.ONLY ? [`--test-name-pattern=${process.env.ONLY}`] : [];
const { status } = spawnSync(process.execPath, ["--test-reporter=spec", ...only, outfile], {
  stdio: "inherit",
});
process.exitCode = status ?? 1;
