type Branch = Record<string, unknown> | unknown[];

/** Builds nested objects and arrays from the engine's callbacks: see web/engine/page.h. */
export class ResultBuilder {
  readonly root: Record<string, unknown> = {};
  private readonly open: Branch[] = [];

  add(key: string, value: unknown): void {
    const branch = this.open.at(-1) ?? this.root;
    if (Array.isArray(branch)) branch.push(value);
    else branch[key] = value;
  }

  begin(key: string, branch: Branch): void {
    this.add(key, branch);
    this.open.push(branch);
  }

  end(): void {
    this.open.pop();
  }
}
