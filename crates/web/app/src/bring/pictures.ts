// A photograph or a screenshot, on its way to the reader and back.

import { run } from "../engine/workers.ts";
import { store } from "../storage/store.ts";
import type { Draft } from "./draft.ts";

/** The command's limit. */
const MOST_MEGAPIXELS = 210;
/** The reader needs no more, and some phones allow no larger canvas. */
const PIXELS_READ = 4_000_000;

/** The straightened picture of the latest draft that had one, after the number that the draft knows it by. */
export const PICTURE_KEY = "picture";

/** Whether `file` is a picture, by its type or by its first bytes. */
export async function isPicture(file: File): Promise<boolean> {
  const head = await file.slice(0, 12).text();
  return (
    file.type.startsWith("image/") || /^(.PNG|GIF8|RIFF....WEBP|....ftyp|\ufffd{3})/s.test(head)
  );
}

/** Reads the puzzle in a picture, and keeps the picture of its grid. */
export async function readPicture(file: File, signal: AbortSignal): Promise<Partial<Draft>> {
  const { data, width } = await pixelsOf(file);
  const { straightened, ...reading } = await run(
    "readPicture",
    [new Uint8Array(data.buffer), width],
    signal,
  );
  const side = Math.sqrt(straightened.length / 4);
  const context = canvasOf(side, side);
  context.putImageData(new ImageData(new Uint8ClampedArray(straightened), side), 0, 0);
  const number = Date.now();
  store(PICTURE_KEY, `${number} ${context.canvas.toDataURL("image/jpeg", 0.8)}`);
  const { link, doubtful, settled } = reading;
  return { link, title: "", isRead: true, picture: { number, doubtful, settled } };
}

async function pixelsOf(file: File): Promise<ImageData> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    // Its size is known once it has loaded, and it is decoded only when it is drawn.
    await new Promise((loaded, failed) => {
      image.onload = loaded;
      image.onerror = () =>
        failed(new Error("this browser cannot decode the picture; save it as JPEG or PNG"));
    });
    const pixels = image.width * image.height;
    if (pixels > MOST_MEGAPIXELS * 1e6)
      throw new Error(`the picture has more than ${MOST_MEGAPIXELS} megapixels`);
    const scale = Math.min(1, Math.sqrt(PIXELS_READ / pixels));
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const context = canvasOf(width, height);
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** It is white, as is what shows through a transparent picture. */
function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  );
  if (!context) throw new Error("this browser cannot draw the picture");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  return context;
}
