// The latest four weeks. Each day leads to its secret.

import { dayName } from "../app/dates.js";
import { LANGUAGE, t } from "../app/words.js";
import { box, h, link, soft } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { CalendarDay, GameName } from "../protocol.js" */

/** @param {CalendarDay} day */
const noonOf = ({ date }) => new Date(`${date}T12:00`);

/** @type {(days: CalendarDay[], game: GameName) => HTMLElement} */
export function calendar(days, game) {
  const week = days.slice(0, 7).map(noonOf);
  const weekdays = week
    .sort((one, other) => one.getDay() - other.getDay())
    .map((day) => h("span", { "aria-hidden": true }, day.toLocaleDateString(LANGUAGE, { weekday: "short" })));
  const cell = (/** @type {CalendarDay} */ day) => {
    const { date, games, secret, rated } = day;
    const isSolved = secret === "win";
    const about = [
      dayName(date),
      t("games-that-day", { count: games }),
      isSolved ? (rated ? t("secret-solved") : t("secret-solved-late")) : !secret && t("secret-open"),
    ];
    return link([h("span", {}, noonOf(day).getDate()), isSolved && icon("check")], `#/daily/${game}/${date}`, "", {
      "aria-label": about.filter(Boolean).join(", "),
      "data-played": games > 0,
      "data-late": isSolved && !rated,
      "--column": noonOf(day).getDay() + 1,
    });
  };
  return box("stack", h("h2", {}, t("calendar")), box("calendar", weekdays, days.map(cell)), soft(t("about-calendar")));
}
