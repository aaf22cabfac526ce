// Makes the project that an import has planned, and opens its scene.
import { findProject, type ProjectPlan } from "../project/import.ts";
import type { Project } from "../project/project.ts";
import type { Workspace } from "../project/workspace.ts";

/** What is dropped twice and has not changed since is one project. */
export async function openPlan(workspace: Workspace, plan: ProjectPlan): Promise<Project> {
  const { store } = workspace;
  workspace.save();
  const found = findProject(store, plan);
  const project = found ?? store.create(plan.kind, plan.name);
  if (!found) store.write(project, plan.files);
  await workspace.open(project, plan.scene);
  return project;
}
