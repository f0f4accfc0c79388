// A review arrives in steps, so that its first moves show at once and leaving stops the work.

/** @import { Request, ReviewResponse } from "../protocol.js" */

/** @typedef {Omit<Extract<Request, {type: "review"}>, "type">} Reviewed */

/** @type {(visit: import("../app/router.js").Visit, game: Reviewed, onStep: (review: ReviewResponse) => void) => Promise<void>} */
export async function reviewInSteps({ engine, signal }, game, onStep) {
  while (!signal.aborted) {
    const review = /** @type {ReviewResponse} */ (await engine.ask({ type: "review", ...game, in_steps: true }));
    onStep(review);
    if (isWhole(review)) return;
  }
}

/** @param {ReviewResponse} review */
export const isWhole = ({ progress }) => progress.done === progress.total;
