//! Results over many games.

use numeron_rules::{EndReason, Match, NamedGame, Outcome, Rules, Seat};
use serde::{Deserialize, Serialize};

use crate::formats::day::Day;
use crate::formats::mode::Mode;
use crate::formats::moment::local_month;
use crate::formats::record::Record;
use crate::game::standing::SeriesScore;
use crate::play::players::names::Level;
use crate::say;
use crate::text::{Explain, Language, Voice};

/// How a game ended for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    /// It won.
    Win,
    /// Both hit in the same round.
    Draw,
    /// It lost.
    Loss,
}

impl GameResult {
    /// The result for `seat`.
    pub fn of(outcome: Outcome, seat: Seat) -> GameResult {
        outcome.winner().map_or(GameResult::Draw, |winner| {
            if winner == seat { GameResult::Win } else { GameResult::Loss }
        })
    }
}

impl Explain for Option<GameResult> {
    fn explain(&self, lang: Language) -> String {
        match self {
            Some(GameResult::Win) => say!(lang, "result-win"),
            Some(GameResult::Draw) => say!(lang, "result-draw"),
            Some(GameResult::Loss) => say!(lang, "result-loss"),
            None => say!(lang, "result-unfinished"),
        }
    }
}

impl Explain for Option<Level> {
    fn explain(&self, lang: Language) -> String {
        match self {
            Some(Level::Beginner) => say!(lang, "level-beginner"),
            Some(Level::Casual) => say!(lang, "level-casual"),
            Some(Level::Classic) => say!(lang, "level-classic"),
            Some(Level::Expert) => say!(lang, "level-expert"),
            Some(Level::Master) => say!(lang, "level-master"),
            Some(Level::Rival) => say!(lang, "level-rival"),
            None => say!(lang, "level-friend"),
        }
    }
}

/// One line of a history.
// It is stored: see `Filing::EDITION` before you add a field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    /// The game's number.
    #[serde(default)]
    pub id: u32,
    /// When it began, in RFC 3339.
    #[serde(default)]
    pub started: String,
    /// The rules.
    pub rules: Rules,
    /// How it is played.
    pub mode: Mode,
    /// The computer's level, if it played.
    pub level: Option<Level>,
    /// The result, once the game is over.
    pub result: Option<GameResult>,
    /// The person's calls.
    pub calls: usize,
    /// Whether the last of them hit.
    pub hit: bool,
    /// Why it ended, once it is over.
    pub ending: Option<EndReason>,
    /// The rows of both sides. Without one there is nothing to review.
    #[serde(default)]
    pub rows: usize,
    /// The person's own nickname, in a game between people.
    pub name: Option<String>,
    /// The opponent's nickname, if it was a person whose name is known.
    pub opponent: Option<String>,
    /// The hints that the person asked for.
    pub hints: u32,
    /// Whether it is left out of the person's results: it was helped, arranged or not theirs.
    #[serde(default)]
    pub unrated: bool,
    /// Whether either side had items.
    pub items: bool,
    /// Whether it can go on: it is unfinished, was not played in a room, and the record holds its secrets.
    pub resumable: bool,
    /// The par of a finished solo game.
    pub par: Option<u32>,
    /// The day of a daily secret.
    pub date: Option<Day>,
    /// The score of its series.
    pub series: Option<SeriesScore>,
    /// Whether it is over, and the next game of its series has yet to begin here.
    #[serde(default)]
    pub awaits_next: bool,
    /// The coach's judgement of the person's moves, once it has been made. It is stored, and shown to nobody.
    #[serde(default, skip_serializing)]
    pub(crate) assessment: Option<String>,
}

impl GameSummary {
    /// The summary of a stored game.
    pub fn of(id: u32, record: &Record) -> GameSummary {
        GameSummary::of_replayed(id, record, &record.replay())
    }

    pub(crate) fn of_replayed(id: u32, record: &Record, game: &Match) -> GameSummary {
        let board = game.view(record.you()).mine();
        let opponent = record.you().other();
        let result = game.outcome().map(|outcome| GameResult::of(outcome, record.you()));
        let series = record
            .series
            .map(|series| SeriesScore::of(series, game.outcome().and_then(Outcome::winner), record.you()));
        let summary = GameSummary {
            id,
            started: String::new(),
            unrated: record.is_unrated(),
            rules: game.rules(),
            mode: record.mode(),
            level: record.marked_computer().map(|computer| computer.level),
            result,
            calls: board.rows().count(),
            hit: board.has_hit(),
            ending: game.outcome().map(Outcome::reason),
            rows: board.clues().len() + game.view(opponent).mine().clues().len(),
            name: record.names.as_ref().map(|names| names[record.you()].clone()),
            opponent: record.names.as_ref().map(|names| names[opponent].clone()),
            hints: record.hints,
            items: Seat::BOTH.into_iter().any(|seat| !game.view(seat).kit(seat).is_empty()),
            resumable: result.is_none() && record.is_playable(),
            par: record.par,
            date: record.date(),
            series,
            awaits_next: result.is_some()
                && record.is_playable()
                && record.series.is_some_and(|series| !series.followed)
                && series.is_some_and(|score| !score.is_decided()),
            assessment: None,
        };
        summary.begun_at(record.started.clone().unwrap_or_default())
    }
}

