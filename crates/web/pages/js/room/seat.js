// Taking a seat along to another browser, by a private link.

import { linkTo, token } from "../app/address.js";
import { t } from "../app/words.js";
import { closeDialogs, openDialog } from "../ui/dialogs.js";
import { box, button, h, soft } from "../ui/dom.js";
import { textForm } from "../ui/fields.js";
import { openSettings } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { copyField, share } from "../ui/share.js";

/** @import { Room } from "./controller.js" */

/** @param {Room} room */
export const roomLink = ({ id }) => linkTo(`room/${id}`);

/** @param {Room} room */
export function seatButton(room) {
  const open = () => {
    const address = `${roomLink(room)}/seat/${room.state?.seat_key}`;
    const copy = button(t("copy-link"), () => share(address), { class: "primary" });
    openDialog(t("take-seat-along"), soft(t("seat-link-about")), copyField(t("seat-link"), address), copy);
  };
  return button(t("take-seat-along"), open, { class: "wide" });
}

/** @param {Room} room */
export const seatMenu = (room) =>
  button(icon("more"), () => openSettings(room.visit.preferences, box("choices", seatButton(room))), {
    class: "icon",
    "aria-label": t("menu"),
  });

/** For a player who has arrived as a stranger. A pasted link works under any of the server's addresses. @param {Room} room */
export function seatClaim(room) {
  const claim = (/** @type {string} */ pasted) =>
    room.claim(token(pasted.trim().split("/seat/")[1])).then(closeDialogs);
  const open = () =>
    openDialog(t("my-seat"), h("p", {}, t("my-seat-about")), textForm(t("seat-link"), t("take-seat"), claim));
  return button(t("my-seat"), open, { class: "quiet" });
}
