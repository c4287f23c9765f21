// Saves what the stage shows as a file.
import { byId, choiceIn, make } from "./dom.js";
import { Refusal, ask, asRefusal } from "./engine/engine.js";
import { toast } from "./toast.js";
import { language, words } from "./words.js";

/** A PNG has this many pixels for each of the SVG's, so that it is sharp on any screen. */
const PIXEL_RATIO = 2;

export async function savePicture() {
  const extension = await choiceIn(byId("saving", HTMLDialogElement));
  if (!extension) return;
  try {
    const bytes = await (extension === "html" ? ask("html", language() === "korean", await viewerImports()) : ask("svg"));
    if (!bytes) return toast(words("There is no picture to save.", "저장할 그림이 없습니다."));
    const href = URL.createObjectURL(extension === "png" ? await pngOf(bytes) : new Blob([bytes.slice()]));
    make("a", { href, download: `gridrun.${extension}` }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    toast(asRefusal(error).words);
  }
}

async function viewerImports() {
  const response = await fetch("viewer-imports.json").catch(() => null);
  if (response?.ok) return response.text();
  throw new Refusal({ message: words("The page's viewer did not load. Are you offline?", "리플레이 뷰어를 불러오지 못했습니다. 인터넷 연결을 확인하세요.") });
}

/** @param {Uint8Array} svg */
async function pngOf(svg) {
  const image = make("img", { src: URL.createObjectURL(new Blob([svg.slice()], { type: "image/svg+xml" })) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PIXEL_RATIO, image.height * PIXEL_RATIO);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
