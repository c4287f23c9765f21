// Opens pages in a real Chromium, and holds what they show to the command's JSON.
// GRIDRUN names the binary, and CHROMIUM the browser if it is not on the PATH as `chromium`.
/* global view */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "gridrun-page-"));
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "install Chromium, or name it in CHROMIUM");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const gridrun = (...words) =>
  execFileSync(process.env.GRIDRUN ?? "target/debug/gridrun", words, { encoding: "utf8", maxBuffer: 1 << 28 });

/** Runs `check` on the page of a command, which must log no error and ask for nothing but itself. */
async function withPage(words, options, check) {
  const file = join(folder, "page.html");
  const result = JSON.parse(gridrun(...words, "--json", "--render", file));
  const page = await browser.newPage(options);
  const [faults, requests] = [[], []];
  page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await check(page, result);
  assert.deepEqual(faults, []);
  assert.deepEqual(requests, [pathToFileURL(file).href]);
  await page.close();
}

/** The canvas's colour at a place on the board, where 0.5 is the middle of the first tile. */
const colourAt = (page, row, col) =>
  page.evaluate(([row, col]) => {
    const { x, y, size } = view.camera;
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(view.canvas, -Math.round(x + col * size), -Math.round(y + row * size));
    return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }, [row, col]);

async function pointAt(page, row, col) {
  const [{ x, y, size }, box] = [await page.evaluate(() => view.camera), await page.locator("#board").boundingBox()];
  await page.mouse.move(box.x + x + (col + 0.5) * size, box.y + y + (row + 0.5) * size);
}

/** The words and numbers of each scale in the legend. */
const legend = (page) =>
  page.locator("#legend > span").evaluateAll((scales) =>
    scales.map((scale) => [...scale.childNodes].map((node) => node.textContent.trim()).filter(Boolean).join(" ")));

const layers = (page) => page.locator("#layer option:enabled").evaluateAll((options) => options.map(({ value }) => value));

/** Writes a file, and returns its path. */
function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const RUNNER = [0xd5, 0x5e, 0x00];

test("stepping follows the route, on the canvas and in words", () =>
  withPage(["solve", "examples/dash.txt"], {}, async (page, { answer, routes: [route] }) => {
    assert.match(await page.textContent("#caption"), new RegExp(`^${answer} moves`));
    await page.keyboard.press("Home");
    for (const [tick, [row, col]] of [...route.entries()].slice(1, -1)) {
      assert.notDeepEqual(await colourAt(page, row + 0.5, col + 0.3), RUNNER);
      await (tick % 2 ? page.click("#step") : page.keyboard.press("ArrowRight"));
      assert.equal(await page.textContent("#tick"), `tick ${tick} of ${answer}`);
      assert.equal(await page.textContent("#status"), `runner: ${row},${col}`);
      assert.deepEqual(await colourAt(page, row + 0.5, col + 0.3), RUNNER);
    }
  }));

test("scrubbing shows the flood of that tick, and the pointer its values", () =>
  withPage(["route", "examples/level.txt", "--dash", "2"], {}, async (page) => {
    const table = (name) => {
      gridrun("field", name, "examples/level.txt", "--dash", "2", "-o", join(folder, "field.csv"));
      return readFileSync(join(folder, "field.csv"), "utf8").split("\n").map((line) => line.split(",").map(Number));
    };
    const [moves, flood, doors] = ["moves", "flood", "doors"].map(table);
    const isWet = async () => (await colourAt(page, 5.8, 2.8))[2] > (await colourAt(page, 5.8, 2.8))[0];
    await page.fill("#time", String(flood[5][2] - 1));
    assert.equal(await isWet(), false);
    await page.fill("#time", String(flood[5][2]));
    assert.equal(await isWet(), true);
    await pointAt(page, 5, 2);
    assert.equal(await page.textContent("#readout"), `5,2 · floor · moves ${moves[5][2]} · flood ${flood[5][2]} · doors ${doors[5][2]}`);
    for (const [name, values] of Object.entries({ moves, flood, doors })) {
      await page.selectOption("#layer", name);
      assert.deepEqual(await legend(page), [`0 ${Math.max(...values.flat().filter(Number.isFinite))}`]);
    }
    assert.deepEqual(await colourAt(page, 5.8, 2.8), [68, 1, 84]);
  }));

/** Steps cost 1.75. The cell behind the runner floods 3 after the start, and the first is cut off. */
const lateEscape = (start) => [
  "route", saved("row.txt", "..*.S.G\n"), "--minimize", "cost", "--cell-size", "1.75",
  "--start-time", String(start), "--hazard-delay", String(start + 2),
];

