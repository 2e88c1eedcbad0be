// The built-in game, played in a frame of another origin.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { Player, find } from "./player.js";
import { exportGame, framing, screenshot } from "./site.js";

const site = exportGame();

test("the whole download is under 4 MB, gzipped", (t) => {
  const files = fs.readdirSync(site.folder).map((name) => fs.readFileSync(path.join(site.folder, name)));
  const total = files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  t.diagnostic(`${total} bytes`);
  assert.ok(total < 4_000_000, `${total} bytes`);
});

test("music sounds once a key has been pressed", async () => {
  const player = await Player.opening(site.url, () => {
    const { connect } = AudioNode.prototype;
    // Whatever goes to the loudspeaker also goes to a meter.
    AudioNode.prototype.connect = function (to) {
      if (to === this.context.destination) connect.call(this, (window.meter ??= this.context.createAnalyser()));
      return connect.call(this, to);
    };
  });
  await player.press("o");
  await player.frame.waitForFunction(() => {
    const samples = new Float32Array(2048);
    window.meter?.getFloatTimeDomainData(samples);
    return samples.some((it) => Math.abs(it) > 0.01);
  });
  assert.deepEqual(player.errors, []);
});

test("a player starts, talks, travels, saves, reloads the page and continues", async () => {
  const url = framing(`${site.url}?seed=1`);
  const player = await Player.opening(url);
  await screenshot(player.page, "title");
  const start = await player.startGame();
  assert.equal(start.mode, "map");
  await screenshot(player.page, "town");

  // Tab goes through what is in sight. Some people only have a word to say in passing.
  const talk = await player.until((look) => look.mode === "talking", async (look) => {
    if (!look.isCaughtUp) return;
    await player.press("Tab");
    if (find(await player.look(), "\nTalk")) await player.press("e");
  });
  await player.sees(talk.options[0]);
  await screenshot(player.page, "talk");
  await player.until((look) => look.options?.join() !== talk.options.join(), () => player.clickIfThere(talk.options[0]));
  await player.until((look) => look.mode === "map", (look) => look.options && player.press(`${look.options.length}`));

  await player.click("Leave");
  const home = await player.until((look) => look.mode === "world" && find(look, "World map"));
  const hasMoved = (look) => look.position.x !== home.position.x || look.position.y !== home.position.y;
  for (const key of ["PageDown", "End", "d", "Enter"]) await player.press(key);
  const away = await player.until((look) => hasMoved(look) && look.isCaughtUp && !find(look, "Stop"));
  assert.equal(away.mode, "world");
  assert.ok(away.clock > home.clock);
  assert.equal(await player.page.evaluate(() => scrollY), 0, "keys scrolled the page around the game");
  await screenshot(player.page, "world");

  await player.click("Menu");
  await player.click("Save");
  await player.sees("Save the game");
  await player.page.keyboard.type("Ærø 1");
  await player.press("Enter");
  const stored = Object.keys(await player.storage());
  assert.ok(stored.some((key) => key.endsWith("/Ærø 1.save")), `${stored}`);
  const saved = await player.frame.evaluate(() => wayworn.save());

  await player.open(url);
  assert.ok((await player.look()).clock < away.clock);
  await player.click("Continue");
  await player.sees("World map");
  assert.equal(await player.frame.evaluate(() => wayworn.save()), saved);
  await screenshot(player.page, "continued");
  for (const key of ["a", "Enter"]) await player.press(key);
  await player.until((look) => look.clock > away.clock);
  assert.deepEqual(player.errors, []);
});
