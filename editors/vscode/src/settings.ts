// What the server and the player share, so that a scene plays as it was checked.
import { homedir } from "node:os";
import { type Uri, workspace } from "vscode";
import { findProgram } from "./find_program.ts";

export const LANGUAGES = ["cub", "cub-legend", "cub-demo"];

export function programPath(): Promise<string> {
  return findProgram(workspace.getConfiguration("cub3d").get<string | null>("path") ?? "");
}

export function ruleSet(): string {
  return workspace.getConfiguration("cub3d").get("rules", "default");
}

/** A scene's paths are also looked for in the working directory: see docs/editors.md. */
export function workingDirectory(file?: Uri): string {
  const folder = (file && workspace.getWorkspaceFolder(file)) ?? workspace.workspaceFolders?.[0];
  return folder?.uri.scheme === "file" ? folder.uri.fsPath : homedir();
}
