// The screens of a party. Only a server has them, and their words and looks load with them.

import { token } from "../app/address.js";
import { learnWords, t } from "../app/words.js";
import { box, h, link, soft } from "../ui/dom.js";
import { bar, messageScreen, page } from "../ui/frame.js";
import { each } from "../ui/live.js";
import { troubleNotice } from "../ui/notices.js";
import { Party } from "./controller.js";
import { codeView, joinView } from "./join.js";
import { phoneView } from "./phone.js";
import { reportView } from "./report.js";
import { bigScreen, keepAwake } from "./screen.js";
import { setupView } from "./setup.js";

/** @import { Visit } from "../app/router.js" */

const STYLES = ["css/party.css", "css/big_screen.css"];

/** @param {string} href */
const linkStyle = (href) =>
  document.querySelector(`link[href="${href}"]`) ??
  new Promise((onload, reject) => {
    const sheet = document.head.appendChild(h("link", { rel: "stylesheet", href, onload }));
    sheet.onerror = () => (sheet.remove(), reject(new Error(href)));
  });

/** The screens, once they can be drawn. */
export async function partyScreens() {
  await Promise.all([learnWords("party"), ...STYLES.map(linkStyle)]);
  return { host: setupView, join: codeView, party };
}

/** The address is `party/ID`, which is the big screen for the host, or `party/ID/report`. @param {Visit} visit */
function party(visit) {
  const id = token(visit.path[0]);
  const gone = () => messageScreen(t("party-missing"), false, link(t("party-type-code"), "#/join", "primary"));
  if (!id) return gone();
  if (visit.path[1] === "report") return reportView(id, visit);
  const party = new Party(id, visit);
  keepAwake(visit.signal);
  // The parts that change within one of these follow the party by themselves.
  const scene = () => {
    const { state, isMissing } = party;
    return isMissing || !state ? isMissing : `${Boolean(state.me)} ${state.stage} ${state.round}`;
  };
  const screen = () => {
    const { state, isMissing } = party;
    if (isMissing || !state) return isMissing ? gone() : page(bar(t("party")), soft(t("connecting")));
    visit.speakOf(state.keypad);
    return (state.screen ? bigScreen : state.me ? phoneView : joinView)(party, state);
  };
  return box(
    "match",
    each(() => [scene()], screen),
    troubleNotice(() => party.connection.trouble),
  );
}
