// A room: a game against a friend, or one to watch.

import { box, button, h, link, soft } from "../dom.js";
import { keep, recall } from "../memory.js";
import { itemTitle } from "../parts/cards.js";
import { kitPicker } from "../parts/fields.js";
import { keypad } from "../parts/keypad.js";
import { notify } from "../parts/notices.js";
import { gameTable, reviewLink } from "../parts/table.js";
import { language, t } from "../text/index.js";
import { nicknameForm, settings } from "./setup.js";

/** @typedef {import("../types.js").Room} Room */
/** @typedef {(message: Record<string, unknown>) => void} Send */

/**
 * Keeps a socket open until `signal` fires. The latest message is sent again after a reconnection
 * unless the room has answered, which is safe because a repeat has no effect.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(room: Room) => void} changed
 * @param {(reason: string) => void} closed
 * @returns {Send}
 */
function connect(id, signal, changed, closed) {
  /** @type {WebSocket} */
  let socket;
  let unanswered = "";
  let failures = 0;
  let isAwaited = false;
  let hideNotice = () => {};
  const open = () => {
    if (signal.aborted) return;
    socket = new WebSocket(new URL(`api/rooms/${encodeURIComponent(id)}`, location.href.replace(/^http/, "ws")));
    socket.onopen = () => unanswered && socket.send(unanswered);
    socket.onclose = reopen;
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      [failures, isAwaited] = [0, false];
      if (message.type === "pong") return;
      unanswered = "";
      hideNotice();
      if (message.type === "room") changed(message);
      else if (!message.final) notify([message.error]);
      else if (message.error === "missing") ((socket.onclose = null), closed(t("noRoom")));
      else failures = 4;
    };
  };
  const reopen = () => {
    socket.onclose = null;
    socket.close();
    isAwaited = false;
    hideNotice = notify([t(failures > 3 ? "stillReconnecting" : "reconnecting")], true);
    setTimeout(open, Math.min(5000, 250 * 2 ** failures++));
  };
  // A phone that changes network leaves a socket that looks open and is dead.
  const pulse = setInterval(() => {
    if (socket.readyState !== WebSocket.OPEN) return;
    if (isAwaited) return reopen();
    isAwaited = true;
    socket.send('{"type":"ping"}');
  }, 10_000);
  signal.addEventListener("abort", () => ((socket.onclose = null), socket.close(), clearInterval(pulse), hideNotice()));
  open();
  return (message) => {
    unanswered = JSON.stringify({ ...message, lang: language() });
    if (socket.readyState === WebSocket.OPEN) socket.send(unanswered);
  };
}

/** @param {import("../types.js").Visit} visit */
export function room({ path: [id], show, signal }) {
  const clock = h("span", { class: "clock", role: "timer" });
  const { kit } = settings();
  let deadline = 0;
  const tick = () =>
    clock.replaceChildren(deadline ? t("seconds", Math.max(0, Math.ceil((deadline - performance.now()) / 1000))) : "");
  const ticker = setInterval(tick, 250);
  signal.addEventListener("abort", () => clearInterval(ticker));
  const draw = (/** @type {Room} */ state) =>
    show(
      t("friend"),
      state.table
        ? table(id, state, state.table, send, clock)
        : box(
            "panel narrow",
            lobby(id, state, send, kit, () => draw(state)),
          ),
    );
  const changed = (/** @type {Room} */ state) => {
    deadline = state.seconds_left == null ? 0 : performance.now() + 1000 * state.seconds_left;
    if (state.seated) remember(id, state.stage !== "over");
    tick();
    draw(state);
  };
  const send = connect(id, signal, changed, (reason) => {
    remember(id, false);
    show(reason, box("panel narrow", h("h1", {}, reason), link(t("createRoom"), "#/friend", "primary")));
  });
}

/** The first screen leads back to the latest room whose game goes on. @type {(id: string, goesOn: boolean) => void} */
function remember(id, goesOn) {
  if (goesOn || recall("room", "") === id) keep("room", goesOn ? id : null);
}

