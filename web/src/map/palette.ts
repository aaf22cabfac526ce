// The row of tiles above the map. Where a scene has many, it holds the basic ones and those used
// most or last, and the tile browser has the rest.
import { byId, element } from "../dom.ts";
import type { Tile } from "../engine/results.ts";
import type { Brush } from "./brush.ts";
import type { Grid } from "./grid.ts";
import { TileBrowser, tileImage } from "./tile-browser.ts";
import { WALL, describeTile, groupOf, idOf, sortTiles } from "./tile-groups.ts";
import { TileIcons } from "./tile-icons.ts";

/** With no more tiles than this, the row has them all. */
const MAX_TILES = 14;
const MAX_RECENT = 7;
const MAX_COUNTED_ROWS = 200;

function mostUsed(tiles: Tile[], grid: Grid): string[] {
  const counts = new Map<string, number>();
  for (const { columns } of grid.rows.slice(0, MAX_COUNTED_ROWS)) {
    for (const character of columns) counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  const countOf = (character: string) => counts.get(character) ?? 0;
  return tiles
    .map(({ character }) => character)
    .filter(countOf)
    .sort((a, b) => countOf(b) - countOf(a));
}

export class Palette {
  private readonly row = byId("palette", HTMLElement);
  private readonly browser = new TileBrowser((tile) => this.choose(tile));
  private icons = new TileIcons([]);
  /** The latest first. */
  private recent: string[] = [];

  constructor(private readonly brush: Brush) {}

  /** Call this when another scene opens. */
  reset(): void {
    this.recent = [];
    this.browser.close();
  }

  show(icons: TileIcons, grid: Grid): void {
    this.icons = icons;
    if (!icons.tile(this.brush.character)) this.brush.character = WALL;
    const others = icons.tiles.filter((tile) => !this.isPinned(tile));
    const kept = this.recent.filter((character) => icons.tile(character));
    this.recent = [...new Set(kept.concat(mostUsed(others, grid)))].slice(0, MAX_RECENT);
    this.update();
  }

  private choose(tile: Tile): void {
    this.brush.character = tile.character;
    if (!this.isPinned(tile)) {
      this.recent = [...new Set([tile.character, ...this.recent])].slice(0, MAX_RECENT);
    }
    this.update();
    this.row.querySelector<HTMLElement>(":checked")?.focus();
  }

  private isPinned(tile: Tile): boolean {
    return this.icons.tiles.length <= MAX_TILES || ["basic", "player"].includes(groupOf(tile));
  }

  private tiles(): Tile[] {
    const all = sortTiles(this.icons.tiles);
    const pinned = all.filter((tile) => this.isPinned(tile));
    const isChosen = (tile: Tile) => tile.character === this.brush.character;
    const recent = this.recent.flatMap((character) => this.icons.tile(character) ?? []);
    const players = pinned.filter((tile) => groupOf(tile) === "player");
    const first = pinned.filter((tile) => !players.includes(tile));
    return [...new Set([...first, ...recent, ...players, ...all.filter(isChosen)])];
  }

  private update(): void {
    const hadFocus = this.row.contains(document.activeElement);
    this.row.replaceChildren(...this.tiles().map((tile) => this.choice(tile)));
    if (hadFocus) this.row.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
    this.browser.setTiles(this.icons, () => this.brush.character);
  }

  private choice(tile: Tile): HTMLElement {
    const radio = element("input", {
      type: "radio",
      name: "tile",
      checked: tile.character === this.brush.character,
      onchange: () => (this.brush.character = tile.character),
    });
    radio.setAttribute("aria-label", idOf(tile));
    return element("label", { title: describeTile(tile) }, radio, tileImage(tile, this.icons));
  }
}
