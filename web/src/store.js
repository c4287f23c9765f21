// What outlives a reload. A browser may refuse storage, or have none left.
import { toast } from "./toast.js";
import { words } from "./words.js";

/** With the version of what is stored. Other sites may share the origin. */
const PREFIX = "gridrun.1.";

let hasWarned = false;

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    if (!hasWarned) toast(words("The browser could not store this work, so a reload may lose it.", "브라우저에 이 작업을 저장하지 못했습니다. 새로 고치면 사라질 수 있습니다."));
    hasWarned = true;
  }
}
