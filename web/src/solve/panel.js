// The Solve tab: a contest input, and its answer.
import { writeAddress } from "../address.js";
import { byId, make } from "../dom.js";
import { ask, asRefusal } from "../engine/engine.js";
import { Shelf } from "../shelf.js";
import { schedule, show, showNothing, viewer } from "../stage.js";
import { currentTab, selectTab } from "../tabs.js";
import { say, words } from "../words.js";

/** One problem of each kind. @type {[string, import("../words.js").Words][]} */
const EXAMPLES = [
  ["boj3055", words("Flood", "탈출")],
  ["boj9376", words("Jailbreak", "탈옥")],
  ["boj16930", words("Dash", "달리기")],
  ["boj4179", words("Fire", "불")],
  ["boj2178", words("Maze", "미로")],
  ["boj2206", words("Break a wall", "벽 부수기")],
  ["boj1261", words("Fewest walls", "알고스팟")],
  ["boj4485", words("Costs", "최소 비용")],
  ["boj7576", words("Tomatoes", "토마토")],
  ["cf590c", words("Three states", "세 나라")],
];
/** A table of a million numbers would take longer to lay out than to find. */
const LONGEST_SHOWN_OUTPUT = 20_000;
const LONGEST_LABEL = 12;

const input = byId("input", HTMLTextAreaElement);
const problem = byId("problem", HTMLSelectElement);
const wantedCase = byId("case", HTMLInputElement);
const examples = byId("examples", HTMLElement);
const goToFault = byId("go-to-fault", HTMLButtonElement);

/** @type {Shelf<{problem: string, text: string}>} */
const shelf = new Shelf("solve", byId("earlier-inputs", HTMLElement), {
  describe: ({ text }) => `${text.slice(0, LONGEST_LABEL).trim()}…`,
  open: (work) => openInput(work.problem, work.text),
});
/** If not, the problem came with an example or a link, and says nothing about what is put in next. */
let isProblemChosen = false;
let hasOpened = false;

export function openSolve() {
  if (hasOpened) return present();
  const stored = shelf.latest;
  return stored ? openInput(stored.problem, stored.text) : openExample(EXAMPLES[0][0]);
}

/**
 * @param {string} name Any name of a problem, or nothing to have it recognised.
 * @param {string} text
 */
export async function openInput(name, text) {
  selectTab("solve");
  hasOpened = true;
  input.value = text;
  await selectProblem(name).catch(asRefusal);
  isProblemChosen = false;
  wantedCase.value = "1";
  markExample("");
  shelf.setShown(currentWork());
  if (currentTab() === "solve") await present();
}

/** @param {string} text Of the user's own file, so it is stored too. */
export async function openOwnInput(text) {
  await openInput("", text);
  shelf.keep(currentWork());
}

const currentWork = () => ({ problem: problem.value, text: input.value });

/** @param {string} name */
async function selectProblem(name) {
  const [problems, id] = await Promise.all([ask("problems"), ask("problemId", name)]);
  const options = problems.map((listed) => make("option", { value: listed.id }, listed.title));
  problem.replaceChildren(problem.options[0], ...options);
  problem.value = id ?? "";
}

/** @param {string} id */
async function openExample(id) {
  selectTab("solve");
  try {
    await openInput(id, (await ask("example", id)).input);
    markExample(id);
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) viewer.play();
  } catch (error) {
    showNothing(asRefusal(error).words);
  }
}

/** @param {string} id */
function markExample(id) {
  EXAMPLES.forEach(([known], index) => (examples.children[index].ariaPressed = String(known === id)));
}

function present() {
  selectTab("solve");
  const problemPart = problem.value && `&problem=${problem.value}`;
  writeAddress(`input=${encodeURIComponent(input.value.toWellFormed())}${problemPart}`);
  return schedule(solve);
}

async function solve() {
  try {
    const { scene, report } = await ask("solve", input.value, problem.value, Math.max(1, wantedCase.valueAsNumber || 1));
    showAnswer(report);
    show(scene);
  } catch (error) {
    showFault(asRefusal(error));
  }
}

/** @param {import("../engine/engine-worker.js").Solution} solution */
function showAnswer({ problem: id, output, cases }) {
  const isCut = output.length > LONGEST_SHOWN_OUTPUT;
  byId("answer", HTMLElement).textContent = isCut ? `${output.slice(0, LONGEST_SHOWN_OUTPUT)}…` : output;
  byId("answer-problem", HTMLElement).textContent = id;
  byId("case-field", HTMLElement).hidden = cases === 1;
  wantedCase.max = String(cases);
  setFaulty(false);
}

/** @param {import("../engine/engine.js").Refusal} refusal */
function showFault({ words: message, place, offer }) {
  say(byId("input-fault-text", HTMLElement), message);
  byId("open-as-map", HTMLElement).hidden = offer !== "draw";
  goToFault.hidden = place === null;
  goToFault.onclick = () => place && selectPlace(...place);
  showNothing(words("This input has no answer yet.", "이 입력은 아직 읽을 수 없습니다."));
  setFaulty(true);
}

/** @param {boolean} isFaulty */
function setFaulty(isFaulty) {
  byId("input-fault", HTMLElement).hidden = !isFaulty;
  byId("answer-box", HTMLElement).hidden = isFaulty;
}

/**
 * @param {number} line From 1.
 * @param {number} column From 1, in characters.
 */
function selectPlace(line, column) {
  const lines = input.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const offset = before.join("\n").length;
  input.setSelectionRange(offset, offset + 1);
  input.focus();
}

function edited() {
  markExample("");
  present();
  shelf.keep(currentWork());
}

for (const [id, name] of EXAMPLES) examples.append(make("button", { type: "button", onclick: () => openExample(id) }, name));
input.addEventListener("input", edited);
input.addEventListener("beforeinput", () => {
  const replacesAll = input.selectionEnd - input.selectionStart >= input.value.trim().length;
  if (replacesAll && !isProblemChosen) problem.value = "";
});
problem.addEventListener("change", () => {
  isProblemChosen = true;
  edited();
});
wantedCase.addEventListener("input", present);
