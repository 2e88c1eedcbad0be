// A player at the browser. It acts by keys and clicks alone, and reads the game by `wayworn.look()`.

import assert from "node:assert/strict";
import { PATIENCE, newPage, screenshot } from "./site.js";

export class Player {
  errors = [];

  /** `prepare` runs in the page before the game does. */
  static async opening(url, prepare = () => {}) {
    const player = new Player();
    player.page = await newPage();
    player.page.on("pageerror", (error) => player.errors.push(error.message));
    player.page.on("console", (line) => line.type() === "error" && player.errors.push(`${line.location().url}: ${line.text()}`));
    await player.page.addInitScript(prepare);
    await player.open(url);
    return player;
  }

  /** Loads a page afresh, and waits for its game's title screen. */
  async open(url) {
    await this.page.goto(url);
    this.frame = this.page.frames().at(-1);
    await this.frame.waitForSelector("progress[hidden], #cover[hidden]", { state: "attached" });
    assert.ok(await this.frame.isHidden("#cover"), await this.frame.innerText("#cover"));
    await this.sees("New game");
  }

  /** How the game stands after two more frames. */
  look() {
    return this.frame.evaluate(async () => {
      const until = wayworn.look().frame + 2;
      while (wayworn.look().frame < until) await new Promise(requestAnimationFrame);
      return wayworn.look();
    });
  }

  /** Does `nudge` between looks, until `holds`. */
  async until(holds, nudge = async () => {}) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const look = await this.look();
      if (holds(look)) return look;
      if (Date.now() > deadline) {
        await screenshot(this.page, "stuck");
        assert.fail(`waited in vain for ${holds}, before ${JSON.stringify(look)}`);
      }
      await nudge(look);
    }
  }

  sees(text) {
    return this.until((look) => find(look, text));
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.look();
  }

  async click(text) {
    await this.sees(text);
    await this.clickIfThere(text);
  }

  async clickIfThere(text) {
    const control = find(await this.look(), text);
    if (!control) return;
    await this.page.mouse.move(control.x, control.y);
    await this.look();
    // Sent together, so that no slow frame between them makes the click a long press.
    await Promise.all([this.page.mouse.down(), this.page.mouse.up()]);
    await this.look();
  }

  /** From the title screen to the first map, with the character that is offered. */
  async startGame() {
    await this.click("New game");
    await this.click("Begin");
    return this.until((look) => look.map && find(look, "Inventory"), () => this.clickIfThere("Set out"));
  }

  storage() {
    return this.frame.evaluate(() => ({ ...localStorage }));
  }
}

/** The topmost button whose label starts with `text`, or else anything whose label holds it. */
export function find({ controls }, text) {
  const button = controls.findLast((it) => it.role === "Button" && it.label.startsWith(text));
  return button ?? controls.findLast((it) => it.label.includes(text));
}
