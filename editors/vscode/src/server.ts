// Starts and stops `cub3D lsp`.
import { type LogOutputChannel, commands, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { showError } from "./messages.ts";
import { LANGUAGES, programPath, ruleSet, workingDirectory } from "./settings.ts";

export class Server {
  private client: LanguageClient | undefined;
  // Starts and stops wait for each other, so that there is never more than one server.
  private lastStep = Promise.resolve();

  constructor(private readonly log: LogOutputChannel) {}

  restart(): Promise<void> {
    void this.stop();
    return this.enqueue(() => this.start());
  }

  stop(): Promise<void> {
    return this.enqueue(async () => {
      const client = this.client;
      this.client = undefined;
      if (client?.needsStop()) await client.dispose();
    });
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    this.lastStep = this.lastStep.then(step).catch((error: unknown) => {
      showError(error, {
        "Open Settings": () =>
          commands.executeCommand("workbench.action.openSettings", "cub3d.path"),
        "Try Again": () => this.restart(),
      });
    });
    return this.lastStep;
  }

  private async start(): Promise<void> {
    if (!workspace.isTrusted) {
      this.log.info("cub3D will start when you trust this folder.");
      return;
    }
    const command = await programPath();
    this.log.info(`Starting ${command} lsp`);
    this.client = new LanguageClient(
      "cub3d",
      "cub3D",
      { command, args: ["lsp"], options: { cwd: workingDirectory() } },
      {
        documentSelector: LANGUAGES.map((language) => ({ language, scheme: "file" })),
        initializationOptions: () => ({ rules: ruleSet() }),
        synchronize: { configurationSection: "cub3d" },
        outputChannel: this.log,
      },
    );
    await this.client.start();
  }
}
