// What VS Code calls, once a scene, a legend or a demo is open.
import { type ExtensionContext, type Uri, commands, window, workspace } from "vscode";
import { play } from "./play.ts";
import { Server } from "./server.ts";

let server: Server | undefined;

export function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel("cub3D", { log: true });
  server = new Server(log);
  context.subscriptions.push(
    log,
    commands.registerCommand("cub3d.play", (uri?: Uri) => play(uri, log)),
    workspace.onDidGrantWorkspaceTrust(() => server?.restart()),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("cub3d.path")) await server?.restart();
    }),
  );
  return server.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
