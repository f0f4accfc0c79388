// A room before its game: the invitation, the kits and the secrets.

import { t } from "../app/words.js";
import { HOUSE_RULES, houseRuleName, kitPicker } from "../setup/fields.js";
import { recallSettings } from "../setup/settings.js";
import { backs, cards, itemName, secretWord } from "../ui/cards.js";
import { box, button, h, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { bar, page } from "../ui/frame.js";
import { hidingView } from "../ui/hiding.js";
import { copyField, loopbackNote, share } from "../ui/share.js";
import { nicknameForm } from "./nickname.js";
import { roomLink, seatClaim, seatMenu } from "./seat.js";

/** @import { Room } from "./controller.js" */
/** @import { RoomView } from "../protocol.js" */

/** What the room waits for from this visitor. @type {(room: Room, state: RoomView) => keyof typeof LOBBIES} */
export function lobbyStep(room, { stage, seated, me, them }) {
  if (!them) return seated ? "invite" : "join";
  if (seated && !me?.kit) return "kit";
  return seated && stage === "secrets" && !me?.has_secret && !room.isSending("secret") ? "secret" : "wait";
}

/** @param {import("../protocol.js").Item[]} kit */
const kitLine = (kit) => kit.map(itemName).join(", ");

/** All that a guest agrees to by joining. @param {RoomView} state */
function terms({ summary, rules, kit, clock, series }) {
  const lines = [
    rules.game && t(`game-${rules.game}`),
    summary,
    series && t("first-to", { count: series.first_to }),
    kit?.length !== 0 && `${t("items")}: ${kit ? kitLine(kit) : t("items-tv")}`,
    clock && `${t("field-clock")}: ${t("seconds", { count: clock })}`,
    ...HOUSE_RULES.map((rule) => rules.house?.[rule] && houseRuleName(rule)),
  ];
  return h("ul", { class: "terms" }, ...lines.map((line) => line && h("li", {}, line)));
}

/** @type {(room: Room, state: RoomView) => HTMLElement} */
const heading = (room, { me, them, seated }) =>
  bar(them && me ? t("versus", { me: me.name, them: them.name }) : t("home-friend"), seated && seatMenu(room));

/** @type {(room: Room, state: RoomView) => HTMLElement} */
function invite(room, state) {
  const address = roomLink(room);
  return page(
    heading(room, state),
    box(
      "panel narrow",
      h("h2", {}, t("invite")),
      terms(state),
      h("img", { class: "qr", src: `api/rooms/${room.id}/qr.svg`, alt: t("qr") }),
      copyField(t("room-link"), address),
      button(t("send-link"), () => share(address), { class: "primary big" }),
      loopbackNote(),
    ),
  );
}

/** @type {(room: Room, state: RoomView) => HTMLElement} */
const join = (room, state) =>
  page(
    heading(room, state),
    box(
      "panel narrow",
      h("h2", {}, t("invited", { name: state.me?.name ?? "" })),
      terms(state),
      nicknameForm(t("join"), (name) => room.connection.send({ type: "join", name })),
      seatClaim(room),
    ),
  );

/** @type {(room: Room, state: RoomView) => HTMLElement} */
function kit(room, state) {
  let { kit } = recallSettings("room-settings");
  const picker = kitPicker(
    t("pick-kit"),
    () => kit,
    (next) => ((kit = next), room.visit.changed()),
  );
  const declare = () => room.connection.send({ type: "kit", round: state.round, kit: kit.join() });
  return page(
    heading(room, state),
    box("panel narrow", terms(state), picker),
    box("narrow footer", button(t("declare"), declare, { class: "primary big" })),
  );
}

/** @type {(room: Room, state: RoomView) => HTMLElement} */
function secret(room, state) {
  const { round, keypad, summary, them } = state;
  const draft = new Draft(`secret ${room.id} ${round}`, keypad, room.visit);
  const standing = () => {
    const now = room.state?.them;
    return !now?.present ? t("away", { name: them?.name ?? "" }) : now.has_secret ? t("has-hidden") : t("is-choosing");
  };
  return hidingView({
    heading: heading(room, state),
    opponent: [soft(t("opponent")), h("strong", {}, them?.name), soft(kitLine(them?.kit ?? [])), soft(standing)],
    summary,
    draft,
    hide: (secret) => room.connection.send({ type: "secret", round, secret }),
  });
}

/** @type {(room: Room, state: RoomView) => HTMLElement} */
function wait(room, state) {
  const { seated, my_secret, keypad, them } = state;
  const name = them?.name ?? "";
  const standing = () => (room.state?.them?.present ? t("waiting-for", { name }) : t("away", { name }));
  return page(
    heading(room, state),
    box(
      "panel narrow centred",
      my_secret
        ? [soft(t("your-secret", secretWord(keypad))), cards(keypad, my_secret, "huge")]
        : backs(keypad, "huge"),
      h("p", { role: "status" }, h("strong", {}, seated ? standing : t("watching"))),
      terms(state),
      !seated && seatClaim(room),
    ),
  );
}

export const LOBBIES = { invite, join, kit, secret, wait };
