// What stands for a tile that does something, where its image is too small to make out.
// Each kind has its own shape as well as its own colour.

export interface MapSymbol {
  color: string;
  /** An SVG path in a square from -1 to 1. */
  shape: string;
  /** Its least width, in CSS pixels. */
  minSize: number;
}

export const INK = "#0e0c16";
export const PLAYER_SYMBOL = { color: "#6ee7c8", shape: "M0-1.1.85.9 0 .45-.85.9z", minSize: 13 };

/** A later one is drawn over an earlier one. */
export const SYMBOLS: Record<string, MapSymbol> = {
  guessed: { color: "#d9b8ff", shape: "M-.8 0a.8.8 0 1 0 1.6 0a.8.8 0 1 0-1.6 0", minSize: 6 },
  harmful: { color: "#ff8a3d", shape: "M0-1 .62.1A.7.7 0 1 1-.62.1z", minSize: 7 },
  mirror: { color: "#e4fbff", shape: "M-.2-.9h1.1L.2.9H-.9z", minSize: 7 },
  window: {
    color: "#9fe8ff",
    shape: "M-.9-.9h.7v.7h-.7zM.2-.9h.7v.7H.2zM-.9.2h.7v.7h-.7zM.2.2h.7v.7H.2z",
    minSize: 8,
  },
  lift: { color: "#ffc46b", shape: "M0-1.05.85-.2h-1.7zM0 1.05.85.2h-1.7z", minSize: 9 },
  teleporter: {
    color: "#ff8af0",
    shape: "M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0M-.4 0a.4.4 0 1 1 .8 0a.4.4 0 1 1-.8 0",
    minSize: 9,
  },
  portal: {
    color: "#b48cff",
    shape: "M-.85.95V-.1a.85.85 0 0 1 1.7 0V.95H.35V-.1a.35.35 0 0 0-.7 0V.95z",
    minSize: 9,
  },
  switch: { color: "#ffa3c0", shape: "M-.9.95V.35h.65L.35-1l.55.25L.4.35h.5v.6z", minSize: 9 },
  door: { color: "#4db2ff", shape: "M-.8-.8h1.6v1.6h-1.6z", minSize: 7 },
  item: { color: "#ffe14d", shape: "M0-1 .85 0 0 1-.85 0z", minSize: 8 },
  enemy: { color: "#ff6b6b", shape: "M0 .95-1-.8h2z", minSize: 7 },
  exit: {
    color: "#7dff5c",
    shape: "M0-1.2.35-.42 1.2-.33.56.24.74 1.08 0 .65-.74 1.08-.56.24-1.2-.33-.35-.42z",
    minSize: 12,
  },
};

const paths = new Map<MapSymbol, Path2D>();

export function drawSymbol(
  context: CanvasRenderingContext2D,
  symbol: MapSymbol,
  { x, y }: { x: number; y: number },
  size: number,
  degrees = 0,
): void {
  const path = paths.get(symbol) ?? new Path2D(symbol.shape);
  paths.set(symbol, path);
  context.save();
  context.translate(x, y);
  context.rotate((degrees * Math.PI) / 180);
  context.scale(size / 2, size / 2);
  context.lineJoin = "round";
  context.lineWidth = Math.max(0.3, 4 / size);
  context.strokeStyle = INK;
  context.stroke(path);
  context.fillStyle = symbol.color;
  context.fill(path);
  context.restore();
}
