// Gestures through WebDriver BiDi. It cannot drop files, so a drop is an event made in the page.
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import type { Driver, Point } from "./driver.ts";
import { downloadsPath } from "./launch.ts";

interface Entry {
  name: string;
  base64?: string;
  children?: Entry[];
}

function entryOf(path: string): Entry {
  const name = basename(path);
  if (statSync(path).isFile()) return { name, base64: readFileSync(path, "base64") };
  return { name, children: readdirSync(path).map((child) => entryOf(join(path, child))) };
}

/** Runs in the page. */
function dispatchDrop([{ x, y }, entries]: readonly [Point, Entry[]]): void {
  const fileOf = ({ name, base64 = "" }: Entry) => {
    const binary = atob(base64);
    return new File([new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i))], name);
  };
  const imitate = (entry: Entry, folder: string): object => ({
    name: entry.name,
    fullPath: `${folder}/${entry.name}`,
    isFile: !entry.children,
    isDirectory: Boolean(entry.children),
    file: (give: (file: File) => void) => give(fileOf(entry)),
    createReader: () => {
      const left = entry.children?.map((child) => imitate(child, `${folder}/${entry.name}`)) ?? [];
      return { readEntries: (give: (some: object[]) => void) => give(left.splice(0, 100)) };
    },
  });
  const dataTransfer = {
    types: ["Files"],
    files: entries.map(fileOf),
    items: entries.map((entry) => ({ kind: "file", webkitGetAsEntry: () => imitate(entry, "") })),
  };
  const target = document.elementFromPoint(x, y);
  for (const type of ["dragenter", "dragover", "drop"]) {
    const event = new MouseEvent(type, { bubbles: true, cancelable: true, clientX: x, clientY: y });
    target?.dispatchEvent(Object.assign(event, { dataTransfer }));
  }
}

interface Session {
  sessionId: string;
  send(method: string, parameters: object): Promise<unknown>;
}

/** Playwright has no public way to send a BiDi command, so its version is pinned. */
function sessionOf(page: Page): Session {
  type Client = { _connection: { toImpl(page: Page): { delegate: { _session: Session } } } };
  return (page as unknown as Client)._connection.toImpl(page).delegate._session;
}

const fingersDown = new WeakMap<Page, number>();

export const firefoxDriver: Driver = {
  drop: (page, at, files) => page.evaluate(dispatchDrop, [at, files.map(entryOf)] as const),

  async touch(page, phase, points) {
    const down = fingersDown.get(page) ?? 0;
    fingersDown.set(page, phase === "touchEnd" ? 0 : points.length);
    const fingers =
      phase === "touchEnd"
        ? Array.from({ length: down }, () => [{ type: "pointerUp", button: 0 }])
        : points.map(({ x, y }, i) => [
            { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
            ...(i < down ? [] : [{ type: "pointerDown", button: 0 }]),
          ]);
    const session = sessionOf(page);
    await session.send("input.performActions", {
      context: session.sessionId,
      actions: fingers.map((actions, i) => ({
        type: "pointer",
        id: `finger ${i}`,
        parameters: { pointerType: "touch" },
        actions,
      })),
    });
  },

  // Playwright's own call would press a key for each character.
  async insertText(page, text) {
    await page.evaluate((inserted) => document.execCommand("insertText", false, inserted), text);
  },

  // Playwright reports no download of a blob, so this watches the folder.
  async downloaded(_, act) {
    await act();
    for (let tries = 0; tries < 1200; tries++, await sleep(50)) {
      const names = existsSync(downloadsPath) ? readdirSync(downloadsPath) : [];
      if (names.length !== 1 || names[0].endsWith(".part")) continue;
      const bytes = readFileSync(join(downloadsPath, names[0]));
      if (bytes.length === 0) continue;
      rmSync(join(downloadsPath, names[0]));
      return { name: names[0], bytes };
    }
    throw new Error("Nothing was downloaded.");
  },
};
