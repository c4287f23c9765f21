// The part of the panel that shows a judging: its progress, and then its report.

/** @import { Words } from "../words.js" */
/** @import { Failure, Note, Progress, Report } from "./types.js" */

import { copy } from "../clipboard.js";
import { make } from "../dom.js";
import { say, words } from "../words.js";
import { exhibit } from "./exhibit.js";

const OUTDATED = words("The program has changed since this verdict. Judge it again.", "아래 결과가 나온 뒤에 프로그램이 바뀌었습니다. 다시 채점하세요.");

export class Result {
  #bar = make("progress");
  #phase = make("span", { id: "judge-phase", className: "hint" });
  #progress = make("label", { className: "judge-progress", hidden: true }, this.#bar, this.#phase);
  /** It is empty while there is no verdict, and has the verdict's name in `data-verdict`. */
  #verdict = make("p", { id: "judge-verdict", role: "status" });
  #details = make("div", { id: "judge-details" });
  #outdated = make("p", { id: "judge-outdated", className: "hint", hidden: true }, OUTDATED);
  element = make("div", { className: "judge-result" }, this.#progress, this.#outdated, this.#verdict, this.#details);

  /** @param {boolean} isOutdated The verdict stays, as its counterexample helps while the program is mended. */
  setOutdated(isOutdated) {
    this.#outdated.hidden = !isOutdated || !this.#verdict.dataset.verdict;
  }

  clear() {
    this.#outdated.hidden = true;
    this.#progress.hidden = true;
    say(this.#verdict, words("", ""));
    delete this.#verdict.dataset.verdict;
    this.#details.replaceChildren();
  }

  /** @param {Progress} progress */
  showProgress({ phase, done = 0, total }) {
    this.#progress.hidden = false;
    say(this.#phase, phase);
    if (total) {
      this.#bar.value = done / total;
    } else {
      this.#bar.removeAttribute("value");
    }
  }

  /** @param {Words} reason Why there is no verdict. */
  showNoVerdict(reason) {
    this.#conclude("none", reason);
  }

  /**
   * @param {Report} report
   * @param {(input: string) => void} openInSolve
   */
  showReport(report, openInSolve) {
    const [verdict, caveat] = splitFirstLine(report.headline);
    this.#conclude(report.verdict, verdict);
    if (caveat.english) {
      this.#details.append(make("p", { className: "hint" }, caveat));
    }
    this.#details.append(...report.notes.map((note) => noteView(note, report.mistake)));
    if (report.failure) {
      const wasCutShort = report.verdict === "time-limit" || report.verdict === "memory-limit";
      this.#details.append(failureView(report.failure, wasCutShort), inputButtons(report.failure.input, openInSolve));
    }
  }

  /**
   * @param {string} verdict
   * @param {Words} line
   */
  #conclude(verdict, line) {
    this.clear();
    say(this.#verdict, line);
    this.#verdict.dataset.verdict = verdict;
  }
}

/**
 * @param {Note} note
 * @param {string | null} mistake
 */
function noteView(note, mistake) {
  const [lead, rest] = splitFirstLine(note.text);
  if (note.kind === "mistake") {
    const view = make("div", { id: "judge-mistake" }, make("p", { className: "hint" }, lead), make("p", {}, rest));
    view.dataset.mistake = mistake ?? "";
    return view;
  }
  if (note.kind === "quotation" && rest.english) {
    return make("div", {}, make("p", {}, lead), make("pre", {}, rest));
  }
  return make("p", {}, note.text);
}

/**
 * @param {Failure} failure
 * @param {boolean} wasCutShort Whether the output was lost with the program's worker.
 */
function failureView(failure, wasCutShort) {
  const view = make(
    "div",
    { className: "judge-exhibits" },
    exhibit("judge-input", words("Input", "입력"), failure.input),
    exhibit("judge-expected", words("Right answer", "정답"), failure.expected),
  );
  if (!wasCutShort) {
    view.append(exhibit("judge-actual", words("Your output", "내 출력"), failure.actual));
  }
  return view;
}

/**
 * @param {string} input
 * @param {(input: string) => void} openInSolve
 */
function inputButtons(input, openInSolve) {
  return make(
    "div",
    { className: "row" },
    make("button", { onclick: () => copy(input) }, words("Copy the input", "입력 복사")),
    make("button", { onclick: () => openInSolve(input) }, words("Open in Solve", "풀기 탭에서 열기")),
  );
}

/**
 * @param {Words} text
 * @returns {[Words, Words]}
 */
function splitFirstLine(text) {
  const [english, ...moreEnglish] = text.english.split("\n");
  const [korean, ...moreKorean] = text.korean.split("\n");
  return [words(english, korean), words(unindented(moreEnglish), unindented(moreKorean))];
}

/** @param {string[]} lines As the judge indents them for a terminal. */
function unindented(lines) {
  const isIndented = lines.every((line) => line === "" || line.startsWith("  "));
  return lines.map((line) => (isIndented ? line.slice(2) : line)).join("\n");
}
