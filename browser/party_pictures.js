// Takes a party through every scene, with pictures of the big screen and of a phone, and fails on a flaw.
// node browser/party_pictures.js FOLDER [PLAYERS-LANGUAGE-THEME-GAME-WAY...], such as 35-ja-dark-numeron-race

import { crowd, nextCall } from "./crowd.js";
import { findFlaws } from "./flaws.js";
import { launch, phone } from "./phone.js";
import { serve } from "./support.js";

const PROJECTOR = { width: 1280, height: 720 };
const A4 = { width: 720, height: 1040 };
/** Only a middle round shows both standings. */
const ROUNDS = [1, 2, 3];
const NAMES = {
  en: ["Aki", "Maximiliana Featherstone", "Ben"],
  ja: ["あき", "じゅげむじゅげむごこうのすりきれかいじゃりすいぎ", "ケン"],
};

async function takePictures(browser, look, folder) {
  const [, size, locale, colorScheme, game, way] = look.match(/^(\d+)-(en|ja)-(\w+)-(.+)-(race|together)$/);
  const server = await serve("--lan");
  const host = await phone(browser, server.url, { locale, colorScheme, viewport: PROJECTOR });
  const plan = { rounds: ROUNDS.length, seconds: way === "race" ? 180 : null, level: "classic" };
  const { id } = await host.ask({ ticket: "", rules: { game }, lang: locale, ...plan }, "api/parties");
  const player = await phone(browser, null, { locale, colorScheme, viewport: { width: 320, height: 568 } });
  const flaws = [];
  const picture = async (scene) => {
    await host.waitForTimeout(600);
    for (const [name, page] of Object.entries({ host, player })) {
      await page.screenshot({ path: `${folder}/${look}-${name}-${scene}.png` });
      flaws.push(...(await page.evaluate(findFlaws, { hasColours: false })).map((flaw) => `${scene} ${name}: ${flaw}`));
    }
    const overflows = () =>
      [...document.querySelectorAll("html, .lanes, .scene")].some((part) => part.scrollHeight > part.clientHeight + 2);
    if (!scene.includes("report") && (await host.evaluate(overflows))) flaws.push(`${scene}: the big screen scrolls`);
  };
  const goOn = async (stage) => (
    await host.locator("footer > .big").click({ timeout: 120_000 }),
    await host.locator(stage).waitFor()
  );
  try {
    for (const page of [host, player]) await page.goto(`${server.url}/?party#/party/${id}`);
    await player.locator("input").fill(NAMES[locale][0]);
    await picture("1-join");
    await player.locator("form button").click();
    const others = await crowd(
      server,
      id,
      Array.from({ length: size - 1 }, (_, at) => NAMES[locale][at + 1] ?? null),
    );
    await picture("2-lobby");
    const callOnce = (some) =>
      Promise.all(
        some
          .filter(({ state }) => !state.me.rows.at(-1)?.hit)
          .map((other) => other.call(nextCall(other.state)).catch(() => {})),
      );
    // A lucky call may have put the keypad away.
    const callOnPhone = async (call) => {
      if (await player.locator(".dock").count()) await player.enter(call);
      await player.locator("[data-changing]").waitFor({ state: "detached" });
    };
    for (const round of ROUNDS) {
      await goOn("[data-stage=playing]");
      await player.locator(".dock").waitFor();
      await player.locator(".count-in").waitFor({ state: "detached" });
      for (let step = 0; step < (way === "race" ? 7 : 2); step++) {
        await callOnce(others.filter((_, at) => step < 4 || at % 4 !== 1));
        if (step < 2) await callOnPhone(nextCall(others[0].state));
        if (way === "together" && step === 0) await goOn(".side li >> nth=0");
      }
      const found = others.map(({ state }) => state.me.rows.at(-1)).find((row) => row?.hit);
      if (found && round > 1) await callOnPhone(found.call);
      await picture(`3-playing-${round}`);
      if (way === "together") await host.locator("header button").click();
      // A small party may have found it all by itself.
      if (others[0].state.stage === "playing") {
        await host
          .getByRole("button", { name: /End the round|この問題を終える/ })
          .last()
          .click();
        await host.locator("dialog .grave:not(.wide)").click();
      }
      await host.locator(".reveal").waitFor();
      await picture(`4-reveal-${round}`);
      await goOn(".lesson-of-round");
      await picture(`5-lesson-${round}`);
    }
    await goOn(".finale");
    await picture("6-podium");
    await goOn(".report");
    await picture("7-report");
    await host.emulateMedia({ media: "print" });
    await host.setViewportSize(A4);
    await picture("8-printed-report");
    return [...flaws, ...host.faults, ...player.faults];
  } finally {
    await Promise.all([host.context().close(), player.context().close(), server.stop()]);
  }
}

const [folder, ...asked] = process.argv.slice(2);
const all = [3, 35, 200].flatMap((size) => [`${size}-en-light-numeron-race`, `${size}-ja-dark-numeron-race`]);
const browser = await launch();
for (const look of asked.length ? asked : [...all, "35-ja-light-mastermind-together"]) {
  const flaws = await takePictures(browser, look, folder);
  console.log([`${look}: ${flaws.length} flaws`, ...flaws.slice(0, 20)].join("\n"));
  if (flaws.length) process.exitCode = 1;
}
await browser.close();