/** All that a guest agrees to by joining. @param {Room} room */
function termsOf({ rules, kit, clock }) {
  const house = Object.entries(rules.house ?? {}).flatMap(([rule, isOn]) => (isOn ? t(`field_${rule}`) : []));
  const terms = [
    t("rulesLine", rules.digits, rules.symbols - 1, rules.repeats, Boolean(rules.equalise)),
    kit?.length !== 0 && `${t("items")}: ${kit ? kit.map(itemTitle).join(", ") : t("items_tv")}`,
    clock && `${t("field_clock")}: ${t("seconds", clock)}`,
    ...house,
  ];
  return h(
    "div",
    {},
    terms.map((term) => term && soft(term)),
  );
}

/** @type {(id: string, room: Room, send: Send, kit: string[], redraw: () => void) => import("../dom.js").Leaf[]} */
function lobby(id, room, send, kit, redraw) {
  const { stage, seated, rules, round, me, them } = room;
  const terms = termsOf(room);
  if (!them && !seated)
    return [h("h1", {}, t("invited", me.name)), terms, nicknameForm((name) => send({ type: "join", name }), t("join"))];
  if (!them) {
    const address = h("input", {
      readonly: true,
      value: location.href,
      "aria-label": t("roomLink"),
      onfocus: () => address.select(),
    });
    const copy = async () => {
      // The clipboard is closed to pages on a plain home network.
      address.select();
      if (navigator.clipboard) await navigator.clipboard.writeText(location.href);
      notify([t(navigator.clipboard ? "copied" : "copyByHand")]);
    };
    return [
      h("h1", {}, t("invite")),
      terms,
      box("stack centred", h("img", { class: "qr", src: `api/rooms/${id}/qr.svg`, alt: t("qr") })),
      address,
      button(t("copy"), copy, { class: "primary" }),
      /^(localhost|127\.|\[::1\])/.test(location.hostname) && soft(t("loopback")),
    ];
  }
  const heading = [
    h("h1", {}, t("versus", me.name, them.name)),
    terms,
    ...[me, them].map(
      (player) => !room.kit && !!player.kit?.length && soft(`${player.name}: ${player.kit.map(itemTitle).join(", ")}`),
    ),
  ];
  if (seated && !me.kit)
    return [
      ...heading,
      kitPicker(kit, redraw),
      button(t("declare"), () => send({ type: "kit", round, kit: kit.join() }), { class: "primary" }),
    ];
  if (!seated || stage === "kits" || me.has_secret)
    return [...heading, h("p", { role: "status" }, seated ? t("waitingFor", them.name) : t("watching"))];
  return [
    ...heading,
    h("h2", {}, t("chooseSecret")),
    keypad(rules, `secret ${id}`, t("hide"), (secret) => send({ type: "secret", round, secret })),
    button(t("secret_random"), () => send({ type: "secret", round })),
  ];
}

/** @type {(id: string, room: Room, table: import("../types.js").Table, send: Send, clock: HTMLElement) => HTMLElement} */
function table(id, { seated, round, step, me, them, their_secret, timed_out, game_id }, shown, send, clock) {
  const rematch = button(t(me.wants_rematch ? "offered" : "rematch"), () => send({ type: "rematch", round }), {
    class: "primary",
    disabled: me.wants_rematch,
  });
  return gameTable(
    { ...shown, resigned: shown.resigned && !timed_out },
    {
      name: `${id} ${round}`,
      players: [me.name, them?.name ?? ""],
      theirSecret: their_secret,
      act: seated ? (action) => send({ type: "act", round, step, action }) : null,
      tools: [clock, !seated && soft(t("watching"))],
      afterwards: [
        timed_out && soft(t("timedOut")),
        them?.wants_rematch && h("p", { role: "status" }, t("wantsRematch", them.name)),
        seated && box("row even", rematch, reviewLink(shown, game_id)),
      ],
    },
  );
}
