// Storage, and what the page says when things go wrong.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { Player, find } from "./player.js";
import { exportGame, framing, makeGame, newPage, screenshot } from "./site.js";

const TITLE = `Toll <img src=x onerror="document.title = 1"> & "Co"`;
const game = makeGame({
  "wayworn.toml": `title = '${TITLE}'\n[start]\nmap = 'yard'`,
  "maps/yard.hex": ",,,\n,@,\n,,,",
});
const site = exportGame(game);

test("saves and options outlast the page, apart for each game", async () => {
  const player = await Player.opening(site.url);
  await player.click("Options");
  await player.click("Save by itself");
  await player.press("Escape");
  await player.open(site.url);
  await player.startGame();
  const kinds = async () => Object.keys(await player.storage()).map((key) => key.split("/").at(-1)).sort();
  assert.deepEqual(await kinds(), ["options.json"]);
  await player.press("F6");
  assert.deepEqual(await kinds(), ["options.json", "quick.save"]);

  await player.open(exportGame(game, "--id", "Toll").url);
  assert.ok(!find(await player.look(), "Continue"));
  await player.open(site.url);
  assert.ok(find(await player.look(), "Continue"));
});

test("full storage is reported, and the earlier save stays whole", async () => {
  const player = await Player.opening(site.url);
  await player.startGame();
  await player.press("F6");
  await player.frame.evaluate(() => {
    for (let size = 1 << 23, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const before = await player.storage();
  await player.click("Menu");
  await player.click("Save");
  await player.until((look) => find(look, "storage for this site is full"), () => player.press("Enter"));
  await screenshot(player.page, "full");
  assert.ok(JSON.stringify(await player.storage()) === JSON.stringify(before));
});

test("refused storage is reported, and the game plays on", async () => {
  const player = await Player.opening(framing(site.url, 'sandbox="allow-scripts"'));
  await player.startGame();
  const look = await player.until((it) => find(it, "does not let the game keep saves"), () => player.press("F6"));
  assert.equal(look.mode, "map");
});

async function assertFails(page, advice, name) {
  await page.waitForSelector("button");
  assert.match(await page.innerText("#cover"), advice);
  await screenshot(page, name);
}

test("while it loads, the page shows the title as text", async () => {
  const page = await newPage();
  await page.route("**/*-player.dat", () => {});
  await page.goto(site.url);
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  assert.deepEqual([await page.title(), await page.innerText("h1")], [TITLE, TITLE]);
  await screenshot(page, "loading");
});

test("opened from a folder, it says how to serve it", async () => {
  const page = await newPage();
  await page.goto(pathToFileURL(path.join(site.folder, "index.html")).href);
  await assertFails(page, /straight from a folder[^]*http\.server/, "folder");
});

test("without WebGL, it says so", async () => {
  const page = await newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  await assertFails(page, /needs WebGL/, "no-webgl");
});

test("a file that is cut short or missing is named", async () => {
  const { folder, url } = exportGame(game);
  const file = path.join(folder, fs.readdirSync(folder).find((it) => it.endsWith("-game.dat")));
  const page = await newPage();
  fs.truncateSync(file, 100);
  await page.goto(url);
  await assertFails(page, /could not start[^]*damaged/, "damaged");
  fs.rmSync(file);
  await page.reload();
  await assertFails(page, /could not be downloaded[^]*-game\.dat: the server answered 404/, "missing");
});

test("a panic is shown with its place", async () => {
  const { page } = await Player.opening(site.url);
  // The window's library cannot do without this clock.
  await page.evaluate(() => (window.performance = undefined));
  await page.keyboard.press("o");
  await assertFails(page, /has stopped[^]*panicked at .*\.rs:\d+/, "panic");
});
