// Random edits, drops, removals, reloads and undos, checked against a model of what the user owns.
// SEED=N runs one seed. A failure lists the actions that led to it.
import assert from "node:assert/strict";
import { env } from "node:process";
import type { Page } from "playwright-core";
import { opened, settled, textOf } from "./browser.ts";
import { paste } from "./gestures.ts";
import { pageTest } from "./harness.ts";
import { bundled } from "./native.ts";
import {
  COLORS,
  answer,
  chooseListed,
  dropFiles,
  inFiles,
  ownListed,
  sceneWith,
  typeAtStart,
  undoEdit,
  wallColor,
  xpm,
  type Color,
} from "./projects.ts";

const SEEDS = env.SEED
  ? [Number(env.SEED)]
  : Array.from({ length: env.CUB3D_FULL ? 6 : 1 }, (_, i) => i + 1);
/** Each round does every action once, in a random order. */
const ROUNDS = env.CUB3D_FULL || env.SEED ? 5 : 2;

/** Every scene has this wall ahead. Where the user has dropped none, it is the page's own. */
const WALL = "north.xpm";
const CLASSIC = bundled("classic.cub").toString();

interface Scene {
  label: string;
  text: string;
  wall: Color | "other";
  backups: number;
  /** The texts that the editor has held since the page was loaded, the latest last. */
  edits: string[];
}

class Model {
  readonly example: Scene = {
    label: "classic.cub",
    text: CLASSIC,
    wall: "other",
    backups: 0,
    edits: [],
  };
  readonly own = new Set<Scene>();
  open = this.example;
  /** Each undoes one drop, removal or revert. */
  steps: (() => void)[] = [];

  add(name: string, text: string, wall: Scene["wall"]): Scene {
    this.open = { label: name, text, wall, backups: 0, edits: [] };
    this.list(this.open);
    return this.open;
  }

  list(scene: Scene): void {
    const isTaken = () => [...this.own].some(({ label }) => label === scene.label);
    const name = scene.label;
    for (let n = 2; isTaken(); n++) scene.label = `${name} (${n})`;
    this.own.add(scene);
  }

  listed(): string[] {
    const edited = this.example.text === CLASSIC ? [] : ["Examples that you edited: classic.cub"];
    return [...[...this.own].map(({ label }) => `Your scenes: ${label}`), ...edited].sort();
  }
}

/** Mulberry32. */
function randomFrom(seed: number): (limit: number) => number {
  return (limit) => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), seed | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) % limit;
  };
}

function actionsOn(page: Page, model: Model, random: (limit: number) => number) {
  const pick = <Item>(items: Item[]) => items[random(items.length)];
  const color = () => pick(Object.keys(COLORS) as Color[]);
  const newText = () => `# ${random(1e9)}\n${sceneWith(`./textures/${WALL}`)}`;
  const show = async (scene: Scene) => {
    model.open = scene;
    await chooseListed(page, scene.label);
  };
  const type = async () => {
    model.open.text = `\n${model.open.text}`;
    await typeAtStart(page, "\n");
  };
  return {
    type,
    choose: () => show(pick([model.example, ...model.own])),
    async undoEdit() {
      if (model.open.edits.length > 1) model.open.edits.pop();
      model.open.text = model.open.edits.at(-1) ?? "";
      await undoEdit(page);
    },
    async reload() {
      if (random(2)) await type();
      await page.reload();
      model.steps = [];
      for (const scene of [model.example, ...model.own]) scene.edits = [];
    },
    async dropScene() {
      const [name, wall] = [pick(["a.cub", "b.cub"]), color()];
      await dropFiles(page, { [name]: model.add(name, newText(), wall).text, [WALL]: xpm(wall) });
    },
    async pasteOverExample() {
      await show(model.example);
      record(model.example);
      model.add("pasted.cub", newText(), model.example.wall).edits = [...model.example.edits];
      await page.focus(".cm-content");
      await page.keyboard.press("Control+a");
      await paste(page, model.open.text);
    },
    async dropTexture() {
      const scene = model.open;
      const [before, after] = [scene.wall, color()];
      await dropFiles(page, { [WALL]: xpm(after) });
      if (before === after) return;
      const backups = before === "other" ? 0 : 1;
      Object.assign(scene, { wall: after, backups: scene.backups + backups });
      model.steps.push(() =>
        Object.assign(scene, { wall: before, backups: scene.backups - backups }),
      );
    },
    async removeOrRevert() {
      const scene = model.open;
      const { text, wall } = scene;
      if (model.own.delete(scene)) {
        await answer(page, "#remove", "Remove");
        await opened(page, "courtyard.cub");
        await show(model.example);
        model.steps.push(() => model.list((model.open = scene)));
      } else if (text !== CLASSIC || wall !== "other") {
        await answer(page, "#revert", "Revert");
        Object.assign(scene, { text: CLASSIC, wall: "other" });
        model.steps.push(() => {
          scene.wall = wall;
          if (text === CLASSIC) return;
          // What was typed since then must not be lost either.
          if (scene.text !== CLASSIC && scene.text !== text) scene.backups++;
          scene.text = text;
          model.open = scene;
        });
      }
    },
    async undoStep() {
      const undo = model.steps.pop();
      undo?.();
      if (undo) await inFiles(page, "Undo");
    },
  };
}

/** The editor takes a text that has changed as one more step. */
function record(scene: Scene): void {
  if (scene.edits.at(-1) !== scene.text) scene.edits.push(scene.text);
}

async function compare(page: Page, model: Model): Promise<void> {
  const { text, wall } = model.open;
  record(model.open);
  const seen = {
    text: await textOf(page),
    wall: await wallColor(page),
    listed: (await ownListed(page)).sort(),
  };
  assert.deepEqual(seen, { text, wall, listed: model.listed() });
}

async function compareAll(page: Page, model: Model): Promise<void> {
  await page.reload();
  await settled(page);
  for (const scene of [model.example, ...model.own]) {
    model.open = scene;
    await chooseListed(page, scene.label);
    await compare(page, model);
    await page.click("#files-open");
    assert.equal(await page.locator("#files-backups li").count(), scene.backups, scene.label);
    await page.keyboard.press("Escape");
  }
}

for (const seed of SEEDS) {
  pageTest(`the user's work follows its model, with seed ${seed}`, async (page) => {
    const [model, random, log] = [new Model(), randomFrom(seed), [] as string[]];
    const actions = Object.entries(actionsOn(page, model, random));
    await chooseListed(page, model.example.label);
    await compare(page, model);
    try {
      for (let round = 0; round < ROUNDS; round++) {
        for (const left = [...actions]; left.length > 0;) {
          const [[name, act]] = left.splice(random(left.length), 1);
          log.push(name);
          await act();
          await compare(page, model);
        }
      }
      await compareAll(page, model);
    } catch (cause) {
      throw new Error(`After ${log.join(", ")}: ${String(cause)}`, { cause });
    }
  });
}
