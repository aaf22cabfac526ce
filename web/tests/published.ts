// Publishing a game, and a strict static host for it.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import type { Manifest } from "../src/publish/manifest.ts";
import { downloaded } from "./gestures.ts";

export type Site = Record<string, Uint8Array>;

const FOLDER = "/my%20games/v1/";

/** It knows no MIME type but HTML's. It answers a request once `gate` has settled. */
export async function withHost(
  site: Site,
  visit: (url: string) => Promise<void>,
  gate: (name: string) => unknown = () => undefined,
): Promise<void> {
  const server = createServer(async ({ url = "" }, response) => {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "";
    await gate(name);
    response.writeHead(name in site ? 200 : 404, {
      "content-type": name === "index.html" ? "text/html" : "application/octet-stream",
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    });
    response.end(site[name]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  await visit(`http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`).finally(() => {
    server.close();
    server.closeAllConnections();
  });
}

export async function published(page: Page, button = "#publish") {
  const site = unzipSync((await downloaded(page, () => page.click(button))).bytes);
  const html = Buffer.from(site["index.html"]).toString();
  const manifest = JSON.parse(/id="manifest"[^>]*>([^<]*)/.exec(html)?.[1] ?? "") as Manifest;
  return { site, manifest, paths: manifest.files.map(([[path]]) => path).sort() };
}
