// Starts the page, and opens what the address or the last visit asks for.
import { copyLink, readAddress } from "./address.js";
import { byId } from "./dom.js";
import { openDraw, openDrawLink } from "./draw/panel.js";
import { startFiles } from "./files.js";
import { openJudge } from "./judge-tab.js";
import { savePicture } from "./pictures.js";
import { startSettings } from "./settings.js";
import { openInput, openSolve } from "./solve/panel.js";
import { openLastTab, startTabs } from "./tabs.js";

/** A link holds an input or a map, and never a program. */
function openAddress() {
  const address = readAddress();
  const input = address.get("input");
  if (input !== null) return openInput(address.get("problem") ?? "", input);
  if (address.has("v")) return openDrawLink(address);
  return openLastTab();
}

startSettings();
startFiles();
startTabs({ solve: openSolve, draw: openDraw, judge: openJudge });
byId("share", HTMLButtonElement).addEventListener("click", copyLink);
byId("save", HTMLButtonElement).addEventListener("click", savePicture);
addEventListener("hashchange", openAddress);
openAddress();
