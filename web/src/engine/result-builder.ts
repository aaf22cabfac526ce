type Branch = Record<string, unknown> | unknown[];

/** Builds an answer from the pieces that the engine hands over, as engine/page.h describes. */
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
