import assert from "node:assert/strict";
import { test } from "node:test";
import { loadOf, paste, settled, withPage } from "./support.js";

const paper = (page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);

test("the first load is under 1 MB", () =>
  withPage({}, async (page, requests) => {
    const { bytes } = loadOf(requests);
    assert.ok(bytes < 1_000_000, `${bytes} bytes`);
  }));

test("it follows the browser's language and theme until others are chosen", () =>
  withPage({ locale: "ko-KR", colorScheme: "dark" }, async (page) => {
    assert.equal(await page.textContent("#caption"), "4,3에서 0,11까지 14번 이동.");
    assert.match(await page.textContent(".key"), /고슴도치/);
    assert.equal(await paper(page), "rgb(20, 23, 28)");
    await paste(page, "2 3\nS.D\n..\n");
    assert.match(await page.textContent("#input-fault-text"), /너무 짧습니다/);

    await page.click("#language");
    await page.click("#theme");
    assert.match(await page.textContent("#input-fault-text"), /too short/);
    await page.reload();
    await settled(page);
    assert.equal(await page.textContent("#tab-solve"), "Solve");
    assert.equal(await paper(page), "rgb(255, 255, 255)");
  }));

test("on a phone every tab fits, and has all its words in the chosen language", () =>
  withPage({ viewport: { width: 320, height: 640 } }, async (page) => {
    for (const tab of ["solve", "draw", "judge"]) {
      await page.click(`#tab-${tab}`);
      await page.waitForSelector(`#${tab} select:visible`);
      await settled(page);
      assert.doesNotMatch(await page.innerText("main"), /[가-힣]/, tab);
      assert.equal(await widthOf(page), 320, tab);
      await page.click("#language");
      const labels = await page.locator("main :is(button, h2, .field > span):visible").allInnerTexts();
      assert.deepEqual(labels.filter((label) => /[a-z]{4}/.test(label) && !/[가-힣]/.test(label)), [], tab);
      assert.equal(await widthOf(page), 320, tab);
      await page.click("#language");
    }
  }));

test("a swipe over a whole map scrolls the page, and over a zoomed one pans", () =>
  withPage({ hasTouch: true, viewport: { width: 390, height: 844 } }, async (page) => {
    const session = await page.context().newCDPSession(page);
    const scrolledBySwipe = async () => {
      await page.evaluate(() => scrollTo(0, 0));
      const { y } = await page.locator(".board").boundingBox();
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 200, y: y + 150 }] });
      for (const offset of [120, 90, 60, 30]) await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 200, y: y + offset }] });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return page.evaluate(() => scrollY > 0);
    };
    await page.click(".zoom-in");
    assert.equal(await scrolledBySwipe(), false);
    await page.keyboard.press("0");
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    assert.equal(await scrolledBySwipe(), true);
  }));

test("the viewer's keys work, but not while one types", () =>
  withPage({ reducedMotion: "reduce" }, async (page) => {
    await page.click("#caption");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.textContent(".tick"), "tick 1 of 14");
    await page.focus("#input");
    await page.keyboard.press("End");
    assert.equal(await page.textContent(".tick"), "tick 1 of 14");
  }));
