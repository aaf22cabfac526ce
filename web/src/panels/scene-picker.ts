// Buttons for a few example scenes, and a list of all the scenes.
import { byId, element } from "../dom.ts";
import type { Project } from "../project/project.ts";
import { asStockPath } from "../project/stock.ts";
import type { ProjectStore } from "../project/store.ts";
import type { Workspace } from "../project/workspace.ts";
import { showError } from "./toasts.ts";

export class ScenePicker {
  private readonly list = byId("scenes", HTMLSelectElement);
  private readonly examples = [...document.querySelectorAll<HTMLElement>("[data-scene]")];

  private readonly store: ProjectStore;

  constructor(private readonly workspace: Workspace) {
    this.store = workspace.store;
    workspace.opened.listen(({ project, path }) => this.show(project, path));
    for (const button of this.examples) {
      button.onclick = () => this.open(this.store.home, button.dataset.scene ?? "");
    }
  }

  private open(project: Project, path: string): void {
    this.workspace.open(project, path).catch(showError);
  }

  private show(current: Project, currentPath: string): void {
    const choices: [Project, string][] = [];
    const groups = [...this.store.projects.values()].map((project) => {
      const options = project.scenes(project === current ? currentPath : undefined).map((path) => {
        choices.push([project, path]);
        return element(
          "option",
          { selected: project === current && path === currentPath },
          asStockPath(path),
        );
      });
      return element("optgroup", { label: project.name || "Playground" }, ...options);
    });
    this.list.replaceChildren(...groups);
    this.list.selectedIndex = choices.findIndex(([a, b]) => a === current && b === currentPath);
    this.list.onchange = () => {
      const choice = choices[this.list.selectedIndex];
      if (choice) this.open(...choice);
    };
    for (const button of this.examples) {
      const isOpen = current === this.store.home && button.dataset.scene === currentPath;
      button.ariaCurrent = String(isOpen);
    }
  }
}
