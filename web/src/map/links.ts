// The lines that join the two ends of each pair, and a channel's senders to its receivers.
import type { Tile } from "../engine/results.ts";
import type { Camera, Point } from "./camera.ts";
import type { Cell, Grid } from "./grid.ts";
import { INK } from "./symbols.ts";

export interface Link {
  from: Point;
  to: Point;
  color: string;
  /** A channel has a direction, and a pair has none. */
  isChannel: boolean;
}

/** With more lines than this, a channel's all meet at one point. */
const MAX_DIRECT_LINES = 24;
const GOLDEN_ANGLE = 137;

const centerOf = ({ x, y }: Cell): Point => ({ x: x + 0.5, y: y + 0.5 });

function meanOf(points: Point[]): Point {
  const mean = (axis: "x" | "y") => points.reduce((sum, p) => sum + p[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** One point for each group of cells that share sides, such as a lift or a wide gate. */
function groupsOf(cells: Cell[]): Point[] {
  const left = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const take = ({ x, y }: Cell) => left.delete(`${x},${y}`);
  return cells.flatMap((start) => {
    if (!take(start)) return [];
    const group = [start];
    for (const { x, y } of group) {
      const beside = [-1, 1].flatMap((by) => [
        { x: x + by, y },
        { x, y: y + by },
      ]);
      group.push(...beside.filter(take));
    }
    // The mean of a ring is outside it, so the line ends on the nearest cell.
    const mean = meanOf(group);
    const distance = ({ x, y }: Cell) => Math.hypot(x - mean.x, y - mean.y);
    return centerOf(group.reduce((a, b) => (distance(b) < distance(a) ? b : a)));
  });
}

function joinAll(senders: Point[], receivers: Point[]): [Point, Point][] {
  if (senders.length * receivers.length <= MAX_DIRECT_LINES) {
    return senders.flatMap((from) => receivers.map((to): [Point, Point] => [from, to]));
  }
  const hub = meanOf(senders.concat(receivers));
  return senders
    .map((from): [Point, Point] => [from, hub])
    .concat(receivers.map((to) => [hub, to]));
}

/** A name that is a colour gives that colour, and any other gets a hue of its own. */
const colorOf = (name: string, index: number) =>
  CSS.supports("color", name)
    ? `color-mix(in srgb, ${name} 65%, white)`
    : `hsl(${45 + GOLDEN_ANGLE * index} 100% 68%)`;

export function findLinks(grid: Grid, tiles: Tile[]): Link[] {
  const cellsOf = (has: (tile: Tile) => boolean) =>
    grid.find(tiles.filter(has).map(({ character }) => character));
  const channels = [...new Set(tiles.flatMap(({ sends }) => sends ?? []))];
  const pairs = new Map(
    tiles.flatMap((t) => (t.pair ? [[`${t.kind} ${t.pair}`, t] as const] : [])),
  );
  const ofChannels = channels.flatMap((name, i) => {
    const senders = groupsOf(cellsOf(({ sends }) => sends === name));
    const receivers = groupsOf(cellsOf(({ receives }) => receives === name));
    const color = colorOf(name, i);
    return joinAll(senders, receivers).map(([from, to]) => ({ from, to, color, isChannel: true }));
  });
  const ofPairs = [...pairs.values()].flatMap(({ kind, pair = "" }, i) => {
    const [from, to, third] = cellsOf((t) => t.kind === kind && t.pair === pair).map(centerOf);
    const color = colorOf(pair, channels.length + i);
    // Any other number of cells is no pair, and has a finding.
    return from && to && !third ? [{ from, to, color, isChannel: false }] : [];
  });
  return ofChannels.concat(ofPairs);
}

/** A pair's line is solid, with a dot at each end. A channel's is dashed, and ends in an arrow. */
export function drawLink(context: CanvasRenderingContext2D, camera: Camera, link: Link): void {
  const from = camera.pointOf(link.from.x, link.from.y);
  const to = camera.pointOf(link.to.x, link.to.y);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const size = Math.min(Math.max(camera.scale / 10, 2), 4);
  const ends = new Path2D();
  ends.arc(0, 0, size, 0, 2 * Math.PI);
  ends.moveTo(length + size, 0);
  if (link.isChannel) {
    for (const side of [-1.5, 1.5]) ends.lineTo(length - 2 * size, side * size);
    ends.closePath();
  } else ends.arc(length, 0, size, 0, 2 * Math.PI);
  const line = new Path2D(`M0 0H${length}`);
  context.save();
  context.translate(from.x, from.y);
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  context.strokeStyle = `${INK}b0`;
  context.lineWidth = size / 2 + 2;
  context.stroke(ends);
  context.setLineDash(link.isChannel ? [2 * size, 1.5 * size] : []);
  context.stroke(line);
  context.strokeStyle = context.fillStyle = link.color;
  context.lineWidth = size / 2;
  context.stroke(line);
  context.fill(ends);
  context.restore();
}
