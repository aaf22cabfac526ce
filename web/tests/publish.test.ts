// Publish: the zip is unzipped, served by a strict static host, and played.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { PHONE, openFiles, opened, settled } from "./browser.ts";
import { chooseFolder, tap } from "./gestures.ts";
import { HEADER, ROOM, assertNativeFrame, fullPageTest, pageTest, shows } from "./harness.ts";
import { chooseInMenu, menuShows, startNewGame } from "./menus.ts";
import { bundle, bundled, folderOf } from "./native.ts";
import { published, withHost, type Site } from "./published.ts";

const markWhenSoundStarts = () => {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    document.body.toggleAttribute("sounded", true);
    start.call(this);
  };
};

pageTest("a published game holds only its own files, and plays through an exit", async (page) => {
  const title = `</title><img src=x> é & $& __MANIFEST__ <!--`;
  const odd = "art/[#1?%20+].xpm";
  const walls = (path: string) => HEADER.replace(/\.\/textures\/\w+\.xpm/g, path);
  const folder = folderOf({
    "a.cub": `TITLE ${title}\n${walls(odd)}TILE X exit next=levels/b.cub\n111\n1X1\n1N1\n111`,
    // The player cannot move in it, so its frame is the same however long the key is held.
    "levels/b.cub": `${walls("stock:citadel/wall_ivy.png")}MUSIC stock:sound/hum-fire.wav\n111\n1N1\n111`,
    [odd]: bundled("textures/east.xpm"),
    "art/unused.xpm": bundled("textures/west.xpm"),
    "other.cub": HEADER + ROOM,
  });
  await chooseFolder(page, folder);
  await page.click("#overview [data-path='a.cub'] button");
  await opened(page, "a.cub");
  const { site, manifest, paths } = await published(page);
  const stock = [".stock/citadel/wall_ivy.png", ".stock/sound/hum-fire.wav"];
  assert.deepEqual(paths, [...stock, "a.cub", odd, "levels/b.cub"]);
  const resources = [manifest.engine, ...manifest.files.map(([, resource]) => resource)];
  const urls = resources.map(({ url }) => url);
  assert.deepEqual(Object.keys(site), ["index.html", "licences.txt", ...urls]);
  for (const url of urls) assert.match(url, /^data\/[\w-]+\.bin$/);
  const urlOf = (path: string) => manifest.files.find(([[each]]) => each === path)?.[1].url ?? "";
  const [music, wall] = [urlOf(stock[1]), urlOf(odd)];
  assert.deepEqual(gunzipSync(site[music]), bundled("sound/hum-fire.wav"));
  assert.match(Buffer.from(site["licences.txt"]).toString(), /cub3D authors[^]*Barrett[^]*Felker/);
  assert.doesNotMatch(Buffer.from(site["index.html"]).toString(), /cm-editor|cub3D-playground/);

  const requested: string[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const play = async (url: string) => {
    await page.goto(url);
    await shows(page, "#loading-status", /Loading… [1-9]\d?%/);
    release();
    await settled(page);
    assert.equal(await page.title(), title);
    await menuShows(page, `${title}: New game`);
    const firstView = ["index.html", manifest.engine.url, urlOf("a.cub"), wall];
    assert.deepEqual(requested.sort(), firstView.sort());
    const { width, height } = page.viewportSize() ?? {};
    assert.deepEqual(await page.locator("#view-panel").boundingBox(), {
      x: 0,
      y: 0,
      width,
      height,
    });

    await page.evaluate(markWhenSoundStarts);
    await startNewGame(page);
    await page.keyboard.down("w");
    await page.waitForSelector("body[sounded]");
    await page.keyboard.up("w");
    await page.keyboard.press("p");
    await menuShows(page, "Paused: Resume");
    await page.click("#restart");
    await settled(page);
    await assertNativeFrame(page, folder, "levels/b.cub");
  };
  await withHost(site, play, (name) => name && requested.push(name) && name === wall && released);

  const fails = (broken: Site, message: RegExp) =>
    withHost(broken, async (url) => {
      await page.goto(url);
      await shows(page, "#loading-status", message);
    });
  await fails({ ...site, [wall]: site[wall].subarray(0, 99) }, /arrived damaged/);
  await fails({ "index.html": site["index.html"] }, /lacks data\/.*404/);
  await page.goto(pathToFileURL(join(folderOf(site), "index.html")).href);
  await shows(page, "#loading-status", /opened from a disk.*static host/);
});

pageTest(
  "a faulty scene is published as it is guessed, after a warning, and plays on a phone",
  async (page) => {
    await openFiles(page, { "empty.cub": HEADER });
    await tap(page, "#publish");
    await shows(page, "#export-dialog[open]", /no game to publish.*empty.cub:/s);
    assert(await page.isHidden("#export-confirm"));
    await tap(page, "#export-dialog >> text=Close");

    const files = {
      "a.cub": `${HEADER.replaceAll("./textures", "art")}DOOR door.xpm\n1111\n1Dk1\n1N01\n1111`,
      "door.xpm": bundled("textures/west.xpm"),
    };
    await openFiles(page, files);
    await tap(page, "#publish");
    await shows(page, "#export-dialog[open]", /2 errors.*'k'.*Missing: 4 files.*art\/east.xpm/s);
    const { site, paths } = await published(page, "#export-confirm");
    assert.deepEqual(paths, ["a.cub", "door.xpm"]);
    await withHost(site, async (url) => {
      await page.goto(url);
      await settled(page);
      assert(await page.isVisible("#poster h1"));
      await assertNativeFrame(page, folderOf(files), "a.cub", "--guess");
      await tap(page, "#play");
      await page.waitForSelector("#stick");
    });
  },
  PHONE,
);

fullPageTest("the campaign is published with both episodes, and each starts", async (page) => {
  await page.click("text=Campaign");
  await opened(page, "campaign/1-gate.cub");
  const { site, paths } = await published(page);
  const levels = bundle().filter(([path]) => /^(campaign|aerie)\/.*\.cub$/.test(path));
  assert.equal(paths.filter((path) => path.endsWith(".cub")).length, levels.length);
  await withHost(site, async (url) => {
    await page.goto(url);
    await settled(page);
    for (const episode of ["The Aerie", "The Citadel"]) {
      await startNewGame(page, { episode, hasOpening: true });
      await page.keyboard.press("Escape");
      await chooseInMenu(page, "Title");
    }
    await chooseInMenu(page, "Load");
    await menuShows(page, "Episode 1, Level 1");
    assert.equal(await page.textContent("#messages"), "");
  });
});
