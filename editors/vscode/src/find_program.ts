// Finds cub3D. Every student's own program has that name too, and must never be run in its place.
import { access, constants, readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";

// Every language server has this text in it. Looking for it identifies a file without running it.
const SERVER_MARK = "textDocument/publishDiagnostics";
const MAX_PROGRAM_BYTES = 256 << 20;

/** The contents of an executable file, or nothing if `path` is not one. */
async function readExecutable(path: string): Promise<Buffer | undefined> {
  try {
    await access(path, constants.X_OK);
    const status = await stat(path);
    return status.isFile() && status.size <= MAX_PROGRAM_BYTES ? await readFile(path) : undefined;
  } catch {
    return undefined;
  }
}

async function search(): Promise<string> {
  // A relative entry, such as ".", could name the open folder.
  const folders = (process.env.PATH ?? "").split(delimiter).filter((entry) => isAbsolute(entry));
  let other = "";
  for (const folder of [...folders, join(homedir(), ".local", "bin")]) {
    const path = join(folder, "cub3D");
    const contents = await readExecutable(path);
    if (contents?.includes(SERVER_MARK)) return path;
    if (contents) other ||= ` ${path} is another program, or a version without "cub3D lsp".`;
  }
  throw new Error(
    `cub3D was not found on the PATH or in ~/.local/bin.${other} ` +
      `Run "make install PREFIX=~/.local" in its clone, or set cub3d.path.`,
  );
}

/** The full path to run, given the setting cub3d.path. Throws an error for the user to read. */
export async function findProgram(setting: string): Promise<string> {
  if (!setting) return search();
  const path = setting.startsWith("~/") ? join(homedir(), setting.slice(2)) : setting;
  if (!isAbsolute(path)) throw new Error(`cub3d.path must be a full path, but it is ${setting}.`);
  const contents = await readExecutable(path);
  if (!contents) throw new Error(`cub3d.path is ${path}, which is not an executable file.`);
  const isScript = contents.toString("latin1", 0, 2) === "#!";
  if (isScript || contents.includes(SERVER_MARK)) return path;
  throw new Error(
    `cub3d.path is ${path}, which is another program, or a version without "cub3D lsp".`,
  );
}
