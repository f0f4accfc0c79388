// Makes a challenge: a link that carries a secret for a friend to crack.

import { linkTo } from "../app/address.js";
import { t } from "../app/words.js";
import { nicknameForm } from "../room/nickname.js";
import { recallSettings } from "../setup/settings.js";
import { closeDialog, openDialog } from "../ui/dialogs.js";
import { button, h, soft } from "../ui/dom.js";
import { Draft } from "../ui/draft.js";
import { bar } from "../ui/frame.js";
import { hidingView } from "../ui/hiding.js";
import { copyField, loopbackNote, share } from "../ui/share.js";

/** @import { Visit } from "../app/router.js" */

/** A phone shares only straight from a tap, so the link is made first and shown. @type {(title: string, about: string, text: string) => void} */
export function offerLink(title, about, text) {
  const send = button(t("send-link"), () => share(text), { class: "primary big" });
  openDialog(title, soft(about), copyField(t("the-link"), text), send, loopbackNote());
}

/** Asks who sends it, and offers the link. @type {(visit: Visit, what: {id: number} | {rules: import("../protocol.js").Rules, secret: string}) => void} */
export function offerChallenge({ engine }, what) {
  const make = async (/** @type {string} */ name) => {
    const { token } = await engine.ask({ type: "challenge", ...what, name: name.trim() || undefined });
    closeDialog(dialog);
    offerLink(t("challenge"), t("challenge-link-about"), linkTo(`c/${token}`));
  };
  const dialog = openDialog(t("challenge"), nicknameForm(t("make-link"), make, { required: false }));
}

/** @param {Visit} visit */
export async function challenge(visit) {
  const { rules } = recallSettings();
  const { keypad, summary, drawn } = await visit.engine.ask({ type: "check", rules });
  const draft = new Draft(`challenge ${summary}`, keypad, visit);
  return hidingView({
    heading: bar(t("challenge")),
    opponent: h("p", {}, t("about-challenge")),
    summary,
    draft,
    labels: [t("pick-for-me-only"), t("next")],
    hide: (secret) => (secret ? offerChallenge(visit, { rules, secret }) : draft.set(drawn)),
  });
}
