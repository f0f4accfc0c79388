//! Scripted players, and the games that they play.

use numeron_engine::{
    Analyst, Arena, Computer, Forfeit, Game, Level, Player, Query, Record, Rng, Secret, Style, stream,
};
use numeron_rules::{Action, Board, Code, Item, Kit, Phase, Question, Rules, Seat, View};
use numeron_search::Partition;

/// Where games are played.
#[derive(Clone, Copy)]
pub enum Table {
    Solo,
    /// Against a level, from this seat.
    Seated(Level, Seat),
    /// Against a level, calling first and second in turn, with the player's kit and the opponent's.
    Duel(Level, [&'static str; 2]),
}

pub const NO_ITEMS: [&str; 2] = ["none"; 2];

impl Table {
    pub fn name(self) -> String {
        match self {
            Table::Solo => "solo".to_owned(),
            Table::Seated(level, Seat::First) => format!("first v {level}"),
            Table::Seated(level, Seat::Second) => format!("second v {level}"),
            Table::Duel(level, NO_ITEMS) => format!("v {level}"),
            Table::Duel(level, [own, theirs]) => format!("{own} v {level} with {theirs}"),
        }
    }

    /// An endless series of games. No two share a secret by design.
    pub fn games(self, rules: Rules, mut player: Box<dyn Player>) -> impl Iterator<Item = Record> {
        let mut opponent = None;
        (0..).map(move |number| {
            let (level, kits, seat) = match self {
                Table::Solo => return solo(rules, &mut *player, number),
                Table::Seated(level, seat) => (level, NO_ITEMS, seat),
                Table::Duel(level, kits) => (level, kits, Seat::BOTH[number as usize % 2]),
            };
            let opponent = opponent.get_or_insert_with(|| Computer::new(Style::Level(level)));
            let arena = Arena::new(rules, kits.map(|kit| kit.parse::<Kit>().unwrap()), number).unwrap();
            let mut report = arena.play(u64::from(seat == Seat::Second), &mut *player, opponent);
            assert!(report.forfeit.is_none() && report.record.you() == seat, "{:?}", report.forfeit);
            report.record.unrated = false;
            report.record
        })
    }
}

fn solo(rules: Rules, player: &mut dyn Player, seed: u64) -> Record {
    let (mut game, mut rng) = (Game::solo(rules, Secret::Drawn, seed).unwrap(), stream(seed, 99));
    while !game.is_over() {
        game.ask(player, &mut rng).unwrap();
    }
    game.record().unwrap()
}

/// Does what the advisor says. It holds no defence item, whose new secret the advisor leaves open.
struct Follower(Analyst);

impl Player for Follower {
    fn act(&mut self, view: View<'_>, _: &mut Rng) -> Result<Action, Forfeit> {
        let advice = serde_json::json!(self.0.advise_player(view, &Query::default()));
        let advised = advice["item"]["action"].as_str().or(advice["call"].as_str());
        Ok(view.rules().parse_action(advised.unwrap()).unwrap())
    }
}

/// Plays as a strong level does, except where its one habit puts something else in the place of that.
struct Habitual(Computer, fn(View<'_>, Action) -> Option<Action>);

impl Player for Habitual {
    fn act(&mut self, view: View<'_>, rng: &mut Rng) -> Result<Action, Forfeit> {
        self.0.act(view, rng).map(|sound| self.1(view, sound).unwrap_or(sound))
    }
}

fn spread(board: &Board, call: Code) -> usize {
    Partition::new(board.candidates(), call).parts().map(|(_, part)| part.len().pow(2)).sum()
}

fn evenest(board: &Board, calls: impl IntoIterator<Item = Code>) -> Option<Action> {
    calls.into_iter().min_by_key(|&call| spread(board, call)).map(Action::Call)
}

fn can_hit(view: View<'_>, action: Action) -> bool {
    matches!(action, Action::Call(call) if view.mine().is_candidate(call))
}

/// A level, a strategy, `advisor`, or the step of the one habit that the player is to have.
pub fn player(name: &str) -> Box<dyn Player> {
    let habit: fn(View<'_>, Action) -> Option<Action> = match name {
        "advisor" => return Box::new(Follower(Analyst::default())),
        // Forgets a row half of the time.
        "overlooked" => return player("casual"),
        // Probes until one is left.
        "late-gamble" => |view, _| {
            let board = Some(view.mine()).filter(|board| (2..=10).contains(&board.candidates().len()))?;
            evenest(board, view.rules().calls().into_iter().filter(|&call| !board.is_candidate(call)))
        },
        // Always opens with 123 and 456.
        "second-call" => {
            |view, _| view.rules().parse_action(["123", "456"].get(view.mine().clues().len())?).ok()
        }
        // Where a candidate is due after the opening, takes the one that splits worst.
        "uneven-split" => |view, sound| {
            let board = Some(view.mine()).filter(|board| board.clues().len() > 1 && can_hit(view, sound))?;
            board.candidates().iter().copied().max_by_key(|&call| spread(board, call)).map(Action::Call)
        },
        // Never probes after the opening.
        "early-gamble" => |view, sound| {
            let board = Some(view.mine()).filter(|board| board.clues().len() > 1 && !can_hit(view, sound))?;
            evenest(board, board.candidates().iter().copied())
        },
        // Never uses an item.
        "item-missed" => |view, sound| match (sound.item(), view.phase()) {
            (None, _) => None,
            (_, Phase::Defend(_)) => Some(Action::Pass),
            _ => evenest(view.mine(), view.mine().candidates().iter().copied()),
        },
        // Uses DOUBLE at once.
        "item-early" => {
            |view, _| view.legal_actions().into_iter().find(|action| action.item() == Some(Item::Double))
        }
        // Asks TARGET about the digit that tells least.
        "item-aim" => |view, sound| {
            let codes = view.mine().candidates();
            let alike = |&digit: &u8| {
                let answers = codes.iter().map(|&code| Question::Target(digit).answer(code));
                answers.filter(|&answer| answer == Question::Target(digit).answer(codes[0])).count()
            };
            (0..10).max_by_key(alike).map(Action::Target).filter(|_| sound.item() == Some(Item::Target))
        },
        // After a SHUFFLE or a CHANGE, goes for the least likely candidate.
        "long-shot" => |view, sound| {
            let board = Some(view.mine()).filter(|board| !board.is_uniform() && can_hit(view, sound))?;
            board.weighted().min_by_key(|&(_, weight)| weight).map(|(call, _)| Action::Call(call))
        },
        name => return Box::new(Computer::new(name.parse().unwrap())),
    };
    let has_items = name.starts_with("item") || name == "long-shot";
    Box::new(Habitual(
        Computer::new(Style::Level(if has_items { Level::Master } else { Level::Expert })),
        habit,
    ))
}
