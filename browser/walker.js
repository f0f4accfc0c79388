// One step of the random walk. It runs in the page, so that nothing changes between the look and the tap.

/** Looks at the screen, and if `dice` are given does something that it offers. `code` is one that was never used. */
export function lookAndTap({ dice, code, sought }) {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const has = (selector) => Boolean(document.querySelector(selector));
  const scope = all("dialog[open]").pop() ?? document.querySelector("main:not([inert])");
  const rowsOf = (board) =>
    all(`.board.${board} li:has(.bite)`).map((row) => [
      row.querySelector(".cards").textContent,
      all(".count b", row)
        .map((count) => count.textContent)
        .join("-"),
    ]);
  const seen = {
    address: scope ? location.hash : "",
    entry: history.state?.name,
    isTable: has(".duel"),
    isOver: has(".result"),
    isCover: has(".hiding .choosing > .cards[aria-label=hidden]"),
    isRefused: Boolean(scope?.textContent.includes("has begun already")),
    isInvitation: has("main .qr"),
    isStillCovered: has(".result .closed"),
    rows: { mine: rowsOf("mine"), theirs: rowsOf("theirs") },
    codes: all(".cards:not(.entry), code").map((shown) => shown.textContent.split(":")[0]),
  };
  if (!scope || !dice) return seen;

  all(".arriving").forEach((control) => control.classList.remove("arriving"));
  const controls = () =>
    all("a, button", all("dialog[open]").pop() ?? scope).filter(
      (one) => !one.matches(":disabled, [aria-busy]") && !one.closest("[inert]"),
    );
  const named = (pattern) =>
    controls().filter((one) => pattern.test(one.getAttribute("aria-label") ?? one.textContent));
  const tap = (control) => Boolean(control) && (control.classList.remove("arriving"), control.click(), true);
  const any = (list) => list[Math.floor(dice[1] * list.length)];
  const key = (name) => tap(controls().find((one) => one.dataset.key === name));
  const typed = () => all(".keypad .cards, .choosing .cards").pop()?.textContent ?? "";
  const enter = (text) => {
    while (key("Backspace"));
    [...text].forEach(key);
    return typed() === text && key("Enter");
  };

  if (scope.matches("dialog")) {
    const peek = scope.querySelector(".hold");
    peek?.dispatchEvent(new PointerEvent("pointerdown"));
    seen.codes.push(...all(".cards", scope).map((shown) => shown.textContent));
    peek?.dispatchEvent(new PointerEvent("pointerup"));
    if (dice[0] < 0.5) tap(named(/^Go to the game/)[0] ?? named(/^Close$/)[0]);
  } else if (has(".home")) {
    const links = ["#/start", "#/hide", "#/advisor", ...(has("meta[content=server]") ? ["#/friend"] : [])];
    if (dice[0] > 0.4 || !tap(any(all(".going-on a")))) location.hash = any(links);
  } else if (seen.isCover) key("Enter");
  else if (has(".hiding .keys")) {
    // After a reload a player goes on with what was typed.
    const secret = typed().length === 3 ? typed() : code;
    const by = scope.querySelector(".opponent strong").textContent;
    if (dice[0] < 0.2) tap(any(all(".opponents button")));
    else if (enter(secret)) seen.hid = { secret, by };
  } else if (seen.isTable) {
    const board = has(".theirs[data-active]") ? "theirs" : "mine";
    const call = (dice[1] < 0.4 && sought?.[board]) || code;
    if (dice[0] < 0.12) tap(any(named(/^(Menu|Peek)$/)));
    else if (has(".status[data-mine]") && enter(call)) seen.called = { board, call, at: seen.rows[board].length };
  } else if (seen.isOver) tap(dice[0] < 0.25 ? scope.querySelector(".seal") : named(/^(Next game|Rematch)$/)[0]);
  else if (location.hash === "#/advisor" && has(".keypad")) {
    const rows = all(".rows > li:not([data-changing])");
    const row = any(rows);
    if (row && dice[0] < 0.15 * rows.length) {
      if (tap(row.querySelector("button")) && tap(named(/^Remove the row/)[0]))
        seen.removed = row.querySelector(".cards").textContent;
    } else if (enter(code) && tap(controls().find((one) => one.dataset.keys === sought.reply))) seen.added = code;
  } else tap(named(/^(Make a room|Try again)$/)[0] ?? (dice[0] < 0.2 && named(/^Home$/)[0]));
  return seen;
}
