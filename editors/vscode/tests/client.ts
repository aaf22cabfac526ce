// An editor made of VS Code's own protocol library, talking to the real server.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { TestContext } from "node:test";
import * as lsp from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Folder, PROGRAM, until } from "./folder.ts";

export function range(line: number, start: number, end: number): lsp.Range {
  return lsp.Range.create(line, start, line, end);
}

export class Client {
  readonly folder = new Folder();
  // It starts elsewhere than the workspace, as an editor may start it.
  readonly server = spawn(PROGRAM, ["lsp"], { cwd: "/", stdio: ["pipe", "pipe", "inherit"] });
  readonly connection = lsp.createProtocolConnection(this.server.stdout, this.server.stdin);
  readonly shownMessages: string[] = [];
  settings: object = {};
  capabilities: lsp.ServerCapabilities = {};

  private readonly documents = new Map<string, TextDocument>();
  private readonly published = new Map<string, lsp.Diagnostic[]>();
  private readonly exited = once(this.server, "exit");

  /** At the end of the test, the server must shut down cleanly. */
  static async start(test: TestContext, more: lsp.ClientCapabilities = {}): Promise<Client> {
    const client = new Client();
    test.after(() => client.stop());
    await client.initialize(more);
    return client;
  }

  private async initialize(more: lsp.ClientCapabilities): Promise<void> {
    const { connection } = this;
    connection.onNotification(lsp.PublishDiagnosticsNotification.type, ({ uri, diagnostics }) => {
      this.published.set(uri, diagnostics);
    });
    connection.onNotification(lsp.ShowMessageNotification.type, ({ message }) => {
      this.shownMessages.push(message);
    });
    connection.onRequest(lsp.ConfigurationRequest.type, ({ items }) =>
      items.map(({ section }) => (section === "cub3d" ? this.settings : null)),
    );
    connection.listen();
    const result = await connection.sendRequest(lsp.InitializeRequest.type, {
      processId: process.pid,
      rootUri: this.folder.uri(""),
      capabilities: {
        workspace: { configuration: true },
        textDocument: {
          hover: { contentFormat: ["markdown"] },
          publishDiagnostics: { relatedInformation: true },
        },
        ...more,
      },
    });
    this.capabilities = result.capabilities;
    await connection.sendNotification(lsp.InitializedNotification.type, {});
  }

  private async stop(): Promise<void> {
    try {
      await this.connection.sendRequest(lsp.ShutdownRequest.type);
      await this.connection.sendNotification(lsp.ExitNotification.type);
      assert.deepEqual(await this.exited, [0, null]);
    } finally {
      this.server.kill();
      this.connection.dispose();
      this.folder.remove();
    }
  }

  document(name: string): TextDocument {
    const document = this.documents.get(name);
    assert.ok(document, `${name} is not open`);
    return document;
  }

  /** The parameters of a request about a whole file. */
  about(name: string) {
    return { textDocument: { uri: this.document(name).uri } };
  }

  at(name: string, line: number, character: number): lsp.TextDocumentPositionParams {
    return { ...this.about(name), position: { line, character } };
  }

  /** The text is not written to the disk. */
  async open(name: string, text: string, uri = this.folder.uri(name)): Promise<void> {
    this.documents.set(name, TextDocument.create(uri, "cub", 1, text));
    await this.connection.sendNotification(lsp.DidOpenTextDocumentNotification.type, {
      textDocument: { uri, languageId: "cub", version: 1, text },
    });
  }

  async edit(name: string, { range, newText }: lsp.TextEdit): Promise<void> {
    const document = this.document(name);
    const contentChanges = [{ range, text: newText }];
    TextDocument.update(document, contentChanges, document.version + 1);
    await this.connection.sendNotification(lsp.DidChangeTextDocumentNotification.type, {
      textDocument: { uri: document.uri, version: document.version },
      contentChanges,
    });
  }

  async close(name: string): Promise<void> {
    await this.connection.sendNotification(
      lsp.DidCloseTextDocumentNotification.type,
      this.about(name),
    );
  }

  /** Says only that the settings have changed, so that the server must ask for them. */
  async configure(settings: object): Promise<void> {
    this.settings = settings;
    await this.connection.sendNotification(lsp.DidChangeConfigurationNotification.type, {
      settings: null,
    });
  }

  /** Waits until a file's findings have exactly these codes, and returns them. */
  async findings(name: string, ...codes: string[]): Promise<lsp.Diagnostic[]> {
    const uri = this.documents.get(name)?.uri ?? this.folder.uri(name);
    const latest = () => this.published.get(uri)?.map(({ code }) => code);
    await until(() => latest()?.join() === codes.join()).catch(() =>
      assert.deepEqual(latest(), codes),
    );
    return this.published.get(uri) ?? [];
  }
}
