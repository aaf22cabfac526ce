// The text, its findings, and the header's panel.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { choose, openFiles, setText, settled, textOf } from "./browser.ts";
import { paste } from "./gestures.ts";
import { HEADER, ROOM, assertNativeFrame, pageTest, shows, site } from "./harness.ts";
import { FILES, bundled, cub3D, folderOf } from "./native.ts";

pageTest(
  "the first view is valid, highlighted, within 700 KB, and without the campaign",
  async (page) => {
    await shows(page, "#summary", "The scene is valid");
    await shows(page, ".token-identifier", "NO");
    await shows(page, ".token-path", /\.(xpm|png)$/);
    await shows(page, ".token-player", "N");
    assert(site.gzippedSize() <= 700_000, `it is ${site.gzippedSize()} bytes`);
    assert.deepEqual(
      site.served.map(([name]) => name).filter((name) => /aerie|campaign|cast|sound/.test(name)),
      [],
    );
  },
);

pageTest("a fault is explained while typing, and the view follows the correction", async (page) => {
  await setText(page, `${HEADER.replace("220,", "2200,")}${ROOM}`);
  await page.hover(".cm-lintRange-error");
  await shows(page, ".cm-tooltip", "use a number from 0 to 255");
  await shows(page, ".cm-tooltip small", /\w+/);
  await page.click("#findings .place");
  await page.keyboard.type("140");
  assert.equal(await textOf(page), `${HEADER.replace("220,", "140,")}${ROOM}`);
  const textures = HEADER.replace("220,", "140,").replaceAll("./", `${FILES}/`);
  await assertNativeFrame(page, folderOf({ "a.cub": textures + ROOM }), "a.cub");
});

pageTest("identifiers, paths, kinds and properties are completed", async (page) => {
  await setText(page, `\n\n${HEADER}${ROOM}`);
  await page.keyboard.press("Control+Home");
  const steps = [
    ["TIL", "TILE"],
    ["x spr", "sprite"],
    [" textu", "texture"],
    ["sprite_urn", "citadel/sprite_urn.png"],
  ];
  for (const [typed, offer] of steps) {
    await page.keyboard.type(typed);
    await page.locator(".cm-completionLabel").getByText(offer, { exact: true }).click();
  }
  assert.equal((await textOf(page)).split("\n")[0], "TILE x sprite texture=citadel/sprite_urn.png");
});

pageTest("a fix corrects one fault, and all of them give what --fix does", async (page) => {
  const faulty = `${HEADER.replace("west", "West").replace("220,100", "220, 100")}${ROOM}`;
  await page.check("#rules [value=subject]");
  await setText(page, faulty);
  await page.hover(".cm-lintRange-warning");
  await page.click(".cm-diagnosticAction");
  await shows(page, ".cm-line", "west.xpm");
  assert.equal(await textOf(page), faulty.replace("West", "west"));

  const worse = `\uFEFF${faulty.replace(ROOM, "1 1 1\n1 N 1\n1 1 1")}`.replaceAll("\n", "\r\n");
  const folder = folderOf({ "a.cub": worse, "textures/west.xpm": bundled("textures/west.xpm") });
  cub3D(folder, "check", "a.cub", "--rules", "subject", "--fix");
  await openFiles(page, { "a.cub": worse });
  await page.click("#fix-all");
  await shows(page, "#summary", /^The scene is valid$/);
  assert.equal(await textOf(page), readFileSync(join(folder, "a.cub"), "utf8"));
});

pageTest("the badges give all four verdicts, and choose the rule set", async (page) => {
  await setText(page, `${HEADER.replace("220,100", "220, 100")}${ROOM}`);
  const verdicts = await page.locator("#rules small").allTextContents();
  assert.deepEqual(verdicts, ["valid", "1 warning", "1 error", "1 error"]);
  await page.check("#rules [value=strict]");
  await shows(page, "#findings .error", "color-spaces");
});

pageTest("the header shows each element's state and look, and edits it", async (page) => {
  await setText(page, `${HEADER.replace(/SO.*\n/, "").replace("west", "absent")}${ROOM}`);
  const states = await page.locator("#elements small").allTextContents();
  assert.deepEqual(states, ["valid", "missing", "no file", "valid", "valid", "valid"]);
  const hasPicture = await page.$$eval("#elements canvas", (all: HTMLCanvasElement[]) =>
    all.map((canvas) => canvas.getContext("2d")?.getImageData(16, 24, 1, 1).data[3] === 255),
  );
  assert.deepEqual(hasPicture, [true, false, false, true, false, false]);
  assert.equal(await page.getByLabel("Floor colour").inputValue(), "#dc6400");

  await page.getByLabel("Floor colour").fill("#0a141e");
  await page.getByLabel("South wall").pressSequentially("textures/south.xpm");
  await page.getByLabel("West wall").fill("textures/west.xpm");
  await shows(page, "#summary", "The scene is valid");
  assert.match(
    await textOf(page),
    /^NO .*\nWE textures\/west.xpm\nEA .*\nF 10,20,30\nC .*\nSO textures\/south.xpm\n1/,
  );
});

