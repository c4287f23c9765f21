// Opens the files that the user picks or drops: a map in Draw, a contest input in Solve, and a program in Judge.
import { byId, choiceIn } from "./dom.js";
import { openCells } from "./draw/panel.js";
import { MOST_CELLS } from "./draw/sheet.js";
import { ask, asRefusal } from "./engine/engine.js";
import { openProgram } from "./judge-tab.js";
import { openInput } from "./solve/panel.js";
import { toast } from "./toast.js";
import { say, words } from "./words.js";

/**
 * @typedef {import("./words.js").Words} Words
 * @typedef {{name: string, bytes: Uint8Array, image?: Uint8Array}} MapFile
 */

const LARGEST_FILE_MEBIBYTES = 64;
const PLAINLY = { legend: "", walls: "", isCosts: false };
const TOO_LARGE = words(`A file may have up to ${LARGEST_FILE_MEBIBYTES} MiB.`, `파일은 ${LARGEST_FILE_MEBIBYTES} MiB까지 열 수 있습니다.`);
const NOT_A_PAIR = words("A ROS map is two files. Open its .yaml and its image together.", "ROS 지도는 파일 두 개로 되어 있습니다. .yaml과 이미지를 함께 여세요.");
const TOO_MANY = words("Open one file at a time.", "파일은 한 번에 하나씩 여세요.");
const UNREADABLE = words("The browser cannot read it. Is it a folder?", "브라우저가 읽을 수 없습니다. 폴더는 아닌지 확인하세요.");
const NOT_RUN_HERE = words("The browser runs only Python and JavaScript. For this program, use `gridrun judge`.", "브라우저에서는 Python과 JavaScript만 실행됩니다. 이 프로그램은 `gridrun judge`로 채점하세요.");

/** @param {File} file */
const isYaml = ({ name }) => /\.ya?ml$/i.test(name);

/** @param {File[]} files One file; or a ROS map's settings and its image. */
async function openFiles(files) {
  const [main, image] = [...files.filter(isYaml), ...files.filter((file) => !isYaml(file))];
  if (files.some(({ size }) => size > LARGEST_FILE_MEBIBYTES * 2 ** 20)) return showFault(TOO_LARGE);
  if (isYaml(main) && (files.length !== 2 || isYaml(image))) return showFault(NOT_A_PAIR);
  if (!isYaml(main) && image) return showFault(TOO_MANY);
  const file = await read(main, image).catch(() => null);
  if (!file) return showFault(UNREADABLE);
  if (/\.py$/i.test(main.name)) return openProgram("python", await main.text());
  if (/\.[cm]?js$/i.test(main.name)) return openProgram("javascript", await main.text());
  if (/\.(c|cc|cpp|cs|go|java|kt|rs)$/i.test(main.name)) return showFault(NOT_RUN_HERE);
  return openMap(file, PLAINLY);
}

/**
 * @param {File} main
 * @param {File} [image]
 * @returns {Promise<MapFile>}
 */
async function read(main, image) {
  const bytes = new Uint8Array(await main.arrayBuffer());
  return { name: main.name, bytes, image: image && new Uint8Array(await image.arrayBuffer()) };
}

/**
 * @param {MapFile} file
 * @param {typeof PLAINLY} how
 */
async function openMap(file, how) {
  try {
    const { cells, warnings } = await ask("open", file, how, MOST_CELLS);
    if (warnings.length > 0) toast(joined(warnings));
    await openCells(cells);
  } catch (error) {
    const { words: fault, offer } = asRefusal(error);
    const contestInput = await ask("contestText", file.bytes).catch(() => undefined);
    if (contestInput) return openInput("", contestInput);
    const wantsRetry = await showFault(fault, offer === "read-otherwise" || how !== PLAINLY);
    if (wantsRetry) await openMap(file, chosenReading());
  }
}

/** @param {Words[]} notes */
const joined = (notes) => words(notes.map(({ english }) => english).join("; "), notes.map(({ korean }) => korean).join("; "));

/**
 * Whether the user wants to try again.
 * @param {Words} fault
 * @param {boolean} hasRemedy Whether another way of reading the file may help.
 */
async function showFault(fault, hasRemedy = false) {
  say(byId("reading-fault", HTMLElement), fault);
  byId("reading-options", HTMLElement).hidden = !hasRemedy;
  byId("reading-retry", HTMLElement).hidden = !hasRemedy;
  return (await choiceIn(byId("reading", HTMLDialogElement))) === "retry";
}

const chosenReading = () => ({
  legend: byId("reading-legend", HTMLInputElement).value,
  walls: byId("reading-walls", HTMLInputElement).value.trim(),
  isCosts: byId("reading-costs", HTMLInputElement).checked,
});

export function startFiles() {
  const picker = byId("file", HTMLInputElement);
  byId("open", HTMLButtonElement).addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    // Or the same file could not be picked twice.
    picker.value = "";
    if (files.length > 0) openFiles(files);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFiles([...event.dataTransfer.files]);
  });
  byId("open-as-map", HTMLButtonElement).addEventListener("click", () => {
    openFiles([new File([byId("input", HTMLTextAreaElement).value], "map.txt")]);
  });
}
