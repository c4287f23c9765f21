// Drives the built playground in a real Chromium.
// GRIDRUN names the command, and CHROMIUM the browser if it is not on the PATH as `chromium`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import sirv from "sirv";

const SUB_PATH = "/some/where/";

export const gridrun = (words, input = "") =>
  execFileSync(process.env.GRIDRUN ?? "target/debug/gridrun", words, { input, encoding: "utf8", maxBuffer: 1 << 28 });

async function serve() {
  const files = sirv("web/dist", { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install Chromium, or name it in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Runs `check` on the playground at `path`, once that has shown its first result. The page must log
 * no error, and ask for nothing outside its own folder. `check` also gets the addresses asked for.
 */
export async function withPage({ path = "", ...options }, check) {
  const [server, browser] = [await serve(), await launch()];
  try {
    const home = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    const [faults, requests] = [[], []];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("request", (request) => requests.push(request.url()));
    const page = await context.newPage();
    await page.goto(home + path);
    await settled(page);
    await check(page, requests);
    assert.deepEqual(faults, []);
    assert.deepEqual(requests.filter((url) => !url.startsWith(home) && !/^(blob|data):/.test(url)), []);
  } finally {
    await browser.close();
    server.close();
  }
}

/** How many files these requests load, and their size with gzip. */
export function loadOf(requests) {
  const names = new Set(requests.map((url) => new URL(url).pathname.split("/").at(-1) || "index.html"));
  const bytes = [...names].reduce((sum, name) => sum + gzipSync(readFileSync(`web/dist/${name}`)).length, 0);
  return { files: names.size, bytes };
}

/** Waits until the page shows the result of all that was asked. */
export const settled = (page) => page.waitForSelector("#stage[aria-busy=false]");

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** A file as `setInputFiles` takes it. */
export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function openJudge(page, language) {
  await page.click("#tab-judge");
  await page.selectOption("#judge-language", language);
}

/** Puts the source in place of the editor's. */
export async function write(page, source) {
  await page.click(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Puts the text in place of the input, as a paste does. */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.focus("#input");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await settled(page);
}

/** What pressing the button puts on the clipboard. */
export async function copied(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.click(button);
  for (let tries = 0; tries < 100; tries++) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text) return text;
    await page.waitForTimeout(20);
  }
  assert.fail(`nothing was copied: ${await page.textContent("#toast")}`);
}
