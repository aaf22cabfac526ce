// The server's findings, settings and fixes, and its handling of the protocol.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as lsp from "vscode-languageserver-protocol/node";
import { Client, range } from "./client.ts";
import { ELEMENTS, RED_XPM, ROOM, until } from "./folder.ts";

describe("findings", () => {
  it("follow each edit of unsaved text, and go when the file is closed", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", ROOM);
    await client.findings("a.cub");
    await client.edit("a.cub", { range: range(4, 5, 7), newText: "256" });
    const [finding] = await client.findings("a.cub", "color-range");
    assert.deepEqual(
      [finding?.range, finding?.severity],
      [range(4, 5, 8), lsp.DiagnosticSeverity.Error],
    );
    await client.close("a.cub");
    await client.findings("a.cub");
  });

  it("give a leak's start, turns and hole as related places", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", `${ELEMENTS}\n11111\n1N001\n11101\n11101\n`);
    const [leak] = await client.findings("a.cub", "map-open");
    assert.deepEqual(
      leak?.relatedInformation?.map(({ location }) => location),
      [range(8, 1, 2), range(8, 3, 4), range(10, 3, 4)].map((range) => ({
        uri: client.folder.uri("a.cub"),
        range,
      })),
    );
  });

  it("go to the legend that has the fault, and use its unsaved text", async (test) => {
    const client = await Client.start(test);
    client.folder.write("a b.legend", "FOG 256,0,0 4\n");
    await client.open("a.cub", `USE a b.legend\n${ROOM}`);
    const [finding] = await client.findings("a b.legend", "color-range");
    assert.deepEqual(finding?.range, range(0, 4, 7));
    await client.edit("a.cub", { range: range(9, 2, 3), newText: "x" });
    await client.findings("a.cub", "map-character");
    await client.open("a b.legend", "TILE x floor\n");
    await client.findings("a.cub");
    await client.findings("a b.legend");
  });

  it("notice a texture that appears in the workspace folder", async (test) => {
    const client = await Client.start(test);
    const deep = "1/2/3/4/5/6/a.cub"; // too deep for the search of a scene's parent folders
    client.folder.write(deep, "");
    await client.open(deep, ROOM.replace("NO wall", "NO new"));
    await client.findings(deep, "texture-unreadable");
    client.folder.write("new.xpm", RED_XPM);
    await client.findings(deep);
  });

  it("cover demos", async (test) => {
    const client = await Client.start(test);
    client.folder.write("a.cub", ROOM);
    await client.open("a.demo", "cub3D-demo 2\nscene a.cub\n60 forwards\n");
    const [finding] = await client.findings("a.demo", "demo-invalid");
    assert.deepEqual(finding?.range, range(2, 3, 11));
  });

  it("follow the rule set, and a wrong one is named", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", ROOM.replace("1N001", "1ND01"));
    await client.findings("a.cub");
    await client.configure({ rules: "subject" });
    await client.findings("a.cub", "dialect-extended");
    await client.configure({ rules: "subjcet" });
    assert.match(await until(() => client.shownMessages[0]), /cub3d\.rules/);
  });
});

describe("code actions", () => {
  const PASTED = ROOM.replace("NO wall.xpm", "NO “wall.xpm”").replace("SO wall", "SO WALL");

  async function applyFirst(client: Client, kind: string): Promise<string> {
    const [action] = (await client.connection.sendRequest(lsp.CodeActionRequest.type, {
      ...client.about("a.cub"),
      range: range(1, 0, 0),
      context: { diagnostics: [], only: [kind] },
    })) as lsp.CodeAction[];
    for (const edit of action?.edit?.changes?.[client.folder.uri("a.cub")] ?? [])
      await client.edit("a.cub", edit);
    return client.document("a.cub").getText();
  }

  it("fix the finding in the cursor's line", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", PASTED);
    assert.equal(
      await applyFirst(client, lsp.CodeActionKind.QuickFix),
      PASTED.replace("WALL", "wall"),
    );
  });

  it("fix all", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", PASTED);
    assert.equal(await applyFirst(client, lsp.CodeActionKind.SourceFixAll), ROOM);
  });
});

describe("the protocol", () => {
  // The emoji is 4 bytes, 2 units of UTF-16 and 1 character.
  for (const [encoding, units] of [
    ["utf-8", 4],
    ["utf-16", 2],
    ["utf-32", 1],
  ] as const) {
    it(`counts columns in ${encoding}`, async (test) => {
      const client = await Client.start(test, { general: { positionEncodings: [encoding] } });
      assert.equal(client.capabilities.positionEncoding, encoding);
      client.folder.write("😀.xpm", RED_XPM);
      await client.open("a.legend", "TILE x floor floor=😀.xpm light=256,0,0\r\n");
      const [finding] = await client.findings("a.legend", "color-range");
      const wrong = range(0, 30 + units, 33 + units);
      assert.deepEqual(finding?.range, wrong);
      await client.edit("a.legend", { range: wrong, newText: "25" });
      await client.findings("a.legend");
    });
  }

  it("reads a URI as VS Code spells it, and answers with the same", async (test) => {
    const client = await Client.start(test);
    client.folder.write("é+ #1/own.xpm", RED_XPM);
    const uri = `${client.folder.uri("")}/${encodeURIComponent("é+ #1")}/a.cub`;
    await client.open("a.cub", ROOM.replace("NO wall", "NO own").replace("F 10", "F 999"), uri);
    await client.findings("a.cub", "color-range");
  });

  it("answers a cancelled request with RequestCancelled", async (test) => {
    const client = await Client.start(test);
    await client.open("a.cub", ROOM);
    const source = new lsp.CancellationTokenSource();
    // Stopped, the server finds the cancellation waiting right behind the request.
    client.server.kill("SIGSTOP");
    const answer = client.connection.sendRequest(
      lsp.DocumentColorRequest.type,
      client.about("a.cub"),
      source.token,
    );
    source.cancel();
    await client.connection.sendNotification("$/unknown", {}); // is written after both
    client.server.kill("SIGCONT");
    await assert.rejects(answer, { code: lsp.LSPErrorCodes.RequestCancelled });
  });

  it("refuses wrong requests, and goes on", async (test) => {
    const client = await Client.start(test);
    const { connection } = client;
    await client.open("a.cub", ROOM);
    await assert.rejects(connection.sendRequest("cub3d/none", {}), {
      code: lsp.ErrorCodes.MethodNotFound,
    });
    await assert.rejects(connection.sendRequest("textDocument/definition", client.about("a.cub")), {
      code: lsp.ErrorCodes.InvalidParams,
    });
    await client.findings("a.cub");
  });
});
