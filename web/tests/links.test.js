import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { sealed, unsealed } from "../src/seal.js";
import { copied, paste, reload, settled, withPage } from "./support.js";

const packed = (values) => deflateSync(Buffer.from(values.buffer)).toString("base64url");

/** As the first version writes it. Links that people have shared must always open. */
const FIRST_VERSION = `#v=1&minimize=cost&cell-size=2&size=2x3&cells=${packed(new Uint8Array([3, 0, 4, 1, 2, 0]))}&costs=${packed(new Float64Array([1, 2.5, 1, 1, 1, 1]))}`;

const packedRows = (rows) => packed(new TextEncoder().encode(JSON.stringify(rows)));
const SECOND_VERSION = `#v=2&turn-cost=0.5&map=2x4&cells=${packed(new Uint8Array([3, 33, 1, 4, 0, 1, 0, 65]))}`
  + `&links=${packedRows([[0, 1, 1, 2, 3]])}&barriers=${packedRows([[0, 3, 1, 3]])}&closures=${packedRows([[1, 3, 0, 9], [1, 0, 2, null]])}`;

/** What the page says of the link, which it must not open. */
async function refusalOf(page, hash) {
  await page.evaluate((hash) => (location.hash = hash), hash);
  await page.waitForSelector("#question[open]");
  await page.waitForSelector("#caption:text-is('The link did not open')");
  const text = await page.textContent("#question-text");
  await page.keyboard.press("Escape");
  await page.waitForSelector("#caption:not(.is-fault)");
  return text;
}

test("#input= opens that input, also in a page that is open", () =>
  withPage({ path: `#input=${encodeURIComponent("1 3\nS.D\n")}` }, async (page) => {
    assert.equal(await page.textContent("#answer"), "2\n");
    await page.evaluate(() => (location.hash = "input=2%202%0A00%0A00&problem=boj2206"));
    await page.waitForSelector("#answer:text-is('3')");
    await page.evaluate(() => (location.hash = "input=2%202%0A00%0A00&problem=1261"));
    await page.waitForSelector("#answer:text-is('0')");
    assert.equal(await page.inputValue("#problem"), "boj1261");
  }));

test("a link of the first version opens whole", () =>
  withPage({ path: `${FIRST_VERSION}&other=;rm` }, async (page) => {
    assert.equal(await page.textContent("#caption"), "A cost of 7 in 2 moves from 0,0 to 0,2.");
    assert.equal(await page.textContent("#command"), "gridrun route map.txt --minimize cost --cell-size 2 --legend 2.5=a");
    assert.equal(await copied(page, "#copy-text"), "SaG\n#+.\n");
  }));

test("costs that a link of the first version did not count still do not", () =>
  withPage({ path: FIRST_VERSION.replace("minimize=cost&cell-size=2&", "") }, async (page) => {
    assert.equal(await page.textContent("#caption"), "2 moves from 0,0 to 0,2.");
  }));

test("a link of the second version opens whole", () =>
  withPage({ path: SECOND_VERSION }, async (page) => {
    assert.match(await page.textContent("#caption"), /^A cost of 10.5 in 4 moves/);
    assert.equal(await copied(page, "#copy-text"), "Sb#G\n.#.B\n");
    assert.equal(await copied(page, "#copy-links"), "from_row,from_col,to_row,to_col,cost\n0,1,1,2,3\n");
    assert.equal(await copied(page, "#copy-barriers"), "from_row,from_col,to_row,to_col\n0,3,1,3\n");
    assert.equal(await copied(page, "#copy-closures"), "row,col,from,until\n1,3,0,9\n1,0,2,inf\n");
  }));

test("a link's rule stays one word in the command", () =>
  withPage({ path: `${SECOND_VERSION}&steps=${encodeURIComponent("'; echo $HOME")}` }, async (page) => {
    assert.match(await page.textContent("#caption"), /^“Own steps” takes/);
    assert.ok((await page.textContent("#command")).includes(` --steps ''\\''; echo $HOME' `));
  }));

test("a copied link shows the same to someone else", () =>
  withPage({ path: FIRST_VERSION }, async (page) => {
    await page.selectOption("[name=to]", "outside");
    await page.fill("[name=hazard-speed]", "1/2");
    await page.waitForURL(/hazard-speed/);
    await settled(page);
    const [link, caption, command] = [await copied(page, "#share"), await page.textContent("#caption"), await page.textContent("#command")];
    await withPage({ path: new URL(link).hash }, async (other) => {
      assert.equal(await other.textContent("#caption"), caption);
      assert.equal(await other.textContent("#command"), command);
    });
  }));

test("a bad link is refused in words", async () => {
  const bomb = `#v=1&size=1x1&cells=${packed(new Uint8Array(1 << 24))}`;
  await withPage({}, async (page) => {
    for (const [hash, cause] of [[FIRST_VERSION.slice(0, -9), "damaged"], ["#v=3", "newer"], [bomb, "damaged"], [`${SECOND_VERSION}&wind=3`, "newer"], [SECOND_VERSION.replace(/links=[^&]*/, `links=${packedRows([[0, 1]])}`), "damaged"], ["#v=1&size=99999x99999&cells=", "damaged"]]) {
      assert.match(await refusalOf(page, hash), new RegExp(cause));
    }
  });
});

