// node tests/run.js [NAME...]: runs tests/NAME.test.ts, or all of them, in Chromium and Firefox.
// A quick run deals the tests out to the two in turn, and leaves out the slowest.
//
//   CUB3D_FULL=1      every test in both, with the full matrices
//   BROWSER=firefox   every test in that one
//   ONLY=PATTERN      the tests whose names match
//   WAIT_MS=N         how long to wait for the page before a test fails
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import process from "node:process";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { BROWSERS } from "./browsers.js";

/** Which tests of every five each browser takes. Firefox is slower. */
const TURNS = { chromium: "10101", firefox: "01010" };

const { env } = process;
const outfile = "node_modules/.cache/tests.mjs";
const named = process.argv.slice(2).map((name) => `${name}.test.ts`);
const files = named.length ? named : readdirSync("tests").filter((n) => n.endsWith(".test.ts"));

// One bundle is one process, so that one browser serves every test.
await build({
  stdin: { contents: files.map((name) => `import "./${name}";`).join("\n"), resolveDir: "tests" },
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});

// A desktop may set BROWSER for its own ends.
const wanted = env.BROWSER in BROWSERS ? [env.BROWSER] : Object.keys(BROWSERS);
const present = wanted.filter((browser) => BROWSERS[browser]);
for (const browser of wanted.filter((each) => !present.includes(each))) {
  process.stdout.write(`Skipped the playground's tests in ${browser}, which is not on the PATH\n`);
}

/** The first browser reports as it goes, and the others when it has finished. */
async function run(browser, index) {
  const only = env.ONLY ? [`--test-name-pattern=${env.ONLY}`] : [];
  const turns = env.CUB3D_FULL || present.length === 1 ? "1" : TURNS[browser];
  const child = spawn(process.execPath, ["--test-reporter=spec", ...only, outfile], {
    env: { ...env, BROWSER: browser, TURNS: turns },
    stdio: ["ignore", index === 0 ? "inherit" : "pipe", "inherit"],
  });
  const heading = `In ${browser}:\n`;
  if (index === 0) process.stdout.write(heading);
  const [[status], output] = await Promise.all([
    once(child, "exit"),
    child.stdout && text(child.stdout),
  ]);
  if (status !== 0) process.exitCode = 1;
  return output ? heading + output : "";
}

process.stdout.write((await Promise.all(present.map(run))).join(""));
