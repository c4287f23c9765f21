import assert from "node:assert/strict";
import { test } from "node:test";
import { gridrun, paste, settled, withPage } from "./support.js";

const answer = (page) => page.textContent("#answer");

test("it opens on an example, and each kind is a click away", () =>
  withPage({}, async (page, requests) => {
    assert.equal(await answer(page), gridrun(["solve", "examples/flood.txt"]));
    assert.ok(!requests.some((url) => /pyodide|panel-|judge-worker/.test(url)));
    const seen = new Set();
    for (const chip of await page.locator("#examples button").all()) {
      await chip.click();
      await chip.and(page.locator("[aria-pressed=true]")).waitFor();
      const problem = await page.inputValue("#problem");
      assert.equal(await answer(page), gridrun(["solve", "-p", problem], await page.inputValue("#input")));
      seen.add(problem);
    }
    assert.equal(seen.size, 10);
  }));

test("every problem is answered as the command answers it", () =>
  withPage({}, async (page) => {
    const ids = await page.locator("#problem option").evaluateAll((options) => options.slice(1).map(({ value }) => value));
    assert.equal(ids.length, gridrun(["problems"]).trim().split("\n").length - 1);
    for (const id of ids) {
      await page.selectOption("#problem", id);
      for (const family of ["maze", "falling"]) {
        const input = gridrun(["gen", "-p", id, "--family", family]);
        await paste(page, input);
        assert.equal(await answer(page), gridrun(["solve", "-p", id], input), `${id} ${family}`);
      }
    }
  }));

test("a pasted input is recognised, and any of its cases is drawn", () =>
  withPage({}, async (page) => {
    await paste(page, "예제 입력 1\r\n2\r\n2 2\r\n$$\r\n..\r\n3 4\r\n****\r\n*$$#\r\n****");
    assert.equal(await answer(page), "0\n1\n");
    assert.equal(await page.textContent("#answer-problem"), "boj9376");
    await page.fill("#case", "2");
    await settled(page);
    assert.equal(await page.textContent("#caption"), "1 door opened in all.");
    assert.match(await page.textContent(".doors"), /1,3/);
  }));

test("an error gives its line and column, and leads there", () =>
  withPage({}, async (page) => {
    await paste(page, "2 3\nS.D\n.?.\n");
    assert.match(await page.textContent("#input-fault-text"), /^line 3, column 2: unknown character `\?`/);
    assert.equal(await page.isVisible("#answer"), false);
    await page.click("#go-to-fault");
    assert.equal(await page.evaluate(() => String(getSelection())), "?");

    await paste(page, "2 2\n00\n00\n");
    assert.match(await page.textContent("#input-fault-text"), /Which is it/);
    await page.click("#candidates :text('breaking at most one wall')");
    await settled(page);
    assert.equal(await answer(page), "3\n");
  }));

test("a paste takes an example's place, and keeps its problem if that fits", () =>
  withPage({}, async (page) => {
    await page.click("#examples :text('Maze')");
    await page.waitForSelector("#examples [aria-pressed=true]:text('Maze')");
    await page.evaluate(() => navigator.clipboard.writeText("2 3\n110\n011\n"));
    await page.click("#input");
    await page.keyboard.press("ControlOrMeta+v");
    await settled(page);
    assert.equal(await page.textContent("#caption"), "4 cells (3 moves) from 0,0 to 1,2.");
    await paste(page, "2\n3 4\n1 2\n0\n");
    assert.equal(await page.textContent("#caption"), "A cost of 6 (3 for the first cell, then 3) from 0,0 to 1,1.");
    assert.equal(await page.inputValue("#problem"), "");
    await page.click("#clear-input");
    await page.waitForSelector("#input-fault-text:text('Paste an input')");
  }));

test("a slow first load leaves alone what was done meanwhile", () =>
  withPage({}, async (page) => {
    const held = [];
    await page.context().route(/engine\.wasm/, (route) => held.push(route));
    await page.reload();
    await page.fill("#input", "1 3\nS.D\n");
    await page.click("#tab-draw");
    while (held.length === 0) await page.waitForTimeout(20);
    await held[0].continue();
    await page.waitForSelector("#caption:has-text('21 moves')");
    assert.equal(await page.isVisible("#draw"), true);
    await page.click("#tab-solve");
    await page.waitForSelector("#answer:text-is('2')");
  }));

test("the largest input keeps every cell", () =>
  withPage({}, async (page) => {
    const input = gridrun(["gen", "-p", "16930", "--family", "largest"]);
    await paste(page, input);
    assert.equal(await answer(page), gridrun(["solve"], input));
    await page.hover(".board");
    assert.match(await page.textContent(".readout"), /^\d+,\d+/);
    assert.doesNotMatch(await page.textContent(".notes"), /Scaled/);
  }));

test("an input that is typed over an example is not held to its problem", () =>
  withPage({}, async (page) => {
    await page.press("#input", "ControlOrMeta+a");
    await page.keyboard.type("2 2\nJ.\n.F");
    await settled(page);
    assert.equal(await page.textContent("#answer-problem"), "boj4179");
    assert.equal(await page.textContent("#caption"), "1 move from 0,0 to the outside.");
    await page.selectOption("#problem", "boj3055");
    await settled(page);
    assert.match(await page.textContent("#input-fault-text"), /read as boj3055; if it is another problem's/);
  }));

test("a map and a contest input each find their tab", () =>
  withPage({}, async (page) => {
    await paste(page, "S.#\n..G\n");
    assert.match(await page.textContent("#input-fault-text"), /looks like a map/);
    await page.click("#open-as-map");
    await page.waitForSelector("#caption:has-text('3 moves')");
    for (const [steps, encoding] of [["...", "utf8"], ["....", "utf16le"]]) {
      const buffer = Buffer.from(`\ufeff1 ${steps.length + 2}\r\nS${steps}D\r\n`, encoding);
      await page.setInputFiles("#file", { name: "input.txt", mimeType: "text/plain", buffer });
      await page.waitForSelector(`#answer:text-is('${steps.length + 1}')`);
    }
    await page.setInputFiles("#file", { name: "input.txt", mimeType: "text/plain", buffer: Buffer.from("2 3\nS.D\n..\n") });
    await page.waitForSelector("#input-fault-text:has-text('line 3')");
  }));