test("a copied link that is cut anywhere is known to be", () => {
  for (const fragment of [FIRST_VERSION.slice(1), `input=${encodeURIComponent("1 2\n10 12\n")}&problem=boj1261`]) {
    const whole = sealed(fragment);
    assert.equal(unsealed(whole).isDamaged, false);
    assert.equal(unsealed(whole.replaceAll("%20", "+")).isDamaged, false);
    for (let length = 1; length < whole.length; length++) assert.ok(unsealed(whole.slice(0, length)).isDamaged, whole.slice(0, length));
  }
});

test("a cut link shows no other map, and opens only if the user says so", () =>
  withPage({ path: FIRST_VERSION }, async (page) => {
    await page.waitForURL(/check=/);
    const { hash } = new URL(await copied(page, "#share"));
    for (const end of ["ck=", "&map", "&costs"]) assert.match(await refusalOf(page, hash.slice(0, hash.indexOf(end))), /cut short/);

    await page.click("#tab-solve");
    await page.waitForSelector("#examples [aria-pressed=true]");
    await paste(page, "2\n1 1\n1 25\n0\n");
    const link = await copied(page, "#share");
    await page.goto("about:blank");
    await page.goto(link.slice(0, link.indexOf("5%0A0")));
    await page.waitForSelector("#question[open]");
    assert.equal(await page.isVisible("#answer"), false);
    await page.click("#question-deed");
    await page.waitForSelector("#input");
    assert.equal(await page.inputValue("#input"), "2\n1 1\n1 2");
  }));

test("a cut link with no check is told as far as it can be", () =>
  withPage({}, async (page) => {
    const upToCosts = FIRST_VERSION.split("&costs")[0];
    const cuts = ["#v=", "#v=1&size=2x", upToCosts.slice(0, -1), `${upToCosts}&`, `${upToCosts}&cos`, `${upToCosts}&costs=`, "#inp", "#input=1%203%0", "#input=1%203&problem="];
    for (const hash of cuts) assert.match(await refusalOf(page, hash), /cut short/, hash);
    await page.evaluate((hash) => (location.hash = hash), upToCosts);
    await page.waitForSelector("#toast:has-text('This link has no costs')");
  }));

test("a link's text stays text, and it brings no program", () => {
  const markup = encodeURIComponent("1 1\n<img src=x onerror=alert(1)>");
  return withPage({ path: `#input=${markup}&problem=${markup}&source=alert(1)&tab=judge` }, async (page, requests) => {
    assert.match(await page.textContent("#input-fault-text"), /<img src=x/);
    assert.equal(await page.locator("main img").count(), 0);
    assert.ok(!requests.some((url) => url.includes("runner-worker")));
  });
});

test("what was typed and drawn survives a reload, and a visit to someone's link", () =>
  withPage({}, async (page) => {
    await paste(page, "1 4\nS..D\n");
    await reload(page);
    assert.equal(await page.textContent("#answer"), "3\n");

    await page.click("#tab-draw");
    await page.click("#clear");
    await page.fill("[name=dash]", "7");
    await page.waitForURL(/dash=7/);
    const drawn = await copied(page, "#copy-text");
    const home = page.url().split("#")[0];
    await page.goto(home + FIRST_VERSION);
    await page.waitForSelector("#caption:has-text('A cost of 7')");
    await page.goto(home);
    await settled(page);
    assert.equal(await copied(page, "#copy-text"), drawn);
    assert.equal(await page.inputValue("[name=dash]"), "7");
    await page.click("#tab-solve");
    await page.waitForSelector("#answer:text-is('3')");
  }));

test("editing an example or someone's link keeps one's own work, a click away", () =>
  withPage({}, async (page) => {
    await paste(page, "1 4\nS..D\n");
    assert.equal(await page.isVisible("#earlier-inputs"), false);
    await page.click("#examples :text('Dash')");
    await page.waitForURL(/boj16930/);
    await page.press("#input", "End");
    await page.press("#input", "Space");
    await reload(page);
    assert.equal(await page.locator("#earlier-inputs .open").count(), 1);
    await page.click("#earlier-inputs .open");
    await page.waitForSelector("#answer:text-is('3')");

    await page.click("#tab-draw");
    await page.fill("[name=dash]", "7");
    await page.waitForURL(/dash=7/);
    await page.evaluate((hash) => (location.hash = hash), FIRST_VERSION);
    await page.waitForSelector("#caption:has-text('A cost of 7')");
    await page.click("#clear");
    await page.waitForURL((url) => url.hash.includes("map=2x3") && !url.hash.includes("costs"));
    await reload(page);
    assert.equal(await copied(page, "#copy-text"), "S.G\n...\n");
    await page.click("#earlier-drawings :text('11 × 18')");
    await page.waitForURL(/dash=7/);
    assert.deepEqual(await page.locator("#earlier-drawings .open").allTextContents(), ["2 × 3"]);
  }));
