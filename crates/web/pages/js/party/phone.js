// A player's phone: a keypad and its own rows, and between the rounds its own place.

import { t } from "../app/words.js";
import { Memo } from "../duel/memo.js";
import { markedKeypad, placeGrid } from "../duel/pad.js";
import { legend } from "../duel/view.js";
import { backs } from "../ui/cards.js";
import { box, button, h, link, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { bar, menuButton, openSettings, page } from "../ui/frame.js";
import { each, when } from "../ui/live.js";
import {
  boardResult,
  boardTotal,
  clock,
  countIn,
  lessonView,
  nameOf,
  resultOf,
  revealed,
  rowList,
  showsOverall,
  title,
} from "./parts.js";

/** @import { PartyView, Placing } from "../protocol.js" */
/** @import { Party } from "./controller.js" */
/** @typedef {(party: Party, state: PartyView) => HTMLElement} PhoneScene */

/** With no more calls left than this, the player is told. */
const FEW_CALLS = 5;

/** @type {PhoneScene} */
export const phoneView = (party, state) =>
  ({ lobby, playing, reveal, lesson: reveal, podium })[state.stage](party, state);

/** @type {PhoneScene} */
const heading = (party, state) =>
  bar(
    title(state),
    state.seconds_left === null ? menuButton(() => openSettings(party.visit.preferences, [])) : clock(party),
  );

/** The host may draw the player another. @param {Party} party */
const ownName = (party) =>
  h(
    "p",
    { class: "own-name" },
    when(() => party.state?.me?.name, nameOf),
  );

/** @type {PhoneScene} */
const lobby = (party, state) =>
  page(
    heading(party, state),
    box(
      "panel narrow centred",
      h("h2", { "aria-live": "polite" }, t("party-you-are-in")),
      ownName(party),
      soft(t("party-watch-screen")),
    ),
    box(
      "stack narrow centred",
      h("p", {}, state.plan.seconds ? t("party-about-race") : t("party-about-together")),
      soft(state.summary),
      legend(state.keypad),
    ),
  );

/** @type {PhoneScene} */
function playing(party, state) {
  const hasHit = () => Boolean(party.rows.at(-1)?.hit);
  // A neighbour could read the secret off a phone that has found it.
  const done = () =>
    box(
      "choosing",
      backs(state.keypad, "huge"),
      h(
        "h2",
        { "aria-live": "polite" },
        hasHit() ? t("party-you-found", { count: party.rows.length }) : t("party-no-calls-left"),
      ),
      soft(t("party-covered")),
    );
  const body = each(
    () => [hasHit() || party.state?.me?.calls_left === 0],
    (isDone) => (isDone ? done() : calling(party, state)),
  );
  return box("alone party-phone", heading(party, state), body, countIn(party));
}

/** @type {PhoneScene} */
function calling(party, { keypad, round, board }) {
  const name = `${party.id} ${round}`;
  const pad = { draft: new Draft(name, keypad, party.visit), memo: new Memo(name, party.visit) };
  const send = () =>
    button(board ? t("party-propose") : t("call"), () => void pad.draft.submit((call) => party.call(call)), {
      class: "key primary",
      "data-key": "Enter",
      disabled: () => !pad.draft.isFull || Boolean(party.pendingCall) || party.countIn > 0,
    });
  const isRepeat = () => party.rows.some(({ call }) => call === pad.draft.typed);
  const prompt = () => {
    const { proposal, calls_left = 0 } = party.state?.me ?? {};
    if (isRepeat()) return t("called-before");
    if (!board) return calls_left <= FEW_CALLS ? t("party-calls-left", { count: calls_left }) : t("party-fewer-wins");
    return party.pendingCall
      ? t("sending")
      : proposal
        ? t("party-you-propose", { call: proposal })
        : t("party-propose-next");
  };
  return box(
    "match",
    rowList(
      keypad,
      () => party.rows,
      board ? t("party-our-calls") : t("your-calls"),
      () => (board ? undefined : party.pendingCall),
    ),
    when(
      () => party.rows.length === 0 && !pad.memo.isOpen,
      () => legend(keypad),
    ),
    box(
      "dock",
      when(
        () => pad.memo.isOpen,
        () => placeGrid(pad),
      ),
      box("status", h("p", { class: "grow", role: "status", "data-doubt": isRepeat }, prompt)),
      markedKeypad(pad, send),
    ),
  );
}

/** @type {(label: string, placing: Placing, rounds: number) => HTMLElement} */
const place = (label, placing, rounds) =>
  box(
    "own-place",
    soft(label),
    h("b", {}, t("party-place", { place: placing.place })),
    soft(resultOf(placing, rounds)),
  );

/** @type {PhoneScene} */
function reveal(party, state) {
  const { board, me, round, lesson, keypad } = state;
  const headline = board
    ? boardResult(board)
    : me?.in_round
      ? t("party-you-found", { count: me.in_round.calls })
      : t("party-not-found");
  return page(
    heading(party, state),
    lesson && box("narrow", lessonView(state, lesson)),
    box(
      "panel narrow centred",
      revealed(state),
      h("h2", { "aria-live": "polite" }, headline),
      box(
        "row even",
        me?.in_round && place(t("party-this-round"), me.in_round, 1),
        showsOverall(state) && me?.overall && place(t("party-overall"), me.overall, round),
      ),
    ),
    party.rows.length > 0 &&
      box(
        "panel narrow",
        rowList(keypad, () => party.rows, t("your-calls")),
      ),
    box("stack narrow centred", soft(t("party-watch-screen"))),
  );
}

/** @type {PhoneScene} */
const podium = (party, state) =>
  page(
    heading(party, state),
    box(
      "panel narrow centred",
      h("h2", { "aria-live": "polite" }, t("party-thanks")),
      ownName(party),
      state.board
        ? h("p", {}, boardTotal(state.board))
        : state.me?.overall && place(t("party-overall"), state.me.overall, state.round),
      soft(t("party-in-history")),
      when(
        () => party.state?.me?.game_id,
        (id) => link(t("party-review-last"), `#/review/${id}`, "primary"),
      ),
      link(t("home-history"), "#/history"),
    ),
  );
