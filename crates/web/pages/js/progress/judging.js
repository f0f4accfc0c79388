// Games that have no judgement yet get one a few at a time, so that no request is long.

/**
 * Repeats a request until no game is waiting, and hands on each answer.
 * @template {{waiting: number}} T
 * @param {AbortSignal} signal
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => void} onAnswer
 */
export async function untilJudged(signal, ask, onAnswer) {
  while (!signal.aborted) {
    const answer = await ask();
    onAnswer(answer);
    if (!answer.waiting) return;
  }
}
