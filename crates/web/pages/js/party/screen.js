// The big screen, which is the host's. It never shows anything that helps somebody who is still playing.

import { isLoopback, linkTo } from "../app/address.js";
import { t } from "../app/words.js";
import { face } from "../opponents/faces.js";
import { backs, cards } from "../ui/cards.js";
import { closeDialogs } from "../ui/dialogs.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { menuButton } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { each, when } from "../ui/live.js";
import { loopbackAdvice, qrCode } from "../ui/share.js";
import { doorSwitches, mainButton, openHostMenu } from "./host.js";
import { lanesView } from "./lanes.js";
import { clock, countIn, lessonView, rowList, title } from "./parts.js";
import { podium, reveal } from "./results.js";

/** @import { PartyView } from "../protocol.js" */
/** @import { Party } from "./controller.js" */
/** @typedef {(party: Party, state: PartyView) => HTMLElement} Scene */

/** Where the browser allows it, a screen that nobody touches stays lit. @param {AbortSignal} signal */
export function keepAwake(signal) {
  const { wakeLock } = /** @type {Partial<Navigator>} */ (navigator);
  const ask = () =>
    wakeLock?.request("screen").then(
      (lock) => (signal.aborted ? lock.release() : signal.addEventListener("abort", () => lock.release())),
      () => {},
    );
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
}

/** @type {Scene} */
export function bigScreen(party, state) {
  const { stage, board, lesson } = state;
  // A question about the last scene must not be answered in this one.
  queueMicrotask(closeDialogs);
  const scenes = {
    lobby,
    playing: board ? together : race,
    reveal,
    lesson: () => box("", lesson && lessonView(state, lesson)),
    podium,
  };
  const scene = scenes[stage](party, state);
  scene.classList.add("scene");
  return h(
    "div",
    { class: "big-screen", "data-stage": stage, "--length": state.keypad.length },
    h(
      "header",
      {},
      link(icon("back"), "#/", "icon", { "aria-label": t("home") }),
      h("h1", {}, title(state)),
      h("p", { class: "soft grow" }, state.summary),
      state.seconds_left !== null && clock(party),
      menuButton(() => openHostMenu(party, state)),
    ),
    scene,
    h(
      "footer",
      {},
      box(
        "late",
        when(
          () => !["lobby", "podium"].includes(stage) && party.state?.is_open && linkTo(""),
          () => wayIn(party, state),
        ),
      ),
      mainButton(party, state),
    ),
    countIn(party),
  );
}

/** The QR code, and for those who cannot scan it an address and the short code. @type {Scene} */
function wayIn(party, { screen }) {
  const address = linkTo(`party/${party.id}`);
  if (isLoopback(address)) return box("way-in unreachable", loopbackAdvice());
  const typed = new URL("join", address).href.replace(/^https?:\/\//, "");
  return box(
    "way-in",
    qrCode(party.visit, address),
    box(
      "typed",
      h("p", {}, h("span", { class: "soft" }, t("party-or-open")), " ", h("strong", {}, typed)),
      h(
        "p",
        {},
        h("span", { class: "soft" }, t("party-code")),
        " ",
        h("b", { class: "short-code" }, screen?.code.replace(/^.../, "$& ")),
      ),
    ),
  );
}

/** @type {Scene} */
function lobby(party, state) {
  const closed = () => box("way-in closed", icon("lock"), h("p", {}, t("party-door-closed")));
  const count = () => party.state?.screen?.lanes.length ?? 0;
  const isInviting = () => !count() && party.state?.is_open && !isLoopback(linkTo(""));
  return box(
    "lobby",
    box(
      "panel",
      each(
        () => [party.state?.is_open && linkTo("")],
        (isOpen) => (isOpen ? wayIn(party, state) : closed()),
      ),
    ),
    box(
      "stack",
      box(
        "row apart",
        h("h2", { "aria-live": "polite" }, () =>
          isInviting() ? t("party-scan") : t("party-players", { count: count() }),
        ),
        box("row door", doorSwitches(party)),
      ),
      lanesView(party, 3),
    ),
  );
}

/** @type {Scene} */
function race(party, { keypad }) {
  const lanes = () => party.state?.screen?.lanes ?? [];
  const finders = () => t("party-finders", { count: lanes().filter(({ hit }) => hit).length, among: lanes().length });
  return box("race", box("row", backs(keypad), h("h2", {}, finders)), lanesView(party, 2.3));
}

/** @type {Scene} */
function together(party, { keypad, board, plan }) {
  const screen = () => party.state?.screen;
  const side = (
    /** @type {string} */ name,
    /** @type {HTMLElement} */ secret,
    /** @type {Parameters<typeof rowList>[1]} */ rows,
    /** @type {Node[]} */ ...portrait
  ) =>
    box(
      "panel side",
      box("row apart nowrap", h("h2", { class: "who" }, portrait, name), secret),
      rowList(keypad, rows, name),
    );
  const proposal = (/** @type {[string, number]} */ [call]) => {
    const votes = () => screen()?.tally.find(([other]) => other === call)?.[1] ?? 0;
    const share = () => votes() / (screen()?.tally[0]?.[1] ?? 1);
    return button([cards(keypad, call), h("i", { "--filled": share }), h("b", {}, votes)], () => party.call(call), {
      class: "proposal",
    });
  };
  return box(
    "together",
    side(t("party-our-calls"), backs(keypad), () => party.rows),
    box(
      "stack tally",
      h("h2", { "aria-live": "polite" }, () =>
        t("party-proposals", { count: screen()?.proposals ?? 0, among: screen()?.lanes.length ?? 0 }),
      ),
      each(
        () => screen()?.tally ?? [],
        proposal,
        ([call], at) => `${call} ${at} ${party.rows.length}`,
      ),
      when(
        () => !screen()?.proposals,
        () => soft(t("party-propose-next")),
      ),
    ),
    board?.own_secret &&
      plan.level &&
      side(
        t(`level-${plan.level}`),
        cards(keypad, board.own_secret),
        () => party.state?.board?.their_rows ?? [],
        face(plan.level),
      ),
  );
}
