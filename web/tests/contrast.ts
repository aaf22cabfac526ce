// The contrast of the text on show, as WCAG 2 defines it.
import type { Page } from "playwright-core";

/** Runs in the page. Describes each kind of text that has less contrast than `least`. */
function findFaintText(least: number): string[] {
  const pixel = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pixel) throw new Error("There is no canvas to blend colours on.");
  const paint = (color: string, opacity: number) => {
    Object.assign(pixel, { fillStyle: color, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
  };
  const luminance = () => {
    const [r, g, b] = [...pixel.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const overlaps = (a: DOMRect, b: DOMRect) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const lineage = (element: Element | null): Element[] =>
    element ? [...lineage(element.parentElement), element] : [];

  // A canvas behind the text may hold any colour, so the caller tries both extremes.
  const contrast = (element: Element, color: string, canvasColor: string) => {
    let opacity = 1;
    paint("white", 1);
    for (const layer of lineage(element)) {
      const style = getComputedStyle(layer);
      opacity *= Number(style.opacity);
      paint(style.backgroundColor, opacity);
      const canvas = layer.querySelector(":scope > canvas");
      if (!canvas || layer === element) continue;
      if (!overlaps(canvas.getBoundingClientRect(), element.getBoundingClientRect())) continue;
      paint(canvasColor, opacity * Number(getComputedStyle(canvas).opacity));
    }
    const behind = luminance();
    paint(color, opacity);
    const ink = luminance();
    return (Math.max(ink, behind) + 0.05) / (Math.min(ink, behind) + 0.05);
  };

  const texts = new Map<Element, string[]>();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (node.parentElement && node.textContent?.trim()) texts.set(node.parentElement, [""]);
  }
  for (const field of document.querySelectorAll("select, input:not([type]), [type=search]")) {
    texts.set(field, field.hasAttribute("placeholder") ? ["", "::placeholder"] : [""]);
  }
  const STATES =
    ":disabled, :has(> :checked), [aria-pressed=true], [aria-current=true], [aria-selected]";
  const faults = new Set<string>();
  const seen = new Set<string>();
  for (const [element, parts] of texts) {
    if (!element.checkVisibility() || element.clientWidth === 1) continue;
    // The editor has thousands of alike tokens.
    const key = lineage(element)
      .map(
        (each) =>
          `${each.localName}#${each.id}.${each.getAttribute("class")}${each.matches(STATES)}`,
      )
      .join();
    if (seen.has(key)) continue;
    seen.add(key);
    for (const part of parts) {
      const { color } = getComputedStyle(element, part);
      const ratio = Math.min(contrast(element, color, "white"), contrast(element, color, "black"));
      const name = `#${element.closest("[id]")?.id} ${element.localName}.${element.className}${part}`;
      if (ratio < least) faults.add(`${name}: ${color} has ${ratio.toFixed(2)}`);
    }
  }
  if (seen.size === 0) throw new Error("The page has no text.");
  return [...faults];
}

/** The text that is too faint in the light scheme or in the dark one. */
export async function faintText(page: Page): Promise<string[]> {
  const faults: string[] = [];
  for (const scheme of ["dark", "light"]) {
    await page.evaluate((chosen) => {
      document.documentElement.style.colorScheme = chosen;
      for (const animation of document.getAnimations()) {
        if (animation instanceof CSSTransition) animation.finish();
      }
    }, scheme);
    faults.push(...(await page.evaluate(findFaintText, 4.5)).map((text) => `${scheme} ${text}`));
  }
  return faults;
}
