// Starts the page, and opens what the address or the last visit asks for.
import { copyLink, readAddress } from "./address.js";
import { byId } from "./dom.js";
import { openDraw, openDrawLink } from "./draw/panel.js";
import { startFiles } from "./files.js";
import { openJudge } from "./judge-tab.js";
import { savePicture } from "./pictures.js";
import { startSettings } from "./settings.js";
import { openInput, openSolve } from "./solve/panel.js";
import { load } from "./store.js";
import { TABS } from "./tabs.js";

const OPENERS = { solve: openSolve, draw: openDraw, judge: openJudge };

/** A link holds an input or a map, and never a program. */
function openAddress() {
  const address = readAddress();
  const input = address.get("input");
  if (input !== null) return openInput(address.get("problem") ?? "", input);
  if (address.has("v")) return openDrawLink(address);
  /** @type {string} */
  const lastTab = load("tab", "");
  return OPENERS[TABS.find((tab) => tab === lastTab) ?? "solve"]();
}

startSettings();
startFiles();
for (const tab of TABS) byId(`tab-${tab}`, HTMLButtonElement).addEventListener("click", () => OPENERS[tab]());
byId("share", HTMLButtonElement).addEventListener("click", copyLink);
const saveMenu = byId("save", HTMLSelectElement);
saveMenu.addEventListener("change", () => {
  savePicture(saveMenu.value);
  saveMenu.value = "";
});
addEventListener("hashchange", openAddress);
openAddress();
