// node serve.js [PORT]: shows dist/ on loopback, with esbuild's own server.
import { argv, stdout } from "node:process";
import { context } from "esbuild";

const host = "127.0.0.1";
const server = await context({});
const { port } = await server.serve({ servedir: "dist", host, port: Number(argv[2] ?? 8000) });
stdout.write(`The playground is at http://${host}:${port}/ until you press Ctrl+C.\n`);
