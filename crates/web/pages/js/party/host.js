// What the host can do: one button that moves the party on, and the rest in sheets.

import { t } from "../app/words.js";
import { closeDialogs, confirm, openDialog } from "../ui/dialogs.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { toggle } from "../ui/fields.js";
import { openSettings } from "../ui/frame.js";
import { draftCards, eraseKey, keypad, keys } from "../ui/keypad.js";
import { when } from "../ui/live.js";
import { linkPanel } from "../ui/share.js";
import { lanesView } from "./lanes.js";

/** @import { PartyView } from "../protocol.js" */
/** @import { Party } from "./controller.js" */

const MAIN = { class: "primary big", "data-key": "Enter" };
/** The milliseconds for which the lesson waits for every game. After them a sample will do. */
const PATIENCE = 10_000;

/** @type {(party: Party, state: PartyView) => Node} */
export function mainButton(party, state) {
  const { stage, round, plan, board } = state;
  const screen = () => party.state?.screen;
  if (stage === "podium") return link(t("party-report"), `#/party/${party.id}/report`, "primary big");
  if (stage === "playing")
    return board ? playButton(party) : button(t("party-end-round"), () => endRound(party, state), { class: "big" });
  const advance = () => party.send({ type: "advance", round, from: stage });
  if (stage === "reveal") {
    let isPatient = true;
    setTimeout(() => ((isPatient = false), party.visit.changed()), PATIENCE);
    const isWaiting = () => Boolean(isPatient ? screen()?.unmarked : screen()?.lesson_waits_for);
    return button(() => (isWaiting() ? t("party-looking") : t("party-to-lesson")), advance, {
      ...MAIN,
      disabled: isWaiting,
    });
  }
  if (round === plan.rounds) return button(t("party-to-podium"), advance, MAIN);
  const start = (/** @type {string | null} */ secret) => party.send({ type: "start", round, secret });
  const isEmpty = () => plan.seconds !== null && !screen()?.lanes.length;
  return button(
    () => (isEmpty() ? t("party-waiting") : round ? t("party-next-round") : t("start")),
    () => (plan.host_hides ? askSecret(party, state, start) : start(null)),
    { ...MAIN, disabled: isEmpty },
  );
}

/** A new favourite is a new button, which a tap that was meant for the old one passes by. @param {Party} party */
const playButton = (party) =>
  when(
    () => [party.state?.screen?.tally[0]?.[0], party.rows.length],
    ([call]) =>
      typeof call === "string"
        ? button(t("party-play", { call }), () => party.call(call), MAIN)
        : button(t("party-type-call"), () => askCall(party), { ...MAIN, class: "big" }),
  );

/** For a class without phones. @param {Party} party */
function askCall(party) {
  const [step, keys] = [party.rows.length, party.state?.keypad];
  closeDialogs();
  const play = (/** @type {string} */ call) => (closeDialogs(), party.call(call, step));
  if (keys) openDialog(t("party-type-call"), keypad(new Draft(null, keys, party.visit), t("call"), play));
}

/** The cards stay face down, and no key shows that it was pressed. @type {(party: Party, state: PartyView, start: (secret: string | null) => Promise<void>) => void} */
function askSecret(party, state, start) {
  const draft = Draft.ofSecret(null, state.keypad, party.visit);
  const go = button(
    () => (draft.typed ? t("start") : t("pick-for-me")),
    () => start(draft.typed || null).then(closeDialogs),
    { class: "key primary", "data-key": "Enter", disabled: () => draft.typed !== "" && !draft.isFull },
  );
  const entry = box(
    "entry",
    draftCards(draft, "entry", () => true),
    eraseKey(draft),
    go,
  );
  openDialog(
    t("party-hide"),
    soft(t("party-about-hiding")),
    h("div", { class: "keypad unwatched", tabindex: -1, "data-covered": true }, entry, keys(draft)),
  );
}

/** @type {(party: Party, state: PartyView) => Promise<void>} */
async function endRound(party, { round }) {
  closeDialogs();
  if (await confirm(t("party-really-end-round"), t("party-end-round")))
    await party.send({ type: "advance", round, from: "playing" });
}

/** @param {Party} party */
export function doorSwitches(party) {
  const door = () => ({ is_open: party.state?.is_open ?? true, draws_names: party.state?.draws_names ?? false });
  const flip = (/** @type {"is_open" | "draws_names"} */ name) =>
    party.send({ type: "door", ...door(), [name]: !door()[name] });
  return [
    toggle(
      t("party-close-door"),
      () => !door().is_open,
      () => flip("is_open"),
    ),
    toggle(
      t("party-draw-names"),
      () => door().draws_names,
      () => flip("draws_names"),
    ),
  ];
}

/** @type {(party: Party, state: PartyView) => void} */
export function openHostMenu(party, state) {
  const { id, visit } = party;
  const { stage, board } = state;
  const wide = { class: "wide" };
  const finish = async () => {
    closeDialogs();
    if (await confirm(t("party-really-finish"), t("party-finish"))) await party.send({ type: "finish" });
  };
  const fill = () => (
    closeDialogs(),
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
  );
  const invite = () => void openDialog(t("party-link"), linkPanel(visit, t("party-link"), `party/${id}`));
  openSettings(
    visit.preferences,
    [],
    stage !== "podium" && box("", doorSwitches(party)),
    box("choices", [
      document.fullscreenEnabled && button(t("party-full-screen"), fill, wide),
      stage !== "podium" && button(t("party-link"), invite, wide),
      ...(board && stage === "playing"
        ? [
            button(t("party-type-call"), () => askCall(party), wide),
            button(t("party-end-round"), () => endRound(party, state), wide),
          ]
        : []),
      button(t("party-all-players"), () => void openDialog(t("party-all-players"), lanesView(party, 6)), wide),
      link(t("party-report"), `#/party/${id}/report`, "wide"),
      stage !== "podium" && button(t("party-finish"), finish, { class: "wide grave" }),
    ]),
  );
}
