// What is wrong with the screen that is on show. It runs in the page.

/** Controls out of reach, crushed text, and words that are not a player's. */
export function findFlaws({ hasColours }) {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector("main");
  const flaws = [];
  const note = (kind, element) =>
    flaws.push(`${kind}: ${element.tagName}.${element.className} ${element.textContent.slice(0, 60)}`);
  const isShown = (element) => element.checkVisibility() && !element.closest(".unseen, [data-solo] .caller");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const root = document.documentElement;

  const fills = document.querySelector(".duel, .result, .hiding, .alone");
  if (root.scrollWidth > innerWidth || (fills && root.scrollHeight > innerHeight)) flaws.push("the page scrolls");
  for (const part of all(".choosing, .board, .dock, .dock *:has(button)"))
    if (part.scrollHeight > part.clientHeight + 4) note("overfull", part);
  for (const rows of all(".board .rows:has(.cards)"))
    if (rows.clientHeight < rows.querySelector("li:has(.cards)").offsetHeight) note("no room for a row", rows);

  const scrolled = [root, scope, ...all("*")].map((element) => [element, element.scrollTop]);
  for (const control of all("a, button, input, summary, textarea")) {
    control.classList.remove("arriving");
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getClientRects()[0];
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(found) && !control.closest(".arriving") && !found?.closest(".moment"))
      note("out of reach", control);
    if (
      control.scrollWidth > control.clientWidth + 4 &&
      !control.matches("input, textarea, [data-colour]") &&
      control.clientWidth
    )
      note("spills", control);
  }
  for (const [element, top] of scrolled) element.scrollTop = top;

  const raw = [
    /any-kit|item-costs|shuffle-must|equalise|undefined|NaN|null|[{}]|\[object|\b1 (black pegs|white pegs|hits|blows|bulls|cows|strikes|balls)/,
    /パス|ルーム|番目/,
    ...(hasColours ? [/\b[RGBYOPW]{1,6}\b(?!–)|[Dd]igit|数字(?!野球)|桁/] : []),
  ];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const [text, holder] = [node.data.trim(), node.parentElement];
    if (!text || holder.closest("textarea, code, .card, .key, td[data-colour], .name") || !holder.checkVisibility())
      continue;
    // The sheet of games speaks of them all.
    if (raw.slice(0, holder.closest("dialog .tile") ? 2 : 3).some((pattern) => pattern.test(text)))
      note("raw words", holder);
    if (!isShown(holder)) continue;
    const range = new Range();
    range.selectNode(node);
    const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
    if (lines > Math.max(1, Math.ceil(text.length / 3)) || parseFloat(getComputedStyle(holder).fontSize) < 12)
      note("crushed", holder);
    else if (lines > 1 && /^[A-Z]?[a-z]+$/.test(text)) note("broken word", holder);
  }
  return flaws;
}
