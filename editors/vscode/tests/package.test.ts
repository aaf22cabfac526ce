// The .vsix holds what VS Code needs, and its grammars work in VS Code's own tokenizer.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { before, describe, it } from "node:test";
import { OnigScanner, OnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, Registry, parseRawGrammar } from "vscode-textmate";
import { PROGRAM } from "./folder.ts";
import { FILES, MANIFEST, packedText } from "./vsix.ts";

const { languages, grammars, configuration } = MANIFEST.contributes;

describe("the package", () => {
  it("holds the files that its manifest names, and no others", () => {
    const named = [
      MANIFEST.main,
      MANIFEST.license.replace("SEE LICENSE IN ", ""),
      ...languages.map((language) => language.configuration),
      ...grammars.map((grammar) => grammar.path),
    ];
    const own = ["package.json", "readme.md", ...named].map((name) => `extension/${name}`);
    const expected = new Set(["[Content_Types].xml", "extension.vsixmanifest", ...own]);
    assert.deepEqual(new Set(Object.keys(FILES)), expected);
  });

  it("needs no module but VS Code's and Node's", () => {
    const calls = packedText(MANIFEST.main).matchAll(/\brequire\("(.+?)"\)/g);
    const modules = new Set([...calls].map(([, name]) => name ?? ""));
    assert.deepEqual(
      [...modules].filter((name) => !isBuiltin(name)),
      ["vscode"],
    );
  });

  it("has our licence and those of the bundled packages", () => {
    const text = packedText("dist/LICENSE.txt");
    assert.ok(text.startsWith(readFileSync("../../LICENSE", "utf8")));
    assert.match(text, /---- vscode-languageclient ----\s+Copyright \(c\) Microsoft/);
  });

  it("has the program's version", () => {
    assert.equal(execFileSync(PROGRAM, ["--version"]).toString(), `cub3D ${MANIFEST.version}\n`);
  });

  it("offers the program's rule sets", () => {
    const refusal = spawnSync(PROGRAM, ["check", "--rules", "none", "a.cub"]).stderr.toString();
    const names = [...configuration.properties["cub3d.rules"].enum];
    const last = names.pop();
    assert.ok(refusal.includes(`${names.join(", ")} or ${last}`), refusal);
  });

  it("lets no workspace choose the program", () => {
    assert.equal(configuration.properties["cub3d.path"].scope, "machine");
  });
});

describe("the grammars", () => {
  before(() => loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))));

  /** The coloured parts of some lines, each as "kind:text". */
  async function tokens(scope: string, ...lines: string[]): Promise<string[]> {
    const grammar = await new Registry({
      onigLib: Promise.resolve({
        createOnigScanner: (patterns) => new OnigScanner(patterns),
        createOnigString: (text) => new OnigString(text),
      }),
      loadGrammar: (name) => {
        const path = grammars.find(({ scopeName }) => scopeName === name)?.path ?? name;
        return Promise.resolve(parseRawGrammar(packedText(path), path));
      },
    }).loadGrammar(scope);
    assert.ok(grammar);
    let state = INITIAL;
    return lines.flatMap((line) => {
      const result = grammar.tokenizeLine(line, state);
      state = result.ruleStack;
      return result.tokens.flatMap(({ scopes: [, name], startIndex, endIndex }) =>
        name ? `${name.split(".")[0]}:${line.slice(startIndex, endIndex)}` : [],
      );
    });
  }

  it("colour a scene's elements, and not its map", async () => {
    assert.deepEqual(
      await tokens("source.cub", "# a room", "F 1,20, 3", "NO 2.xpm", "1N01", "#11#"),
      ["comment:# a room", "keyword:F", "constant:1", "constant:20", "constant:3", "keyword:NO"],
    );
  });

  it("colour the heights of a layer", async () => {
    assert.deepEqual(await tokens("source.cub", "1a1", "FLOORS 0.25", "..1a", "CEILINGS 1", "3"), [
      ...["keyword:FLOORS", "constant:0.25", "comment:..", "constant:1a"],
      ...["keyword:CEILINGS", "constant:1", "constant:3"],
    ]);
  });

  it("colour a legend", async () => {
    assert.deepEqual(
      await tokens("source.cub-legend", 'TILE # sprite texture="a 1.png" size=0.5'),
      ["keyword:TILE", 'string:"a 1.png"', "constant:0.5"],
    );
  });

  it("colour a demo", async () => {
    assert.deepEqual(
      await tokens("source.cub-demo", 'scene "a #1.cub"', "60 weapon-1 turn=-2 # go"),
      ["keyword:scene", 'string:"a #1.cub"', "constant:60", "constant:-2", "comment:# go"],
    );
  });
});
