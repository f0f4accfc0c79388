// Written by record-api.js.

pub use numeron_engine::{
    Advice, Analyst, Arena, BotSession, CallReport, Chance, Computer, Conflict, Difficulty, Expected,
    Explain, Forfeit, GameReport, GameResult, GameSummary, Grade, ItemReport, Language, Level, Log, LogError,
    LogOptions, Memo, MoveReview, Notice, Player, Position, Presence, Puzzle, PuzzleKind, Query, Record,
    RecordError, Repair, Review, Rng, Score, Session, Setup, Side, Stats, Strategy, Style, Totals, any_code,
    play_alone, strategy_file, strategy_for, stream,
};
pub use numeron_rules::{
    Action, Board, BySeat, Class, Clue, Code, CodeError, Commitment, Event, HouseRules, Item, Kit, KitError,
    MAX_CODES, MAX_DIGITS, MAX_LINE, MAX_SYMBOLS, Match, MatchError, Outcome, Pattern, Phase, Question,
    ReadError, Relabelling, Reply, ReplyError, Row, Rules, RulesError, Seat, View,
};
pub use numeron_search::{
    CheckpointError, Goal, Measure, Partition, Plan, Race, Share, Solver, Standing, StopCheck, Tally, Tree,
    least_totals,
};
