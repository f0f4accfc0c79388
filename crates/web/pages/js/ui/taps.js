// A tap does what the player saw. A control that has just appeared, or just been uncovered, ignores it.

/** Longer than a double tap, and shorter than reading a new control and reaching it. */
const SETTLING = 400;

/** Has an element ignore taps and keys for a moment. @type {<E extends Element>(element: E) => E} */
export function settle(element) {
  element.classList.add("arriving");
  setTimeout(() => element.classList.remove("arriving"), SETTLING);
  return element;
}

/** Pointers pass by what is arriving, through the style sheet. This stops keys and screen readers too. */
export function watchTaps() {
  const ignore = (/** @type {MouseEvent} */ event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const isTyping = event.detail === 0 && target.matches(".key");
    if (isTyping || !target.closest(".arriving")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
}
