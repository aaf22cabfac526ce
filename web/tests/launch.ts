// Starts the system's Chromium or Firefox, whichever BROWSER names, away from the real home folder.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { chromium, firefox, type Browser } from "playwright-core";
import { BROWSERS } from "./browsers.js";

const { env } = process;

export const isFirefox = env.BROWSER === "firefox";
const executablePath = BROWSERS[isFirefox ? "firefox" : "chromium"];

const home = mkdtempSync(join(tmpdir(), "cub3d-browser-"));
process.on("exit", () => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));

export const downloadsPath = join(home, "downloads");

export function launch(): Promise<Browser> {
  const options = {
    executablePath,
    downloadsPath,
    env: { PATH: env.PATH, HOME: home, LANG: "C.UTF-8" },
  };
  if (!isFirefox) return chromium.launch({ ...options, args: ["--disable-gpu", "--disable-quic"] });
  // This channel drives an ordinary Firefox over WebDriver BiDi. The default needs a patched one.
  return firefox.launch({
    ...options,
    channel: "moz-firefox",
    firefoxUserPrefs: {
      "dom.w3c_touch_events.enabled": 1,
      "ui.useOverlayScrollbars": 1, // as on a phone
      // A machine without a sound card would never start to play.
      "media.cubeb.force_mock_context": true,
    },
  });
}
