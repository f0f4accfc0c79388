// A position being solved: the day's puzzle, or one of the course.

import { keep, recall } from "../app/memory.js";
import { Memo } from "../duel/memo.js";
import { Reasoning } from "../reasoning/controller.js";
import { Draft } from "../ui/draft.js";

/** @import { PuzzleResponse } from "../protocol.js" */

const MOST_REMEMBERED = 50;

/** @typedef {"solving" | "reasoning" | "solved"} Showing */

export class Puzzle {
  /** Whether the player found the answer here and now. */
  isRight = false;
  /** The latest wrong try. @type {{objection: string, row: number | null} | undefined} */
  miss;

  /**
   * @param {string} name
   * @param {PuzzleResponse} puzzle
   * @param {(attempt: {answer?: string, helped?: boolean}) => Promise<PuzzleResponse>} tell Hears of each try, and of help.
   * @param {import("../app/router.js").Visit} visit
   */
  constructor(name, puzzle, tell, visit) {
    this.name = name;
    this.puzzle = puzzle;
    this.tell = tell;
    this.visit = visit;
    visit.speakOf(puzzle.keypad);
    this.draft = new Draft(name, puzzle.keypad, visit);
    this.memo = new Memo(name, visit, "puzzle-memos");
    /** @type {{showing: Showing, at: number}} */
    this.place = visit.lasting(name, { showing: solved().includes(name) ? "solved" : "solving", at: 0 });
    this.reasoning = new Reasoning(puzzle, visit.changed, this.place);
  }

  /** @param {string} answer */
  async check(answer) {
    const { objection, broken_row } = await this.tell({ answer });
    this.miss = objection ? { objection, row: broken_row } : undefined;
    this.isRight = !objection;
    this.visit.sound.play(objection ? "nothing" : "win");
    this.show(objection ? "solving" : "solved");
  }

  /** Help is noted before it shows, so that a reload cannot undo that. @param {Showing} showing */
  async help(showing) {
    await this.tell({ helped: true });
    this.show(showing);
  }

  /** @param {Showing} showing */
  show(showing) {
    this.place.showing = showing;
    const others = solved().filter((name) => name !== this.name);
    if (showing === "solved") keep("solved", [this.name, ...others.slice(0, MOST_REMEMBERED)]);
    this.visit.changed();
  }
}

const solved = () => recall("solved", /** @type {string[]} */ ([]));
