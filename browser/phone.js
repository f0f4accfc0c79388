// Chromium as a player holds it.

import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { RULES } from "./support.js";

export const launch = (...args) =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });

/** A phone with a browser of its own. `storage` is what its pages have kept before. */
export async function phone(browser, url, { storage = {}, ...options } = {}) {
  const viewport = { width: 360, height: 640 };
  const context = await browser.newContext({ viewport, locale: "en", reducedMotion: "reduce", ...options });
  await context.addInitScript((storage) => {
    if (location.host)
      for (const [key, value] of Object.entries(storage)) localStorage[`numeron-1:${key}`] ??= JSON.stringify(value);
  }, storage);
  return tab(context, url);
}

export const closePhones = (browser) => Promise.all(browser.contexts().map((context) => context.close()));

/** A page. A script error or a breach of the content policy is kept in `faults`. */
export async function tab(context, url) {
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && page.faults.push(message.text()),
  );
  page.control = (name) =>
    page
      .getByRole("button", { name, exact: true })
      .or(page.getByRole("link", { name, exact: true }))
      .last();
  page.tap = (name) => page.control(name).click();
  page.sees = (text) => page.locator("body").getByText(text).filter({ visible: true }).first().waitFor();
  page.key = (key) => page.locator(`[data-key="${key}"]`).last();
  page.type = async (code) => {
    for (const key of code) await page.key(key).click();
  };
  page.enter = (code) => page.type([...code, "Enter"]);
  page.draft = () => page.locator(".keypad .cards").last().textContent();
  page.rows = (side) => page.locator(".board").nth(side).locator("li");
  /** Waits until a call has its reply. */
  page.answered = (call, side = 0) => page.rows(side).filter({ hasText: call }).locator(".bite").last().waitFor();
  page.settled = () => page.locator(".arriving").first().waitFor({ state: "detached" });
  /** Two taps on one spot, whatever is there by the second. */
  page.doubleTap = async (control, gap) => {
    await control.click({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await new Promise((resolve) => setTimeout(resolve, gap));
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  page.ask = (request, path = "api") =>
    page.evaluate(
      async ([body, path]) => (await fetch(path, { method: "POST", body })).json(),
      [JSON.stringify(request), path],
    );
  if (url) await page.goto(url);
  return page;
}

/** Opens a seeded game on a server, after these actions. The player hides 017 and calls first. */
export async function openGame(page, terms = {}, actions = []) {
  let game = await page.ask({
    type: "new",
    rules: RULES,
    level: "master",
    seat: "first",
    secret: "017",
    seed: "4",
    ...terms,
  });
  for (const action of actions)
    if (!game.error) game = await page.ask({ type: "act", id: game.id, step: game.step, action });
  assert.ifError(game.error);
  await page.goto(new URL(`?${game.id}#/game/${game.id}`, page.url()).href);
  await page.locator(".duel, .result").waitFor();
  page.game = () => page.ask({ type: "game", id: game.id });
  return game;
}

export async function assertAccessible(page) {
  await page.locator("main:not([inert])").waitFor();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    page.url(),
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${page.url()} is too wide`);
  assert.deepEqual(page.faults, []);
}

/** Follows the hints to the end of a game against the computer. */
export async function playByHints(page) {
  for (;;) {
    await page.locator(".status[data-mine], .result").waitFor();
    if (await page.locator(".result").count()) return;
    await page.tap("Hint");
    if (await page.rows(0).count()) await page.tap("Suggest a call");
    const call = await page.locator("dialog .verdict .cards.large").textContent();
    await page.keyboard.press("Escape");
    await page.keyboard.type(`${call}\n`);
    await page.rows(0).filter({ hasText: call }).locator(".bite").or(page.locator(".result")).waitFor();
  }
}

/**
 * Stands between a page and its sockets. `kill` silences those that are open, and while `isDown` a new
 * one gets no answer either.
 */
export async function flakyLine(page) {
  const line = { sockets: [], isDown: false, kill: () => line.sockets.forEach((socket) => (socket.isDead = true)) };
  await page.routeWebSocket(/rooms|parties/, (near) => {
    const socket = { isDead: line.isDown };
    line.sockets.push(socket);
    if (socket.isDead) return;
    const far = near.connectToServer();
    near.onMessage((message) => socket.isDead || far.send(message));
    near.onClose(() => socket.isDead || far.close());
    far.onMessage((message) => socket.isDead || near.send(message));
  });
  return line;
}
