// The keyboard presses the control whose `data-key` it names, or moves among choices by their `data-keys`.

/** Typing `12` goes to the choice 1 EAT 2 BITE, and Enter then takes it. @type {(choices: HTMLElement[], key: string) => void} */
function findChoice(choices, key) {
  const starting = (/** @type {string} */ start) => choices.find((choice) => choice.dataset.keys?.startsWith(start));
  const before = choices.find((choice) => choice === document.activeElement)?.dataset.typed ?? "";
  const typed = starting(before + key) ? before + key : key;
  const found = starting(typed);
  if (!found) return;
  found.dataset.typed = typed;
  // Whoever typed its name has seen it.
  found.classList.remove("arriving");
  found.focus();
}

/** @param {KeyboardEvent} event */
function press(event) {
  // A key that is held down counts once.
  if (event.repeat && ["Enter", " "].includes(event.key) && !document.activeElement?.matches("input"))
    return event.preventDefault();
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  // Enter on a control presses that control, as everywhere.
  const isOnControl = event.key === "Enter" && target.matches("button, a, summary");
  if (target.matches("input, textarea") || isOnControl || event.ctrlKey || event.metaKey || event.altKey) return;

  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(selector)]);
  const key = event.key.normalize("NFKC");
  const control = all("[data-key]").find(({ dataset }) => dataset.key?.toLowerCase() === key.toLowerCase());
  if (!control) return findChoice(all("[data-keys]"), key);
  event.preventDefault();
  // Enter will then send the code, and not press whatever was tapped before.
  /** @type {HTMLElement | null} */ (control.closest("[tabindex]"))?.focus({ preventScroll: true });
  control.click();
}

export const watchKeyboard = () => addEventListener("keydown", press);
