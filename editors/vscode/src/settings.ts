// What the server and the player share, so that a scene plays as it was checked.
import { homedir } from "node:os";
import { workspace } from "vscode";
import { findProgram } from "./find_program.ts";

export const LANGUAGES = ["cub", "cub-legend", "cub-demo"];

export function programPath(): Promise<string> {
  return findProgram(workspace.getConfiguration("cub3d").get<string | null>("path") ?? "");
}

export function ruleSet(): string {
  return workspace.getConfiguration("cub3d").get("rules", "default");
}

/** The working directory is one of the places where a scene's paths are looked for. */
export function workingDirectory(): string {
  const folder = workspace.workspaceFolders?.find(({ uri }) => uri.scheme === "file");
  return folder?.uri.fsPath ?? homedir();
}
