// Sorts tiles into the groups of the palette, and finds them by words.
import { isPlayer, type Tile } from "../engine/results.ts";
import { VOID } from "./columns.ts";

export const WALL = "1";
export const FLOOR = "0";
export const PLAYERS = ["N", "E", "S", "W"];
const DIRECTIONS = ["north", "east", "south", "west"];

/** Each group's heading, in the palette's order. */
export const GROUPS = {
  basic: "Basic",
  player: "Player",
  guessed: "Not declared",
  door: "Doors",
  switch: "Switches",
  portal: "Portals",
  window: "Windows",
  item: "Items",
  enemy: "Enemies",
  exit: "Exits",
  wall: "Walls",
  floor: "Floors",
  sprite: "Sprites",
};
export type Group = keyof typeof GROUPS;

const BASICS = [WALL, FLOOR, VOID];
const ORDER = Object.keys(GROUPS);

export function groupOf(tile: Tile): Group {
  if (BASICS.includes(tile.character)) return "basic";
  if (isPlayer(tile.character)) return "player";
  return tile.isGuessed ? "guessed" : (tile.kind as Group);
}

export function sortTiles(tiles: Tile[]): Tile[] {
  const rankOf = (tile: Tile) =>
    10 * ORDER.indexOf(groupOf(tile)) + [...BASICS, ...PLAYERS].indexOf(tile.character);
  return [...tiles].sort((a, b) => rankOf(a) - rankOf(b));
}

/** Such as "door R". */
export const idOf = ({ character, kind }: Tile): string =>
  `${isPlayer(character) ? "player" : kind} ${character}`.trim();

/** Such as "red door". */
export function nameOf(tile: Tile): string {
  if (isPlayer(tile.character)) return `facing ${DIRECTIONS[PLAYERS.indexOf(tile.character)]}`;
  if (tile.kind === "void") return "eraser";
  if (tile.isGuessed) return `guessed ${tile.kind}`;
  if (tile.feature && tile.label === tile.kind) return tile.feature;
  // Files such as item_coins.png repeat the kind.
  return tile.label.startsWith(`${tile.kind} `)
    ? tile.label.slice(tile.kind.length + 1)
    : tile.label;
}

/** Such as "door R (red door)". */
export const describeTile = (tile: Tile): string =>
  nameOf(tile) === tile.kind ? idOf(tile) : `${idOf(tile)} (${nameOf(tile)})`;

/** Such as "sends gate". */
export const describeLinks = (tile: Tile): string[] =>
  (["sends", "receives", "pair"] as const).flatMap((end) =>
    tile[end] ? `${end} ${tile[end]}` : [],
  );

/** The tiles that match every word. A word of one character finds that character's tile. */
export function searchTiles(tiles: Tile[], query: string): Tile[] {
  const words = query.split(" ").filter(Boolean);
  return tiles.filter((tile) => {
    const legend = tile.file?.match(/([^/]*)\.legend$/i)?.[1] ?? "";
    const facts = [describeTile(tile), GROUPS[groupOf(tile)], legend, tile.feature];
    const text = [...facts, ...describeLinks(tile)].join(" ").toLowerCase();
    const isCharacter = (word: string) => word.toLowerCase() === tile.character.toLowerCase();
    // The last of several words may be the first letter of one that is still being typed.
    return words.every((word) =>
      word.length === 1 && words.length === 1
        ? isCharacter(word)
        : word === tile.character || text.includes(word.toLowerCase()),
    );
  });
}
