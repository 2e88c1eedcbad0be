// The same commands come to the same save, byte for byte, in the browser and natively.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Player } from "./player.js";
import { exportGame, makeGame, repository, scratch, wayworn } from "./site.js";

const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

/** Plays a transcript both ways, and gives its events. */
async function assertAlike(player, game, transcript) {
  const saves = fs.mkdtempSync(path.join(scratch, "saves-"));
  const settings = transcript.settings.flatMap((it) => ["--set", it.join("=")]);
  const orders = [...transcript.commands.map((it) => JSON.stringify(it)), "save end"].join("\n");
  const events = wayworn(["play", game, "--json", "--seed", `${transcript.seed}`, "--saves", saves, ...settings], orders);
  const inBrowser = await player.frame.evaluate((it) => wayworn.replay(it), transcript);
  assert.equal(inBrowser, fs.readFileSync(path.join(saves, "end.save"), "utf8"));
  return jsonLines(events);
}

test("every route through the built-in game ends alike", async (t) => {
  const game = path.join(repository, "game");
  const player = await Player.opening(exportGame().url);
  for (const route of ["force", "stealth", "talk"]) {
    const scenario = path.join(game, "tests", `${route}.scenario`);
    const [transcript] = jsonLines(wayworn(["test", game, scenario, "--transcript"]));
    const events = await assertAlike(player, game, transcript);
    assert.deepEqual(events.find((it) => it.event === "game_over"), { event: "game_over", player_died: false });
    assert.ok(route !== "force" || transcript.commands.some((it) => it.command === "auto"), "there was no fight");
    t.diagnostic(`${route}: ${transcript.commands.length} commands, ${events.length} events`);
  }
});

test("scripts at the limits of nesting run alike", async () => {
  const nested = (open, middle, close) => open.repeat(120) + middle + close.repeat(120);
  const game = makeGame({
    "wayworn.toml": "[start]\nmap = 'yard'\n[globals]\nsum = 0\ncalls = 0\nuses = 0",
    "maps/yard.hex": ",,,\n,@m\n,,,\n---\n[legend]\nm = { scenery = 'mirror', script = 'mirror' }",
    "scripts/mirror.ssl": `#include "wayworn.h"
      #define SAME(x) x
      procedure down(variable n) begin if n then return 1 + down(n - 1); return 0; end
      procedure map_enter_p_proc begin
        ${nested("if dude_obj then begin ", "set_global_var(GVAR_SUM, 1);", " end")}
        set_global_var(GVAR_SUM, ${"(".repeat(250)}global_var(GVAR_SUM)${" + 1)".repeat(250)});
        set_global_var(GVAR_CALLS, ${nested("SAME(SAME(", "down(9000)", "))")});
        use_obj(self_obj);
      end
      procedure use_p_proc begin
        set_global_var(GVAR_USES, global_var(GVAR_USES) + 1);
        if global_var(GVAR_USES) < 30 then use_obj(self_obj);
      end`,
  });
  const player = await Player.opening(exportGame(game).url);
  const transcript = { seed: 0, settings: [], commands: [] };
  await assertAlike(player, game, transcript);
  const { save } = JSON.parse(await player.frame.evaluate((it) => wayworn.replay(it), transcript));
  assert.deepEqual(save.state.globals, [9000, 251, 30]);
});
