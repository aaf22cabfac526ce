// One scene of the overview: its thumbnail, its name and its verdict.
import { contextOf, element } from "../dom.ts";
import { folderOf, nameOf } from "../engine/file-system.ts";
import type { Verdict, VerdictKind } from "./verdict.ts";

export const THUMBNAIL_SIZE = [384, 216] as const;

export const VERDICT_CLASSES: Record<VerdictKind, string> = {
  valid: "valid",
  absent: "absent",
  faulty: "error",
};

/** A folder may have thousands of scenes, so their thumbnails are kept compressed. */
function compress(image: ImageData): Promise<Blob | null> {
  const canvas = element("canvas", { width: image.width, height: image.height });
  contextOf(canvas).putImageData(image, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
}

export class Card {
  readonly item = element("li");
  readonly button = element("button");
  verdict: Verdict | undefined;
  private readonly picture = element("span", { className: "picture" });
  private readonly label = element("b", {}, "Checking…");
  private readonly aside = element("small");
  private readonly detail = element("span", { className: "detail" });
  private imageUrl = "";

  constructor(
    readonly path: string,
    onChoose: () => void,
  ) {
    this.button.onclick = onChoose;
    this.button.title = this.item.dataset.path = path;
    this.button.append(
      this.picture,
      element("span", { className: "name" }, nameOf(path)),
      element("small", { className: "folder" }, folderOf(path)),
      element("span", { className: "verdict" }, this.label, " ", this.aside),
      this.detail,
    );
    this.item.append(this.button);
  }

  /** `words` are in lower case. */
  matches(words: string[]): boolean {
    const text = `${this.path} ${this.verdict?.detail ?? ""}`.toLowerCase();
    return words.every((word) => text.includes(word));
  }

  setVerdict(verdict: Verdict): void {
    this.verdict = verdict;
    this.label.className = VERDICT_CLASSES[verdict.kind];
    this.label.textContent = verdict.label;
    this.aside.textContent = verdict.aside;
    this.detail.textContent = this.detail.title = verdict.detail;
  }

  async setThumbnail(image: ImageData | undefined): Promise<void> {
    const blob = image && (await compress(image));
    if (!blob) return this.setPlaceholder("No map to draw");
    this.release();
    this.imageUrl = URL.createObjectURL(blob);
    this.picture.replaceChildren(element("img", { loading: "lazy", alt: "", src: this.imageUrl }));
  }

  setPlaceholder(text: string): void {
    this.picture.replaceChildren(
      element("span", { className: "placeholder" }, element("span", {}, text)),
    );
  }

  release(): void {
    URL.revokeObjectURL(this.imageUrl);
  }
}
