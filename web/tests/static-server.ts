// Serves dist/ as the plainest static host would: from a subfolder, on loopback.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const FOLDER = "/some/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

async function contentsOf(name: string): Promise<Uint8Array> {
  if (name !== "probe.js") return readFile(join("dist", name));
  const { outputFiles } = await build({
    entryPoints: ["tests/engine-probe.ts"],
    bundle: true,
    write: false,
  });
  return outputFiles[0].contents;
}

export async function serveSite() {
  const served: [name: string, bytes: Uint8Array][] = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : "outside";
    contentsOf(name).then(
      (bytes) => {
        served.push([name, bytes]);
        response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
        response.end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    served,
    gzippedSize: () => served.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0),
    close: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
