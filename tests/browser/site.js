// Exports games with the real binary, serves them on loopback, and opens them in Chromium.
// WAYWORN and CHROMIUM name the programs. Screenshots go to SCREENSHOTS, if that is set.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { after, afterEach } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "wayworn-"));
/** In milliseconds. Pixels are drawn in software, perhaps on a busy machine. */
export const PATIENCE = 180_000;

export function wayworn(args, input = "") {
  const program = process.env.WAYWORN ?? path.join(repository, "target/debug/wayworn");
  return execFileSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 30 });
}

/** Writes a game of these paths and texts, and gives its folder. */
export function makeGame(files) {
  const folder = fs.mkdtempSync(path.join(scratch, "game-"));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** Exports into a sub-folder of the server's. With no arguments, it is the built-in game. */
export function exportGame(...args) {
  const folder = fs.mkdtempSync(path.join(scratch, "a site-"));
  wayworn(["export", ...args, "--web", folder]);
  return { folder, url: `http://127.0.0.1:${server.address().port}/${path.basename(folder)}/index.html` };
}

/** The address of a page of another origin that frames `url`, as itch.io's pages do. Only its
 * port differs, since these are private windows, which refuse storage to a frame of another site. */
export function framing(url, attributes = "") {
  const frame = `<iframe src="${url}" width="1024" height="768" style="border: 0" ${attributes}></iframe>`;
  const page = `<link rel="icon" href="data:,"><body style="margin: 0; height: 3000px">${frame}`;
  fs.writeFileSync(path.join(scratch, "frame.html"), page);
  return `http://127.0.0.1:${framer.address().port}/frame.html`;
}

/** A page with storage of its own, until the test ends. */
export async function newPage() {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  page.setDefaultTimeout(PATIENCE);
  return page;
}

export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
}

function serve(request, response) {
  const file = path.join(scratch, decodeURIComponent(request.url.split("?")[0]));
  if (!file.startsWith(scratch) || !fs.existsSync(file)) return response.writeHead(404).end();
  const type = { ".html": "text/html", ".js": "text/javascript" }[path.extname(file)];
  // To a sandboxed frame, even its own files are of another origin.
  response.writeHead(200, { "content-type": type ?? "application/octet-stream", "access-control-allow-origin": "*" });
  response.end(fs.readFileSync(file));
}
const [server, framer] = [http.createServer(serve), http.createServer(serve)];
for (const it of [server, framer]) await new Promise((listening) => it.listen(0, "127.0.0.1", listening));

const onPath = (name) => process.env.PATH.split(path.delimiter).map((it) => path.join(it, name)).find(fs.existsSync);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: [
    "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
  ],
});

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  server.close();
  framer.close();
  fs.rmSync(scratch, { recursive: true });
});
