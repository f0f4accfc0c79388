// The keyboard presses the keypad that was drawn last, or where there is none, picks among choices.

/** The digits typed since the latest choice was found. */
let typed = "";

/** Typing `12` goes to the choice 1E 2B, and Enter then takes it. @type {(choices: Element, digit: string) => void} */
function findChoice(choices, digit) {
  const buttons = [...choices.querySelectorAll("button")];
  const digitsOf = (/** @type {Element} */ choice) => choice.textContent.replace(/\D/g, "");
  const starting = (/** @type {string} */ start) => buttons.find((choice) => digitsOf(choice).startsWith(start));
  typed = choices.contains(document.activeElement) && starting(typed + digit) ? typed + digit : digit;
  starting(typed)?.focus();
}

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  // Enter on a control presses that control, as everywhere.
  const isTaken = target.matches("input, select") || (event.key === "Enter" && target.matches("button, a, summary"));
  const group = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(".keypad, .choices")].pop();
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey || !(group instanceof HTMLElement)) return;
  const pressed = event.key.normalize("NFKC");
  const key = group.querySelector(`[name="key-${CSS.escape(pressed)}"]`);
  if (key instanceof HTMLElement) {
    event.preventDefault();
    group.focus({ preventScroll: true });
    key.click();
  } else if (group.matches(".choices") && /^\d$/.test(pressed)) findChoice(group, pressed);
});
