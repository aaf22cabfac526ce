// The undo history, selection and scroll position of each file that has been in the editor.
import { isolateHistory } from "@codemirror/commands";
import type { EditorState, StateEffect } from "@codemirror/state";
import { changeBetween } from "../editor/positions.ts";
import type { Project } from "./project.ts";

export interface KeptState {
  state: EditorState;
  scroll?: StateEffect<unknown>;
}

export class EditorStates {
  private readonly projects = new WeakMap<Project, Map<string, KeptState>>();

  keep(project: Project, path: string, kept: KeptState): void {
    const states = this.projects.get(project) ?? new Map<string, KeptState>();
    this.projects.set(project, states.set(path, kept));
  }

  /** If the file has changed to `text` meanwhile, that is one more step of its history. */
  find(project: Project, path: string, text: string): KeptState | undefined {
    const kept = this.projects.get(project)?.get(path);
    const old = kept?.state.doc.toString();
    if (!kept || old === undefined || old === text) return kept;
    const changes = changeBetween(old, text);
    const annotations = isolateHistory.of("full");
    return { state: kept.state.update({ changes, annotations, filter: false }).state };
  }
}
