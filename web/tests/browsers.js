// Where the system's browsers are.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { env } from "node:process";

const PROGRAMS = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox-esr", "firefox"],
};

/** The path of each browser's program, or undefined if it is not on the PATH. */
export const BROWSERS = Object.fromEntries(
  Object.entries(PROGRAMS).map(([browser, names]) => [
    browser,
    names
      .flatMap((name) => (env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
      .find((path) => existsSync(path)),
  ]),
);