pageTest("one line can be tried without touching the scene", async (page) => {
  await choose(page, "classic.cub");
  for (const [line, verdict] of [
    ["F 220,100", /It fails/],
    ["NO ./textures/north.xpm", /^It passes/],
    ["NO ./textures/nort.xpm", /lacks a file.*did you mean/],
    ["101", /It fails.*row of a map/],
    ["F 220,100,0", /^It passes/],
  ] as const) {
    await page.fill("#trial", line);
    await shows(page, "#trial-result", verdict);
  }
  const classic = bundled("classic.cub").toString();
  assert.equal(await textOf(page), classic);
  await page.click("#trial-use");
  assert.equal(await textOf(page), classic.replace(/^F .*/m, "F 220,100,0"));
});

pageTest("Use replaces the line that gives the same thing", async (page) => {
  const header = `${HEADER}FOG 1,1,1 9\nTILE x wall\nSOUND step stock:sound/pickup-key.wav\nUSE stock:cast/cast.legend\n`;
  const map = ROOM.replace("111", "1x1");
  await setText(page, header + map);
  await page.fill("#trial", "TILE x floor");
  await shows(page, "#trial-result", /It fails.*elsewhere, the player can walk out/);
  const lines = [
    "FOG 10,10,10 5",
    "TILE x wall glow",
    "SOUND step stock:sound/pickup-coins.wav",
    "USE stock:cast/./cast.legend",
    "TILE % door",
  ];
  for (const [i, line] of lines.entries()) {
    await page.fill("#trial", line);
    await shows(
      page,
      "#trial-result",
      i < 4 ? `It passesUse replaces line ${7 + i}` : "It passesUse adds",
    );
    await page.click("#trial-use");
    await settled(page);
  }
  assert.equal(await textOf(page), `${HEADER}${lines.join("\n")}\n${map}`);
  await shows(page, "#summary", "The scene is valid");
});

pageTest("a misspelt element is faulty, and its value mends its line", async (page) => {
  const values = HEADER.trim()
    .split("\n")
    .map((line) => line.split(" ")[1]);
  const starts = ["NO", "so ", "WEST ", "ea", "F", "C: "];
  await setText(page, `${starts.map((start, i) => start + values[i]).join("\n")}\n${ROOM}`);
  assert.deepEqual(
    await page.locator("#elements small").allTextContents(),
    Array(6).fill("faulty"),
  );
  for (const [i, input] of (await page.locator("#elements input:not([type])").all()).entries()) {
    assert.equal(await input.inputValue(), values[i]);
    await input.fill(values[i].slice(0, -2));
    await input.pressSequentially(values[i].slice(-2));
  }
  assert.equal(await textOf(page), HEADER + ROOM);
});

pageTest("Enter ends a line and nothing more, and a paste says what it changed", async (page) => {
  await setText(page, "x");
  await page.keyboard.press("Backspace");
  const lines = [
    "NO ./textures/north.xpm",
    "SO south.xpm ",
    "TILE x wall",
    "TILE y door secret",
    "  111",
    "1N1",
  ];
  for (const line of lines) {
    await page.keyboard.type(line.slice(0, -3));
    if (line === lines[0]) await shows(page, ".cm-completionLabel", "north.xpm");
    await page.keyboard.type(line.slice(-3));
    await page.waitForSelector(".cm-tooltip-autocomplete", { state: "detached" });
    await page.keyboard.press("Enter");
  }
  assert.equal(await textOf(page), `${lines.join("\n")}\n`);

  for (const [end, name] of [
    ["\r\n", "(CRLF)"],
    ["\r", "(CR)"],
  ]) {
    await page.keyboard.press("Control+a");
    await paste(page, `${HEADER}${ROOM}`.replaceAll("\n", end));
    await shows(page, "#messages p", name);
    assert.equal(await textOf(page), HEADER + ROOM);
  }
  await shows(page, "#messages", "a warning under subject, and an error under strict and flood");

  // A file keeps them, and its findings are still in the right place.
  await openFiles(page, {
    "a.cub": `${HEADER.replace("220,", "300,")}${ROOM}`.replaceAll("\n", "\r"),
  });
  assert.deepEqual(await page.locator(".cm-lintRange-error").allTextContents(), ["300"]);
});

pageTest("a scene's words are never markup", async (page) => {
  const markup = "<img src=x id=planted>";
  await openFiles(page, {
    [`${markup}.cub`]: `${HEADER.replace("north", markup).replace("220", markup)}${ROOM}`,
  });
  await page.fill("#trial", `NO ${markup}.xpm`);
  await page.hover(".cm-lintRange-info");
  for (const part of [
    ".cm-tooltip",
    "#absent",
    "#findings",
    "#elements",
    "#scenes",
    "#trial-result",
  ]) {
    await shows(page, part, markup);
  }
  await settled(page);
  assert.equal(await page.locator("#planted").count(), 0);
});
