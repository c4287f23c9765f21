// Opens the files that the user picks or drops.
import { byId } from "../dom.js";
import { ask, asRefusal } from "../engine/engine.js";
import { toast } from "../toast.js";
import { say, words } from "../words.js";
import { openCells } from "./panel.js";
import { MOST_CELLS } from "./sheet.js";

const LARGEST_FILE_MEBIBYTES = 64;
const PLAINLY = { legend: "", walls: "", isCosts: false };

const picker = byId("file", HTMLInputElement);
const dialog = byId("reading", HTMLDialogElement);

/** @param {File} file */
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());

/** @param {File[]} files One map; or a ROS map's settings and its image. */
export async function openFiles(files) {
  if (files.some(({ size }) => size > LARGEST_FILE_MEBIBYTES * 2 ** 20)) {
    return toast(words(`A file may have up to ${LARGEST_FILE_MEBIBYTES} MiB.`, `파일은 ${LARGEST_FILE_MEBIBYTES} MiB까지 열 수 있습니다.`));
  }
  const main = files.find(({ name }) => /\.ya?ml$/i.test(name)) ?? files[0];
  const image = files.find((other) => other !== main);
  const file = { name: main.name, bytes: await bytesOf(main), image: image && (await bytesOf(image)) };

  /** @type {typeof PLAINLY | null} */
  let how = PLAINLY;
  while (how) {
    try {
      const { cells, warnings } = await ask("open", file, how, MOST_CELLS);
      if (warnings.length > 0) toast(words(warnings.join(" "), warnings.join(" ")));
      return await openCells(cells);
    } catch (error) {
      how = await askHow(asRefusal(error).words);
    }
  }
}

/**
 * `null` if the user gives up.
 * @param {import("../words.js").Words} fault
 */
async function askHow(fault) {
  say(byId("reading-fault", HTMLElement), fault);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  if (!dialog.returnValue) return null;
  return {
    legend: byId("reading-legend", HTMLInputElement).value,
    walls: byId("reading-walls", HTMLInputElement).value.trim(),
    isCosts: byId("reading-costs", HTMLInputElement).checked,
  };
}

byId("open", HTMLButtonElement).addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  const files = [...(picker.files ?? [])];
  // Or the same file could not be picked twice.
  picker.value = "";
  if (files.length > 0) openFiles(files);
});
