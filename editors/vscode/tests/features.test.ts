// What the server answers about a place in a file.
import { decode as decodePng } from "fast-png";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import * as lsp from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Client, range } from "./client.ts";
import { PROGRAM, ROOM } from "./folder.ts";

describe("completion", () => {
  /** Each offer as the last line would be after taking it. */
  async function complete(client: Client, name: string, text: string): Promise<string[]> {
    await client.open(name, text);
    const document = client.document(name);
    const { line, character } = document.positionAt(text.length);
    const answer = await client.connection.sendRequest(
      lsp.CompletionRequest.type,
      client.at(name, line, character),
    );
    await client.close(name);
    return (Array.isArray(answer) ? answer : (answer?.items ?? [])).map(({ textEdit }) => {
      const edited = TextDocument.applyEdits(document, [textEdit as lsp.TextEdit]);
      return edited.split("\n").at(-1)?.trimEnd() ?? "";
    });
  }

  for (const [what, name, text, expected] of [
    ["an element", "a.cub", "AMB", "AMBIENT"],
    ["a kind of tile", "a.legend", "TILE x spr", "TILE x sprite"],
    ["a property", "a.legend", "TILE x door ja", "TILE x door jamb="],
    ["a property's word", "a.legend", "TILE x door opens=", "TILE x door opens=rise"],
    ["a texture", "a.cub", "NO ./wa", "NO ./wall.xpm"],
    ["a path of the stock", "a.cub", "USE stock:citadel/", "USE stock:citadel/citadel.legend"],
    ["a demo's input", "a.demo", "cub3D-demo 2\nscene a.cub\n60 for", "60 forward"],
  ] as const) {
    it(`offers ${what}`, async (test) => {
      const offers = await complete(await Client.start(test), name, text);
      assert.ok(offers.includes(expected), offers.join("\n"));
    });
  }

  it("offers nothing in a row of the map", async (test) => {
    assert.deepEqual(await complete(await Client.start(test), "a.cub", `${ROOM}1N`), []);
  });
});

describe("hover", () => {
  async function hover(client: Client, line: number, character: number): Promise<string> {
    const answer = await client.connection.sendRequest(
      lsp.HoverRequest.type,
      client.at("a.cub", line, character),
    );
    return (answer?.contents as lsp.MarkupContent).value;
  }

  it("gives a cell's coordinates and its tile", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", `TILE x door opens=rise\n${ROOM.replace("N00", "Nx0")}`);
    assert.match(await hover(client, 9, 2), /x 2, y 1.*door.*opens=rise/s);
  });

  it("explains the rule of a finding as `explain` does", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", ROOM.replace("F 10", "F 256"));
    const [title = "", summary = ""] = (await hover(client, 4, 3)).split(/: |\n/);
    assert.equal(title, "`color-range`");
    const explained = execFileSync(PROGRAM, ["explain", "color-range"]).toString();
    assert.ok(summary && explained.includes(summary.replaceAll("\\", "")), summary);
  });

  it("shows a texture, unless the setting says not to", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", ROOM);
    const [, data = ""] = /\(data:image\/png;base64,(.+?)\)/.exec(await hover(client, 0, 5)) ?? [];
    assert.deepEqual([...decodePng(Buffer.from(data, "base64")).data.slice(0, 3)], [255, 0, 0]);
    await client.connection.sendNotification(lsp.DidChangeConfigurationNotification.type, {
      settings: { cub3d: { pictures: false } },
    });
    assert.equal(await hover(client, 0, 5), "`wall.xpm`, 1 x 1 pixels");
  });
});

describe("go to definition", () => {
  it("leads to a legend, a tile's declaration and the next level", async (test) => {
    const client = await Client.start(test);
    client.folder.write("a.legend", "# tiles\nTILE x floor\n");
    client.folder.write("b.cub", ROOM);
    await client.open(
      "a.cub",
      `USE a.legend\nTILE > exit next=b.cub\n${ROOM.replace("N00", "Nx>")}`,
    );
    const target = async (line: number, character: number) => {
      const params = client.at("a.cub", line, character);
      const found = (await client.connection.sendRequest(
        lsp.DefinitionRequest.type,
        params,
      )) as lsp.Location;
      return [found.uri, found.range.start.line];
    };
    assert.deepEqual(await target(0, 6), [client.folder.uri("a.legend"), 0]);
    assert.deepEqual(await target(10, 2), [client.folder.uri("a.legend"), 1]);
    assert.deepEqual(await target(10, 3), [client.folder.uri("a.cub"), 1]);
    assert.deepEqual(await target(1, 19), [client.folder.uri("b.cub"), 0]);
  });
});

describe("colours", () => {
  it("have swatches, and a picked one is written as R,G,B", async (test) => {
    const client = await Client.start(test);
    await client.open("a.legend", "F 255,51,0\n");
    const file = client.about("a.legend");
    assert.deepEqual(await client.connection.sendRequest(lsp.DocumentColorRequest.type, file), [
      { range: range(0, 2, 10), color: lsp.Color.create(1, 0.2, 0, 1) },
    ]);
    const [picked] = await client.connection.sendRequest(lsp.ColorPresentationRequest.type, {
      ...file,
      range: range(0, 2, 10),
      color: lsp.Color.create(0, 0.4, 1, 1),
    });
    assert.deepEqual(picked?.textEdit, { range: range(0, 2, 10), newText: "0,102,255" });
  });
});

describe("highlighting", () => {
  /** Each token as "type:text". */
  function decode(client: Client, tokens: lsp.SemanticTokens | null): string[] {
    const types = client.capabilities.semanticTokensProvider?.legend.tokenTypes ?? [];
    const data = [...(tokens?.data ?? [])];
    const decoded = [];
    for (let line = 0, start = 0; data.length > 0;) {
      const [down = 0, right = 0, length = 0, type = 0] = data.splice(0, 5);
      line += down;
      start = (down ? 0 : start) + right;
      decoded.push(
        `${types[type]}:${client.document("a.cub").getText(range(line, start, start + length))}`,
      );
    }
    return decoded;
  }

  it("covers the elements and the map, whole or in part", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", `# é😀\n${ROOM}`);
    const file = client.about("a.cub");
    const all = await client.connection.sendRequest(lsp.SemanticTokensRequest.type, file);
    assert.deepEqual(decode(client, all).slice(0, 3), [
      "comment:# é😀",
      "keyword:NO",
      "string:wall.xpm",
    ]);
    const row = await client.connection.sendRequest(lsp.SemanticTokensRangeRequest.type, {
      ...file,
      range: range(9, 0, 5),
    });
    assert.deepEqual(decode(client, row), ["type:1", "keyword:N", "comment:00", "type:1"]);
  });
});
