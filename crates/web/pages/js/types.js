// The messages of the engine and of a room, as far as the pages read them.

/**
 * @typedef {{any_kit?: boolean, item_costs_turn?: boolean, shuffle_must_move?: boolean}} House
 * @typedef {{digits: number, symbols: number, repeats: boolean, equalise?: boolean, house?: House}} Rules
 * @typedef {{text: string, question: string, answer: string, item: string | null, call?: string, eat?: number,
 *   bite?: number, hit?: boolean, remaining?: number | null}} Clue
 * @typedef {"in" | "out" | "open"} Presence
 * @typedef {{rows: Clue[], remaining: number | null, memo: Presence[] | null, items: {item: string, spent: boolean}[]}} Board
 * @typedef {{item: string | null, label: string, action: string}} Option
 * @typedef {{row: number, clue: string, remaining: number}} Repair
 * @typedef {{rules: Rules, secret: string | null, mine: Board, theirs: Board, phase: string, my_move: boolean,
 *   question: string | null, options: Option[], conflict?: number[], repairs?: Repair[], result: string | null,
 *   resigned: boolean}} Table
 * @typedef {{id: number, step: number, level: string, table: Table, their_secret: string | null, digests: string[],
 *   openings: string[]}} Game
 * @typedef {{chance: number, exact: boolean}} Chance
 * @typedef {{call: string, possible: boolean, worst: number, hit: number, expected?: {calls: number, proven: boolean},
 *   win?: Chance}} CallReport
 * @typedef {{remaining: number, candidates: string[], weights?: Record<string, number>, memo: {chances: number[][]},
 *   over: boolean, call: string | null, calls: CallReport[], advised?: CallReport, win?: Chance, conflict?: number[],
 *   repairs?: Repair[], conflict_in?: string}} Advice
 * @typedef {{advice: Advice, sentence: string, item_name: string | null, defence_name: string | null,
 *   item_names: {name: string, win: Chance}[]}} Hint
 * @typedef {Clue & {side: string, number: number, answers: string[]}} LogRow
 * @typedef {Clue & {tells_opponent: boolean}} ItemRow
 * @typedef {Hint & {rules: Rules, notices: string[], rows: LogRow[], replies: string[], item_rows: ItemRow[]}} Consultation
 * @typedef {{by: string, call: string, clue: Clue | null, grade: string, comment: string, loss: number, luck: number,
 *   exact: boolean, ruled_out_by: string | null}} Move
 * @typedef {{race: boolean, moves: Move[], chart: number[], rules: Rules}} Review
 * @typedef {{group: string, games: number, wins: number, draws: number, losses: number, mean_calls: number | null}} Totals
 * @typedef {{id: number, started: string, rules: Rules, level: string | null, result: string | null, calls: number}} Summary
 * @typedef {{games: Summary[], stats: {total: Totals, levels: Totals[], months: Totals[]}}} History
 * @typedef {{name: string, kit: string[] | null, has_secret: boolean, wants_rematch: boolean}} Guest
 * @typedef {{stage: string, seated: boolean, rules: Rules, kit: string[] | null, clock: number | null, round: number,
 *   step: number, me: Guest, them: Guest | null,
 *   table: Table | null, their_secret: string | null, timed_out: boolean, game_id: number | null,
 *   seconds_left: number | null}} Room
 */

/**
 * What a screen is given: the parts of its path, a way to draw, and a signal that fires when it is left.
 * @typedef {{path: string[], show: (title: string, ...content: import("./dom.js").Child[]) => void, signal: AbortSignal}} Visit
 */

export {};
