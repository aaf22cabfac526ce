// Every tile of the scene, by group and with a search. It opens over the map.
import { byId, contextOf, element } from "../dom.ts";
import { isPlayer, type Tile } from "../engine/results.ts";
import { PLAYER_SYMBOL, SYMBOLS, drawSymbol } from "./symbols.ts";
import { GROUPS, describeTile, groupOf, nameOf, searchTiles, sortTiles } from "./tile-groups.ts";
import { TileIcons } from "./tile-icons.ts";

/** A tile's icon, with its character in the corner. */
export function tileImage({ character }: Tile, icons: TileIcons): HTMLElement {
  const icon = icons.of(character);
  const image = element("canvas", { width: icon.width, height: icon.height });
  contextOf(image).drawImage(icon, 0, 0);
  const letter = isPlayer(character) || icons.isLettered(character) ? "" : character.trim();
  return element("span", { className: "tile" }, image, element("kbd", {}, letter));
}

/** A heading shows its group's symbol, and so is the key to a small map. */
function headingOf(group: string, title: string): HTMLElement {
  const symbol = group === "player" ? PLAYER_SYMBOL : SYMBOLS[group];
  const image = element("canvas", { width: 32, height: 32, hidden: !symbol });
  if (symbol) drawSymbol(contextOf(image), symbol, { x: 16, y: 16 }, 23);
  return element("h3", {}, image, title);
}

/** The button that an arrow leads to. Up and down keep to a column. */
function neighbour(buttons: HTMLElement[], from: HTMLElement, key: string) {
  const at = buttons.indexOf(from);
  if (key === "ArrowLeft" || key === "ArrowRight")
    return buttons[at + (key === "ArrowLeft" ? -1 : 1)];
  const ahead = key === "ArrowUp" ? buttons.slice(0, at).reverse() : buttons.slice(at + 1);
  const top = ahead.find((button) => button.offsetTop !== from.offsetTop)?.offsetTop;
  const gap = (button: HTMLElement) => Math.abs(button.offsetLeft - from.offsetLeft);
  return ahead.filter((button) => button.offsetTop === top).sort((a, b) => gap(a) - gap(b))[0];
}

export class TileBrowser {
  private readonly sheet = byId("tile-browser", HTMLElement);
  private readonly opener = byId("all-tiles", HTMLButtonElement);
  private readonly search = byId("tile-search", HTMLInputElement);
  private readonly list = byId("tile-list", HTMLElement);
  private icons = new TileIcons([]);
  private chosen = () => "";

  constructor(private readonly onChoose: (tile: Tile) => void) {
    this.opener.onclick = () => this.open();
    byId("close-tiles", HTMLButtonElement).onclick = () => this.leave();
    this.search.oninput = () => this.update();
    this.sheet.onkeydown = (event) => {
      if (this.obey(event)) event.preventDefault();
    };
  }

  setTiles(icons: TileIcons, chosen: () => string): void {
    this.icons = icons;
    this.chosen = chosen;
    if (!this.sheet.hidden && !this.list.contains(document.activeElement)) this.update();
  }

  close(): void {
    this.setOpen(false);
  }

  private setOpen(isOpen: boolean): void {
    this.sheet.hidden = !isOpen;
    this.opener.setAttribute("aria-expanded", String(isOpen));
    // What the sheet covers must not take the focus.
    for (const each of this.sheet.parentElement?.children ?? []) {
      each.toggleAttribute("inert", isOpen && each !== this.sheet);
    }
  }

  private open(): void {
    this.search.value = "";
    this.setOpen(true);
    this.update();
    // A phone's keyboard would cover the tiles.
    const hasKeyboard = matchMedia("(pointer: fine)").matches;
    (hasKeyboard ? this.search : this.sheet).focus();
  }

  private leave(): void {
    this.close();
    this.opener.focus();
  }

  private update(): void {
    const query = this.search.value.trim();
    const found = searchTiles(sortTiles(this.icons.tiles), query);
    const groups = Object.entries(GROUPS).flatMap(([group, title]) => {
      const buttons = found.filter((tile) => groupOf(tile) === group).map((t) => this.button(t));
      return buttons.length > 0 ? [headingOf(group, title), element("div", {}, ...buttons)] : [];
    });
    if (groups.length === 0) groups.push(element("p", {}, `No tile matches “${query}”.`));
    this.list.replaceChildren(...groups);
    this.list.scrollTop = 0;
    this.list.querySelector("button")?.removeAttribute("tabindex");
  }

  private button(tile: Tile): HTMLElement {
    const onclick = () => {
      this.close();
      this.onChoose(tile);
    };
    const button = element(
      "button",
      { title: describeTile(tile), value: tile.character, tabIndex: -1, onclick },
      tileImage(tile, this.icons),
      element("span", {}, nameOf(tile)),
    );
    button.setAttribute("aria-label", describeTile(tile));
    button.setAttribute("aria-current", String(tile.character === this.chosen()));
    return button;
  }

  /** False if the key means nothing here. */
  private obey({ key, target }: KeyboardEvent): boolean {
    const buttons = [...this.list.querySelectorAll("button")];
    const focused = buttons.find((button) => button === target);
    const isSearching = target === this.search;
    if (key === "Escape") this.leave();
    else if (isSearching && key === "ArrowDown") buttons[0]?.focus();
    else if (isSearching && key === "Enter") {
      (buttons.find(({ value }) => value === this.search.value.trim()) ?? buttons[0])?.click();
    } else if (focused && key.startsWith("Arrow")) {
      (neighbour(buttons, focused, key) ?? (key === "ArrowUp" ? this.search : focused)).focus();
    } else return false;
    return true;
  }
}
