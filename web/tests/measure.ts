// Takes the figures of docs/playground.md. Run it on a machine that is otherwise idle.
import { stdout } from "node:process";
import { DESKTOP, openFiles, settled } from "./browser.ts";
import { launch } from "./launch.ts";
import { bundled } from "./native.ts";
import { serveSite } from "./static-server.ts";

const KEYSTROKES = 30;

const site = await serveSite();
const browser = await launch();
const page = await browser.newPage(DESKTOP);
await page.goto(site.url);
await settled(page);
stdout.write(`First view: ${site.gzippedSize()} bytes in ${site.served.length} files\n`);

// Each keystroke adds a fault or takes it away, so the summary changes every time.
const header = bundled("classic.cub")
  .toString()
  .replace(/^1.*\n/gm, "");
const [wall, row] = [`${"1".repeat(200)}\n`, `1${"0001".repeat(49)}001\n`];
const open = `1${"0".repeat(198)}1\n`;
await openFiles(page, {
  "large.cub": header + wall + open.replace("0", "S") + (row + open).repeat(98) + row + wall,
});
await page
  .locator(".cm-line")
  .nth(12)
  .click({ position: { x: 80, y: 8 } });
const delays: number[] = [];
await page.exposeFunction("record", (ms: number) => delays.push(ms));
await page.evaluate(`
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  new MutationObserver(() => record(performance.now() - pressed))
    .observe(document.getElementById("summary"), { childList: true });`);
for (let i = 0; i < KEYSTROKES; i++) {
  await page.keyboard.press(i % 2 === 0 ? "x" : "Backspace");
  await page.waitForTimeout(120);
}
delays.sort((a, b) => a - b);
const [median, worst] = [delays[delays.length >> 1], delays[delays.length - 1]];
stdout.write(
  `Keystroke to findings: median ${median.toFixed(1)} ms, worst ${worst.toFixed(1)} ms of ${delays.length}\n`,
);

await browser.close();
site.close();
