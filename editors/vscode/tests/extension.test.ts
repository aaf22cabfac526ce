// The packed extension, in a mock of VS Code, with the real program.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { afterEach, beforeEach, describe, it } from "node:test";
import { Folder, PROGRAM, ROOM, until } from "./folder.ts";
import { MockDocument, MockVSCode } from "./mock_vscode.ts";
import { MANIFEST } from "./vsix.ts";

const FAULTY = ROOM.replace("F 10,20,30", "F 256,0,0");

// Assigning to process.env itself would not change what homedir() reads.
function setEnvironment(variables: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, variables);
}

describe("the extension", () => {
  const realEnvironment = { ...process.env };
  let folder: Folder;
  let code: MockVSCode;

  beforeEach(() => {
    folder = new Folder();
    code = new MockVSCode(folder.root);
    // With no display, the real program can open no window.
    setEnvironment({ HOME: folder.path("home"), PATH: folder.path("bin") });
  });

  afterEach(async () => {
    const shown = code.errors.length;
    await code.deactivate();
    setEnvironment(realEnvironment);
    folder.remove();
    assert.deepEqual(code.errors.slice(shown), []);
  });

  function install(place: string): string {
    mkdirSync(folder.path(place), { recursive: true });
    symlinkSync(PROGRAM, folder.path(`${place}/cub3D`));
    return folder.path(`${place}/cub3D`);
  }

  function open(name: string, text: string): MockDocument {
    const document = new MockDocument(folder.write(name, ""), text);
    code.documents.push(document);
    return document;
  }

  async function expectFindings(name: string, codes: string[]): Promise<void> {
    await until(() => code.findings.get(folder.path(name))?.join() === codes.join());
  }

  const play = (uri?: unknown) => code.commands.get("cub3d.play")?.(uri);

  describe("starts the server", () => {
    it("from the PATH, for scenes, legends and demos", async () => {
      install("bin");
      open("a.cub", FAULTY);
      open("a.legend", "FOG 256,0,0 4\n");
      open("a.demo", "cub3D-demo 2\nscene a.cub\n1 dance\n");
      await code.activate();
      await expectFindings("a.cub", ["color-range"]);
      await expectFindings("a.legend", ["color-range"]);
      await until(() => code.findings.get(folder.path("a.demo"))?.includes("demo-invalid"));
      assert.deepEqual(code.errors, []);
      assert.deepEqual(
        [...code.commands.keys()],
        MANIFEST.contributes.commands.map(({ command }) => command),
      );
    });

    it("under the rule set of the settings, and follows a change", async () => {
      install("bin");
      open("a.cub", `# comment\n${ROOM}`);
      code.settings.rules = "subject";
      await code.activate();
      await until(() => code.findings.get(folder.path("a.cub"))?.length === 1);
      await code.set("rules", "default");
      await expectFindings("a.cub", []);
    });

    it("from ~/.local/bin, on a second try after it was installed", async () => {
      open("a.cub", FAULTY);
      await code.activate();
      assert.match(code.errors.join(), /^cub3D was not found .*"make install/);
      install("home/.local/bin");
      code.buttons[0]?.("Try Again");
      await expectFindings("a.cub", ["color-range"]);
    });

    it("again when cub3d.path changes", async () => {
      install("bin");
      const other = install("home/other");
      await code.activate();
      open("a.cub", FAULTY);
      await code.set("path", "~/other/cub3D");
      await expectFindings("a.cub", ["color-range"]);
      assert.ok(code.output.includes(`Starting ${other} lsp`));
    });

    it("only once the folder is trusted", async () => {
      install("bin");
      open("a.cub", FAULTY);
      code.isTrusted = false;
      await code.activate();
      await play();
      assert.deepEqual(code.errors, ["Trust this folder to play its scenes."]);
      assert.doesNotMatch(code.output, /Starting/);
      await code.trust();
      await expectFindings("a.cub", ["color-range"]);
    });
  });

  describe("never runs", () => {
    it("a student's program that comes first on the PATH", async () => {
      const theirs = folder.write("bin/cub3D", `#!/bin/sh\n: > "$0.ran"\n`, 0o755);
      open("a.cub", FAULTY);
      await code.activate();
      assert.ok(code.errors[0]?.includes(`${theirs} is another program`));
      install("home/.local/bin");
      await play();
      assert.match(code.errors[1] ?? "", /color-range/);
      assert.ok(!existsSync(`${theirs}.ran`));
    });

    it("a program from a relative entry of the PATH", async (test) => {
      install(".");
      process.env.PATH = ".::/nowhere";
      const before = process.cwd();
      test.after(() => process.chdir(before));
      process.chdir(folder.root);
      await code.activate();
      assert.match(code.errors.join(), /was not found/);
    });

    it("a cub3d.path that is relative, missing or another program", async () => {
      install(".");
      await code.activate();
      for (const [path, cause] of [
        ["./cub3D", /must be a full path/],
        [folder.path("none"), /is not an executable file/],
        [folder.root, /is not an executable file/],
        ["/bin/sh", /is another program/],
      ] as const) {
        await code.set("path", path);
        assert.match(code.errors.at(-1) ?? "", cause);
      }
    });
  });

  describe("plays", () => {
    /** Puts a script in the player's place. It notes how it was called, and what the file held. */
    function recordCalls(): () => string[] {
      const script = `#!/bin/sh
        [ "$1" = lsp ] && exec "\${0%/*}/real/cub3D" lsp
        { printf '%s\\n' "$PWD" "$@"; /bin/cat "$1"; } > "$0.call"`;
      install("real");
      code.settings.path = folder.write("recorder", script, 0o755);
      return () => readFileSync(folder.path("recorder.call"), "utf8").split("\n");
    }

    it("the active scene, saved first, with its name as one argument", async () => {
      const call = recordCalls();
      const name = `maps/-a $(b) "c"; é.cub`;
      const documents = [open(name, "edited"), open("a.legend", "edited"), open("a.c", "edited")];
      code.settings.rules = "flood";
      await code.activate();
      await play();
      assert.deepEqual(call(), [folder.root, folder.path(name), "--rules", "flood", "edited"]);
      assert.deepEqual(
        documents.map(({ isDirty }) => isDirty),
        [false, false, true],
      );
      assert.deepEqual(code.errors, []);
    });

    it("the demo whose button was pressed, under its own rule set", async () => {
      const call = recordCalls();
      open("a.cub", ROOM);
      const demo = open("a.demo", "edited");
      await code.activate();
      await play(demo.uri);
      assert.deepEqual(call(), [folder.root, demo.uri.fsPath, "edited"]);
    });

    it("no legend, no untitled text, and nothing that could not be saved", async () => {
      const call = recordCalls();
      const [legend, untitled, scene] = [
        open("a.legend", ""),
        open("b.cub", ""),
        open("a.cub", ROOM),
      ];
      untitled.uri.scheme = "untitled";
      scene.canBeSaved = false;
      await code.activate();
      for (const { uri } of [legend, untitled, scene]) await play(uri);
      assert.deepEqual(code.errors, [
        "Open a .cub or .demo file to play it.",
        "Save this as a file to play it.",
        "a.cub could not be saved, so nothing was played.",
      ]);
      assert.throws(call, { code: "ENOENT" });
    });

    it("no faulty scene, and shows its error as plain text", async () => {
      install("bin");
      code.settings.rules = "subject"; // so that a warning of the byte order mark comes first
      open("a.cub", `\uFEFF${ROOM.replace("NO wall.xpm", "NO [a](command:b).xpm")}`);
      await code.activate();
      await play();
      assert.match(code.errors.join(), /a\.cub:1:4: error.*\[a\] \(command:b\)/);
      assert.match(code.output, /warning\[bom\].*NO \[a\]\(command:b\)/s);
    });
  });
});
