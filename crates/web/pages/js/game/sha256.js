// SHA-256 (FIPS 180-4) of a short text. The browser's own is closed to pages on a plain home network,
// which is where phones play.

/** @param {number} count */
function primes(count) {
  /** @type {number[]} */
  const found = [];
  for (let number = 2; found.length < count; number++) if (found.every((prime) => number % prime)) found.push(number);
  return found;
}

const fractionBits = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const START = primes(8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = primes(64).map((prime) => fractionBits(Math.cbrt(prime)));
/** The most bytes that fit in one block. */
const LONGEST = 55;

/** @type {(word: number, by: number) => number} */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** The digest in hexadecimal, or `null` for a text that is too long to be a seal. @param {string} text */
export function sha256(text) {
  const bytes = [...new TextEncoder().encode(text), 0x80];
  if (bytes.length - 1 > LONGEST) return null;
  const words = new Int32Array(64);
  bytes.forEach((byte, at) => (words[at >> 2] |= byte << (24 - 8 * (at % 4))));
  words[15] = 8 * (bytes.length - 1);
  for (let at = 16; at < 64; at++) {
    const [x, y] = [words[at - 15], words[at - 2]];
    words[at] =
      words[at - 16] +
      (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) +
      words[at - 7] +
      (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
  }
  const state = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, at) => {
    const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + constant + words[at];
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, START);
  return state.map((word, at) => ((word + START[at]) >>> 0).toString(16).padStart(8, "0")).join("");
}