/// The finished games of one level, mode, month or named game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Totals {
    /// The level, the mode, the named game, the month as `2026-12`, or `all`.
    pub group: String,
    /// The games.
    pub games: usize,
    /// Those won.
    pub wins: usize,
    /// Those drawn.
    pub draws: usize,
    /// Those lost.
    pub losses: usize,
    /// The average calls in the games with a hit.
    pub mean_calls: Option<f64>,
    #[serde(skip)]
    hits: usize,
    #[serde(skip)]
    calls_to_hit: usize,
    /// Its place among its like. Months have none, since their names sort.
    #[serde(skip)]
    rank: usize,
    /// The rules, if the group is of one game with [further](further_rules) ones.
    #[serde(skip)]
    rules: Option<Rules>,
}

/// The name of the group.
impl Explain for Totals {
    fn explain(&self, lang: Language) -> String {
        match &*self.group {
            _ if let Some(rules) = self.rules => rules.explain(Voice { lang, rules }),
            "all" => say!(lang, "all"),
            month if month.starts_with(|c: char| c.is_ascii_digit()) => month.to_owned(),
            name if let Some(game) = NamedGame::named(name) => game.explain(lang),
            name => match name.parse::<Mode>() {
                Ok(mode) => mode.explain(lang),
                Err(_) => name.parse::<Level>().ok().explain(lang),
            },
        }
    }
}

impl Totals {
    fn new(rank: usize, group: &str) -> Totals {
        let group = group.to_owned();
        Totals {
            group,
            games: 0,
            wins: 0,
            draws: 0,
            losses: 0,
            mean_calls: None,
            hits: 0,
            calls_to_hit: 0,
            rank,
            rules: None,
        }
    }

    /// The totals of a group, which are put in their place in `list` if they are not there yet.
    fn among<'a>(list: &'a mut Vec<Totals>, rank: usize, group: &str) -> &'a mut Totals {
        let found = list.binary_search_by(|totals| (totals.rank, &*totals.group).cmp(&(rank, group)));
        let at = found.unwrap_or_else(|at| {
            list.insert(at, Totals::new(rank, group));
            at
        });
        &mut list[at]
    }

    /// The totals of a named game. With further rules, each size of it has its own.
    fn of_game(list: &mut Vec<Totals>, rules: Rules) -> &mut Totals {
        let (named, further) = (rules.game(), further_rules(rules));
        let group = further.as_ref().map(|_| full_name(rules));
        let totals = Totals::among(list, named as usize, group.as_deref().unwrap_or(named.name()));
        totals.rules = further.map(|_| rules.for_one_player());
        totals
    }

    fn add(&mut self, game: &GameSummary, result: GameResult) {
        self.games += 1;
        match result {
            GameResult::Win => self.wins += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Loss => self.losses += 1,
        }
        if game.hit {
            self.hits += 1;
            self.calls_to_hit += game.calls;
            self.mean_calls = Some(self.calls_to_hit as f64 / self.hits as f64);
        }
    }
}

/// Results by level and over time. `total`, `levels`, `months` and `games` hold only the person's own
/// duels, with the computer or in a room. In a solo game a win is a secret found, and on one phone it is
/// the first-named player's.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stats {
    /// All finished duels.
    pub total: Totals,
    /// By level, weakest first.
    pub levels: Vec<Totals>,
    /// By month, oldest first.
    pub months: Vec<Totals>,
    /// By named game.
    pub games: Vec<Totals>,
    /// Every rated game, by mode.
    pub modes: Vec<Totals>,
    /// The games without an opponent, by named game.
    pub solo: Vec<Totals>,
    /// The finished games that are in none of these, since they are unrated.
    pub unrated: usize,
}

impl Stats {
    /// The results of the finished games among `games`, with months in UTC.
    pub fn of(games: &[GameSummary]) -> Stats {
        let [levels, months, named, modes, solo] = Default::default();
        let mut stats =
            Stats { total: Totals::new(0, "all"), levels, months, games: named, modes, solo, unrated: 0 };
        games.iter().for_each(|game| stats.add(game, &|_| 0));
        stats
    }

    /// Counts a game, if it is finished, in each group that it belongs to.
    pub(crate) fn add(&mut self, game: &GameSummary, offset_at: &dyn Fn(i64) -> i32) {
        let Some(result) = game.result else { return };
        if game.unrated {
            self.unrated += 1;
            return;
        }

        Totals::among(&mut self.modes, game.mode as usize, &game.mode.to_string()).add(game, result);
        match game.mode {
            Mode::Computer | Mode::Friend => {}
            Mode::Phone => return,
            _ => return Totals::of_game(&mut self.solo, game.rules).add(game, result),
        }
        let (rank, level) =
            game.level.map_or((0, "friend".to_owned()), |level| (1 + level as usize, level.to_string()));
        let month =
            local_month(&game.started, offset_at).unwrap_or_else(|| game.started.chars().take(7).collect());
        let groups = [
            &mut self.total,
            Totals::among(&mut self.levels, rank, &level),
            Totals::among(&mut self.months, 0, &month),
            Totals::of_game(&mut self.games, game.rules),
        ];
        groups.into_iter().for_each(|totals| totals.add(game, result));
    }
}

/// A game's name with all that changes its codes or replies, as in `numeron-3-of-10+eat-only`.
pub(super) fn full_name(rules: Rules) -> String {
    let (repeats, further) =
        (if rules.repeats() { "+repeats" } else { "" }, further_rules(rules).unwrap_or_default());
    format!("{}-{}-of-{}{repeats}{further}", rules.game(), rules.digits(), rules.symbols())
}

/// The rules that no named game has, as in `+eat-only`. Results under them are kept apart.
pub(super) fn further_rules(rules: Rules) -> Option<String> {
    Some(rules.further().iter().flat_map(|name| ["+", name]).collect::<String>())
        .filter(|names| !names.is_empty())
}
