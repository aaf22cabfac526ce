// The command that plays a scene or a demo.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import { type LogOutputChannel, type TextDocument, type Uri, window, workspace } from "vscode";
import { showError } from "./messages.ts";
import { LANGUAGES, programPath, ruleSet, workingDirectory } from "./settings.ts";

// Enough of the program's errors to hold the first of them.
const KEPT_CHARACTERS = 65536;

/** The button above an editor gives its file. The Command Palette gives none. */
async function documentToPlay(uri: Uri | undefined): Promise<TextDocument> {
  const document = uri ? await workspace.openTextDocument(uri) : window.activeTextEditor?.document;
  if (document?.languageId !== "cub" && document?.languageId !== "cub-demo") {
    throw new Error("Open a .cub or .demo file to play it.");
  }
  if (document.uri.scheme !== "file") throw new Error("Save this as a file to play it.");
  return document;
}

/** All of them, since a scene reads its legends and later levels from the disk. */
async function saveEditedFiles(): Promise<void> {
  for (const document of workspace.textDocuments) {
    const isOurs = LANGUAGES.includes(document.languageId) && document.uri.scheme === "file";
    if (isOurs && document.isDirty && !(await document.save())) {
      throw new Error(
        `${basename(document.uri.fsPath)} could not be saved, so nothing was played.`,
      );
    }
  }
}

async function run(
  program: string,
  file: Uri,
  options: string[],
  log: LogOutputChannel,
): Promise<void> {
  const child = spawn(program, [file.fsPath, ...options], {
    cwd: workingDirectory(file),
    stdio: ["ignore", "ignore", "pipe"],
  });
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    log.append(text);
    if (errors.length < KEPT_CHARACTERS) errors += text;
  });
  const [status, signal] = (await once(child, "close")) as [number | null, string | null];
  if (status === 0) return;
  // The program says "Error" on a line of its own, and then the cause. Warnings may precede it.
  const cause = /^.*: error\[.*/m.exec(errors)?.[0] ?? /^Error\n(.+)/m.exec(errors)?.[1];
  showError(cause ?? `cub3D ended with ${signal ?? `status ${status}`}.`, {
    "Show Output": () => log.show(),
  });
}

/** Ends when the game's window closes. */
export async function play(uri: Uri | undefined, log: LogOutputChannel): Promise<void> {
  try {
    if (!workspace.isTrusted) throw new Error("Trust this folder to play its scenes.");
    const document = await documentToPlay(uri);
    const program = await programPath();
    await saveEditedFiles();
    // A demo names its own rule set.
    const options = document.languageId === "cub" ? ["--rules", ruleSet()] : [];
    await run(program, document.uri, options, log);
  } catch (error) {
    showError(error);
  }
}
