// Keeps the map on the workspace's scene, and the check's findings and the view's player on it.
import type { LiveCheck, Outlined } from "../check/live-check.ts";
import { nameOf } from "../engine/file-system.ts";
import type { ViewCone } from "../engine/results.ts";
import { isLegend } from "../project/file-names.ts";
import type { ProjectFile, Workspace } from "../project/workspace.ts";
import { Signal } from "../signal.ts";
import type { View } from "../view/view.ts";
import type { Point } from "./camera.ts";
import type { MapCanvas } from "./canvas.ts";
import { GameCoordinates } from "./game-coordinates.ts";
import { NO_MAP } from "./grid.ts";
import { layersOf } from "./layers.ts";
import type { SceneMap } from "./scene-map.ts";
import { TileIcons } from "./tile-icons.ts";

/** A map that was fitted is fitted again once typing has taken it this many cells out of sight. */
const MAX_OVERFLOW = 3;

/** From x, y, x, y and so on. */
const pointsOf = (pairs: number[]): Point[] =>
  Array.from({ length: pairs.length / 2 }, (_, i) => ({
    x: pairs[2 * i] ?? 0,
    y: pairs[2 * i + 1] ?? 0,
  }));

export class MapFollower {
  /** With the reason why the map cannot be painted, or with nothing when it can again. */
  readonly stateChanged = new Signal<[reason: string]>();
  readonly sceneChanged = new Signal();
  readonly tilesChanged = new Signal();
  private scene: ProjectFile | undefined;
  /** Whether the editor holds a file that the user has left for another. */
  private isLeaving = false;
  private game: GameCoordinates | undefined;
  /** Where the player was last seen, in the game's cells. */
  private eye: Point | undefined;

  constructor(
    private readonly map: SceneMap,
    private readonly mapCanvas: MapCanvas,
    private readonly workspace: Workspace,
    check: LiveCheck,
    private readonly view: View,
  ) {
    workspace.opening.listen(() => {
      this.isLeaving = true;
      this.lock("Loading…");
    });
    workspace.failedToOpen.listen(({ path }) => {
      this.isLeaving = false;
      this.clear();
      this.lock(`${nameOf(path)} could not be opened.`);
    });
    workspace.opened.listen(() => {
      const { project, path } = workspace.scene;
      if (this.scene?.project !== project || this.scene.path !== path) this.clear();
      this.scene = workspace.scene;
      this.isLeaving = false;
      this.lock("Loading…");
    });
    check.failed.listen(() => {
      if (!this.isLeaving) this.lock("Read-only until the scene can be checked.");
    });
    check.outlined.listen((outlined) => {
      if (!this.isLeaving) this.showOutline(outlined);
    });
    view.moved.listen((viewCone) => this.showPlayer(viewCone));
  }

  private lock(reason: string): void {
    this.map.lock();
    this.stateChanged.emit(reason);
  }

  private clear(): void {
    this.scene = this.game = this.eye = undefined;
    this.mapCanvas.leaks = this.mapCanvas.findings = [];
    this.mapCanvas.player = null;
    this.map.clear();
    this.sceneChanged.emit();
  }

  private showOutline(outlined: Outlined): void {
    const { map, mapCanvas } = this;
    const { scene, report, outline } = outlined;
    const isEdit = this.readMap(outlined);
    const { grid } = map;
    this.scene = scene;
    const hasOutgrown =
      mapCanvas.camera.isFitting && mapCanvas.camera.overflow(grid) > MAX_OVERFLOW;
    if (!this.game || !isEdit || hasOutgrown) mapCanvas.fit();
    mapCanvas.icons = new TileIcons(outline?.tiles ?? mapCanvas.icons.tiles);
    mapCanvas.leaks = (outline?.leaks ?? []).map((path) =>
      pointsOf(path).flatMap(({ x, y }) => grid.cellInOutline(x, y) ?? []),
    );
    const parts = [grid, ...layersOf(grid)];
    mapCanvas.findings = report.findings.flatMap(({ file, line, column, severity }) => {
      const cell =
        file === scene.path && parts.flatMap((part) => part.cellInText(line, column) ?? [])[0];
      return cell ? [{ cell, isError: severity === "error" }] : [];
    });
    this.keepPlayer(new GameCoordinates(grid, outlined), isEdit);
    this.tilesChanged.emit();
  }

  /** Returns false if the map is no edit of the one before. */
  private readMap({ scene, outline }: Outlined): boolean {
    const { map, workspace } = this;
    if (isLegend(workspace.file.path)) {
      const bytes = scene.project.fileSystem.files.get(scene.path)?.bytes;
      const name = nameOf(scene.path);
      this.lock(`Read-only while a legend is edited.${name && ` Open ${name} to paint.`}`);
      return map.show(new TextDecoder().decode(bytes), outline ?? NO_MAP);
    }
    // An empty text has no outline either, but a map may be painted into it.
    if (!outline && workspace.editor.state.doc.toString().trim() !== "") {
      this.lock("There is no map to show. The findings say why.");
      return map.show("", NO_MAP);
    }
    const isEdit = map.follow(outline ?? NO_MAP);
    this.stateChanged.emit("");
    return isEdit;
  }

  /** This comes before the view hears of the outline, and loads the scene again. */
  private keepPlayer(game: GameCoordinates, isEdit: boolean): void {
    // Without a map the view keeps its last game, and so its last coordinates.
    if (this.game && this.map.grid.height === 0) return;
    if (this.game && this.eye && isEdit) {
      const { x, y } = game.shiftFrom(this.game, this.eye);
      this.view.shiftPlayer(x, y);
      this.eye = { x: this.eye.x + x, y: this.eye.y + y };
    }
    this.game = game;
  }

  private showPlayer(viewCone: ViewCone | null): void {
    const { game, mapCanvas } = this;
    mapCanvas.player = null;
    if (game && viewCone && !this.isLeaving) {
      this.eye = viewCone;
      // A ray ends on the edge between two rows, and belongs to the nearer.
      const rayEnds = pointsOf(viewCone.rays).map(({ x, y }) =>
        game.toCanvas({ x, y: y + Math.sign(viewCone.y - y) / 1000 }),
      );
      mapCanvas.player = { eye: game.toCanvas(viewCone), heading: viewCone.heading, rayEnds };
    }
    mapCanvas.redrawOverlay();
  }
}
