// A save's picture is kept as a JPEG, which is a tenth of the size of its pixels.
import { contextOf, element } from "../dom.ts";
import { PICTURE_SIZE } from "../engine/menu.ts";

const QUALITY = 0.85;

/** It does not wait, since the page may be closing. */
export function encodePicture(picture: ImageData): string {
  const canvas = element("canvas", PICTURE_SIZE);
  contextOf(canvas).putImageData(picture, 0, 0);
  return canvas.toDataURL("image/jpeg", QUALITY);
}

/** Undefined if it is damaged. The save is of use without it. */
export async function decodePicture(url: string): Promise<ImageData | undefined> {
  if (!url.startsWith("data:image/")) return undefined;
  const image = element("img", { src: url });
  const isDecoded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  if (!isDecoded) return undefined;
  const { width, height } = PICTURE_SIZE;
  const context = contextOf(element("canvas", PICTURE_SIZE));
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
