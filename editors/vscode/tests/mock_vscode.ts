// As much of the `vscode` module as the packed extension needs, with its real language client.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { MANIFEST, packedText } from "./vsix.ts";

type Handler = (value?: unknown) => unknown;

class EventEmitter {
  private readonly listeners = new Set<Handler>();
  readonly event = (listener: Handler, self?: unknown) => {
    const bound = listener.bind(self);
    this.listeners.add(bound);
    return { dispose: () => this.listeners.delete(bound) };
  };
  fire(value?: unknown): Promise<unknown> {
    return Promise.all([...this.listeners].map((listener) => listener(value)));
  }
  dispose(): void {
    this.listeners.clear();
  }
}

/** The client subscribes to many events and registers many providers, which no test calls. */
function withInertMethods<T extends object>(members: T): T {
  const inert = () => ({ dispose: () => undefined });
  return new Proxy(members, {
    get: (target, name) => (name in target ? target[name as keyof T] : inert),
  });
}

export function fileUri(fsPath: string) {
  return { scheme: "file", fsPath, toString: () => pathToFileURL(fsPath).href };
}

/** A file with unsaved text. */
export class MockDocument {
  readonly uri;
  readonly languageId;
  readonly version = 1;
  isDirty = true;
  canBeSaved = true;

  constructor(
    path: string,
    private readonly text: string,
  ) {
    this.uri = fileUri(path);
    this.languageId = MANIFEST.contributes.languages.find(({ extensions }) =>
      extensions.includes(extname(path)),
    )?.id;
  }

  getText(): string {
    return this.text;
  }

  save(): Promise<boolean> {
    if (this.canBeSaved) writeFileSync(this.uri.fsPath, this.text);
    this.isDirty = !this.canBeSaved;
    return Promise.resolve(this.canBeSaved);
  }
}

interface Extension {
  activate(context: { subscriptions: unknown[] }): Promise<void>;
  deactivate(): Promise<void>;
}

export class MockVSCode {
  readonly settings: Record<string, string> = {};
  /** The first is in the active editor. */
  readonly documents: MockDocument[] = [];
  readonly commands = new Map<string, Handler>();
  /** The codes of each file's findings, by its path. */
  readonly findings = new Map<string, string[]>();
  readonly errors: string[] = [];
  /** For each error, a function that presses one of its buttons. */
  readonly buttons: ((name: string) => void)[] = [];
  output = "";
  isTrusted = true;

  private readonly configurationChanged = new EventEmitter();
  private readonly trustGranted = new EventEmitter();
  private extension: Extension | undefined;

  constructor(private readonly root: string) {}

  async activate(): Promise<void> {
    const module = { exports: {} as Extension };
    const vscode = this.module();
    const load = compileFunction(packedText(MANIFEST.main), ["module", "exports", "require"]);
    const requireBuiltin: (name: string) => unknown = createRequire(__filename);
    load.call(null, module, module.exports, (name: string) =>
      name === "vscode" ? vscode : requireBuiltin(name),
    );
    this.extension = module.exports;
    await this.extension.activate({ subscriptions: [] });
  }

  async deactivate(): Promise<void> {
    await this.extension?.deactivate();
  }

  async set(name: string, value: string): Promise<void> {
    this.settings[name] = value;
    await this.configurationChanged.fire({
      affectsConfiguration: (section: string) => ["cub3d", `cub3d.${name}`].includes(section),
    });
  }

  async trust(): Promise<void> {
    this.isTrusted = true;
    await this.trustGranted.fire();
  }

  private workspace() {
    const isTrusted = () => this.isTrusted;
    return withInertMethods({
      get isTrusted() {
        return isTrusted();
      },
      workspaceFolders: [{ uri: fileUri(this.root), name: "root", index: 0 }],
      getWorkspaceFolder: () => undefined,
      textDocuments: this.documents,
      notebookDocuments: [],
      openTextDocument: (uri: unknown) => this.documents.find((document) => document.uri === uri),
      getConfiguration: (section?: string) => ({
        get: (name: string, fallback?: unknown) =>
          (section === "cub3d" ? this.settings[name] : name === "cub3d" ? this.settings : null) ??
          fallback,
      }),
      onDidChangeConfiguration: this.configurationChanged.event,
      onDidGrantWorkspaceTrust: this.trustGranted.event,
      createFileSystemWatcher: () => withInertMethods({}),
    });
  }

  private window() {
    const append = (text: string) => (this.output += `${text}\n`);
    const document = this.documents[0];
    return withInertMethods({
      activeTextEditor: document && { document },
      visibleTextEditors: [],
      tabGroups: withInertMethods({ all: [] }),
      createOutputChannel: () =>
        withInertMethods({ logLevel: 3, append, info: append, error: append }),
      showErrorMessage: (message: string) => {
        this.errors.push(message);
        return new Promise((press) => this.buttons.push(press));
      },
    });
  }

  private languages() {
    type Filter = { language: string; scheme: string };
    return withInertMethods({
      match: (filters: Filter[], { languageId, uri }: MockDocument) =>
        Number(
          filters.some(({ language, scheme }) => language === languageId && scheme === uri.scheme),
        ),
      createDiagnosticCollection: () =>
        withInertMethods({
          set: (uri: { fsPath: string }, findings: { code: string | { value: string } }[]) =>
            this.findings.set(
              uri.fsPath,
              findings.map(({ code }) => (typeof code === "string" ? code : code.value)),
            ),
        }),
    });
  }

  private module(): object {
    const members: Record<string | symbol, unknown> = {
      version: MANIFEST.engines.vscode.replace("^", ""),
      env: { appName: "mock", language: "en" },
      workspace: this.workspace(),
      window: this.window(),
      languages: this.languages(),
      commands: { registerCommand: (name: string, run: Handler) => this.commands.set(name, run) },
      EventEmitter,
      Disposable: class {
        constructor(readonly dispose: () => void) {}
      },
      CancellationTokenSource: class {
        readonly token = { isCancellationRequested: false };
        cancel = () => (this.token.isCancellationRequested = true);
        dispose = this.cancel;
      },
      Uri: {
        file: fileUri,
        parse: (text: string) => (text.startsWith("file:") ? fileUri(fileURLToPath(text)) : text),
      },
      LogLevel: { Off: 0, Trace: 1, Debug: 2, Info: 3, Warning: 4, Error: 5 },
      CodeActionKind: withInertMethods({
        Empty: { append: (kind: string) => ({ append: () => kind }) },
      }),
    };
    // Any other name is a class that the client extends or constructs.
    return new Proxy(members, { get: (target, name) => target[name] ?? Object });
  }
}