for (const start of [0, 4e9]) {
  test(`a route by cost replays by time from ${start}`, () =>
    withPage(lateEscape(start), {}, async (page) => {
      const TICKS_PER_UNIT = 5;
      const showTime = (time) => page.fill("#time", String(time * TICKS_PER_UNIT));
      const isWet = async () => (await colourAt(page, 0.8, 3.8))[2] > (await colourAt(page, 0.8, 3.8))[0];
      await showTime(0.8);
      assert.equal(await page.textContent("#tick"), `time ${start + 0.8} of ${start + 3.5}`);
      assert.equal(await page.textContent("#status"), "runner: 0,4");
      await showTime(2.8);
      assert.equal(await page.textContent("#status"), "runner: 0,5");
      assert.equal(await isWet(), false);
      assert.deepEqual(await colourAt(page, 0.8, 0.8), [0xf8, 0xcd, 0xd6]);
      await showTime(3);
      assert.equal(await isWet(), true);
    }));
}

/** The third cell closes at 3, which cuts off the two before it. */
const narrowEscape = () => [
  "route", saved("row.txt", "...S.G\n"),
  "--costs", saved("costs.csv", "1,4,1,1,1,2.5\n"),
  "--deadlines", saved("fire.csv", "-1,-1,3,-1,-1,-1\n"),
];

test("costs, deadlines and time to spare have layers and a readout", () =>
  withPage(narrowEscape(), {}, async (page) => {
    assert.deepEqual(await layers(page), ["", "doors", "cellCost", "cost", "deadline", "spare"]);
    assert.match(await page.textContent("#key"), /cost 1cost 2.5cost 4/);
    await pointAt(page, 0, 2);
    assert.equal(await page.textContent("#readout"), "0,2 · floor · cell cost 1 · cost 1 · deadline 3 · spare 3 · doors 0");
    await pointAt(page, 0, 0);
    assert.match(await page.textContent("#readout"), /spare -2 .* trapped from the start$/);
    await page.selectOption("#layer", "spare");
    assert.deepEqual(await legend(page), ["trapped -2", "in time 2 3", "safe for good"]);
    assert.deepEqual(await colourAt(page, 0.8, 0.8), [200, 45, 10]);
    assert.deepEqual(await colourAt(page, 0.8, 2.8), [85, 150, 210]);
    assert.deepEqual(await colourAt(page, 0.9, 4.9), [25, 70, 165]);
  }));

test("a rescue ends with everyone out and the doors open", () =>
  withPage(["rescue", "examples/prison.txt"], {}, async (page, { opened, routes }) => {
    const ends = routes.map((route, person) => `person ${person + 1}: ${route.at(-1)}`);
    assert.equal(await page.textContent("#status"), [...ends, `doors open: ${opened}`].join(" · "));
    assert.match(await page.textContent("#key"), /opened and shared/);
    await page.click("#play");
    await page.waitForFunction(() => document.getElementById("time").value === "2");
    await page.click("#play");
    const paused = await page.textContent("#tick");
    await page.waitForTimeout(600);
    assert.equal(await page.textContent("#tick"), paused);
  }));

test("no way ends on the nearest cell, on a dark phone", () => {
  const phone = { viewport: { width: 360, height: 640 }, colorScheme: "dark" };
  return withPage(["route", "examples/level.txt", "--hazard-speed", "2"], phone, async (page, { nearest }) => {
    assert.equal(await page.textContent("#status"), `runner: ${nearest}`);
    const size = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
    assert.deepEqual(size, [360, 640]);
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(20, 23, 28)");
    await page.click("#theme");
    assert.equal(await paper(), "rgb(255, 255, 255)");
  });
});

test("a large map is scaled down, and can be zoomed and panned", () => {
  const file = join(folder, "large.txt");
  writeFileSync(file, `${".".repeat(1500)}\n`.repeat(1500));
  return withPage(["route", file, "--from", "0,0", "--to", "1499,1200"], {}, async (page) => {
    assert.match(await page.textContent("#key"), /a tile is 3 x 3 cells/);
    const camera = () => page.evaluate(() => view.camera);
    const fitted = await camera();
    await page.click("#zoom-in");
    const zoomed = await camera();
    assert.ok(zoomed.size > 1.4 * fitted.size);
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(640, 300);
    assert.equal(Math.round((await camera()).x - zoomed.x), 40);
    await page.keyboard.press("0");
    assert.deepEqual(await camera(), fitted);
  });
});

test("a file's name stays text", () => {
  const name = `<img src=x onerror=alert(1)>@@data@@&amp;"탈출.txt`;
  copyFileSync("examples/flood.txt", join(folder, name));
  return withPage(["solve", join(folder, name)], {}, async (page) => {
    assert.equal(await page.textContent("#title"), `boj3055: ${name}`);
    assert.equal(await page.locator("img").count(), 0);
  });
});
