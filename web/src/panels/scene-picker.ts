// Buttons for a few example scenes, and a list of all the scenes and legends.
import { byId, element } from "../dom.ts";
import type { Project } from "../project/project.ts";
import { asStockPath } from "../project/stock.ts";
import { kindOf } from "../project/store.ts";
import type { ProjectFile, Workspace } from "../project/workspace.ts";
import { showError } from "./toasts.ts";

interface Choice extends ProjectFile {
  label: string;
}

type Group = [label: string, choices: Choice[]];

function choicesIn(project: Project, { file, scene }: Workspace): Choice[] {
  const current = (open: ProjectFile) => (open.project === project ? open.path : undefined);
  const paths = [...project.scenes(current(scene)), ...project.legends(current(file))];
  return paths.map((path) => ({ project, path, label: asStockPath(path) }));
}

/** The user's work comes first. A project of one scene needs no group of its own. */
function groupsOf(workspace: Workspace): Group[] {
  const { home, projects } = workspace.store;
  const examples = choicesIn(home, workspace);
  const single = examples.filter(({ path }) => !home.bundled.has(path));
  const larger: Group[] = [];
  for (const project of projects.values()) {
    if (project === home) continue;
    const choices = choicesIn(project, workspace);
    if (choices.length > 1 || kindOf(project) === "folder") larger.push([project.name, choices]);
    else single.push(...choices.map((choice) => ({ ...choice, label: project.name })));
  }
  const groups: Group[] = [
    ["Your scenes", single],
    ...larger,
    [
      "Examples that you edited",
      examples.filter(({ path }) => home.own.has(path) && home.bundled.has(path)),
    ],
    ["Examples", examples.filter(({ path }) => !home.own.has(path))],
  ];
  return groups.filter(([, choices]) => choices.length > 0);
}

export class ScenePicker {
  private readonly list = byId("scenes", HTMLSelectElement);
  private readonly projectName = byId("project-name", HTMLElement);
  private readonly examples = [...document.querySelectorAll<HTMLElement>("[data-scene]")];
  private choices: Choice[] = [];
  private labels = "";
  /** How many files of the open project were the user's when the list was made. */
  private ownCount = 0;

  constructor(private readonly workspace: Workspace) {
    const { store, opened, failedToOpen } = workspace;
    for (const signal of [opened, failedToOpen]) signal.listen(() => this.show(workspace.file));
    store.changed.listen((project, paths, isRemote) => {
      const isKeystroke =
        !isRemote &&
        paths.length === 1 &&
        project === workspace.file.project &&
        project.own.size === this.ownCount;
      // A file that is still on its way stays chosen.
      if (!isKeystroke) this.show(this.choices[this.list.selectedIndex] ?? workspace.file);
    });
    this.list.onchange = () => {
      const choice = this.choices[this.list.selectedIndex];
      if (choice) this.open(choice.project, choice.path);
    };
    for (const button of this.examples) {
      button.onclick = () => this.open(store.home, button.dataset.scene ?? "");
    }
  }

  private open(project: Project, path: string): void {
    this.workspace.open(project, path).catch(showError);
  }

  private show(chosen: ProjectFile): void {
    const groups = groupsOf(this.workspace);
    this.choices = groups.flatMap(([, choices]) => choices);
    this.ownCount = this.workspace.file.project.own.size;
    // New options would close the list under a user who is choosing from it.
    const labels = JSON.stringify(
      groups.map(([name, choices]) => [name, choices.map(({ label }) => label)]),
    );
    if (labels !== this.labels) {
      this.labels = labels;
      const option = ({ label }: Choice) => element("option", {}, label);
      this.list.replaceChildren(
        ...groups.map(([label, choices]) => element("optgroup", { label }, ...choices.map(option))),
      );
    }
    this.list.selectedIndex = this.choices.findIndex(
      ({ project, path }) => project === chosen.project && path === chosen.path,
    );
    // The closed list shows no group, and two projects may have files of one name.
    const { name } = chosen.project;
    Object.assign(this.projectName, { textContent: name, title: name });
    this.projectName.hidden = name === "" || name === this.choices[this.list.selectedIndex]?.label;
    const { project, path } = this.workspace.scene;
    for (const button of this.examples) {
      button.ariaCurrent = String(
        project === this.workspace.store.home && button.dataset.scene === path,
      );
    }
  }
}
