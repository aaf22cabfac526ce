// The choice of what to paint: tiles or a layer. For a layer, its heights take the tiles' place.
import { byId, contextOf, element } from "../dom.ts";
import type { LayerName } from "../engine/results.ts";
import type { Brush } from "./brush.ts";
import type { MapCanvas } from "./canvas.ts";
import { drawHeight } from "./draw-heights.ts";
import { DEFAULT_HEIGHT, HEIGHTS, Layer, heightOf } from "./layers.ts";
import type { SceneMap } from "./scene-map.ts";

const SIDE = 32;

export class HeightPalette {
  private readonly chooser = byId("layer", HTMLSelectElement);
  private readonly row = byId("heights", HTMLElement);
  /** Of the heights in the row. */
  private step = 0;

  constructor(
    private readonly brush: Brush,
    private readonly mapCanvas: MapCanvas,
    private readonly map: SceneMap,
  ) {
    this.chooser.onchange = () => this.choose(this.chooser.value);
    map.changed.listen(() => this.update());
  }

  /** A layer's name, or nothing for the tiles. */
  choose(name: string): void {
    this.chooser.value = name;
    this.brush.cancel();
    this.mapCanvas.layer = (name as LayerName) || undefined;
    this.row.hidden = !name;
    for (const id of ["palette", "all-tiles"]) byId(id, HTMLElement).hidden = name !== "";
    this.update();
    this.mapCanvas.redraw();
  }

  private update(): void {
    const { layer } = this.mapCanvas;
    const step = layer && new Layer(this.map.grid, layer).step;
    if (!step || step === this.step) return;
    this.step = step;
    this.row.replaceChildren(...[DEFAULT_HEIGHT, ...HEIGHTS].map((each) => this.choice(each)));
  }

  private choice(character: string): HTMLElement {
    const title = `height ${heightOf(character, this.step) ?? "by default"}`;
    const radio = element("input", {
      type: "radio",
      name: "height",
      checked: character === this.brush.height,
      onchange: () => (this.brush.height = character),
    });
    radio.setAttribute("aria-label", title);
    const image = element("canvas", { width: 2 * SIDE, height: 2 * SIDE });
    contextOf(image).scale(2, 2);
    drawHeight(contextOf(image), [0, 0, SIDE, SIDE], character, this.step);
    return element("label", { title }, radio, element("span", { className: "tile" }, image));
  }
}
