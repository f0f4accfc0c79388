//! Learns the value of positions from seeded games of the network against itself.
//!
//! In each round the network plays some games, and is then taught to see at a glance what it finds by
//! looking one move ahead. Only the end of a game is known for sure, and the rest follows from it.

use numeron_rules::{Board, BySeat, HouseRules, Item, Kit, Rules, Seat, Turn, TurnStep};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::book::{network_for, write};
use super::candidates::Packed;
use super::features::{INPUTS, TurnBits};
use super::learning::{Learner, Sample};
use super::network::Network;
use super::search::{ItemSearch, State, for_seat};
use super::sets::{SetId, Sets};
use super::transitions::Ply;
use crate::play::random::{Rng, any_code, pick, pick_weighted, stream};

/// The share of moves made at random, so that the value of a poor choice is learnt too.
const EXPLORATION: f64 = 0.15;
/// The share of calls that are any code at all, as people make them.
const WILD_CALLS: f64 = 0.03;

/// How long to learn.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub rounds: u32,
    /// The games in a round.
    pub games: u32,
    /// The lessons made of each position met.
    pub lessons: usize,
    /// The size of the first steps. They shrink evenly to nothing.
    pub rate: f32,
}

/// Learns the book for 3, 4 or 5 digits, and returns its text. That for 3 digits starts from nothing,
/// and each longer one from the book before.
pub fn write_item_book(rules: Rules) -> String {
    let schedule = |rounds, games, lessons, rate| Schedule { rounds, games, lessons, rate };
    let shorter = |digits| network_for(rules.with_digits(digits).expect("items allow this length")).clone();
    let (network, schedule) = match rules.digits() {
        ..=3 => (Learner::untaught(&mut stream(0, 0)), schedule(240, 160, 10, 0.002)),
        4 => (shorter(3), schedule(70, 80, 12, 0.001)),
        _ => (shorter(4), schedule(40, 40, 12, 0.0005)),
    };
    write(&train(rules, network, schedule))
}

pub(super) fn train(rules: Rules, network: Network, schedule: Schedule) -> Network {
    let mut learner = Learner::new(network);
    let mut rng = stream(0, 1);
    for round in 0..schedule.rounds {
        let mut lessons = lessons(rules, learner.network(), schedule, &mut rng);
        lessons.shuffle(&mut rng);
        let left = (schedule.rounds - round) as f32 / schedule.rounds as f32;
        learner.learn(&lessons, schedule.rate * left * left.sqrt());
    }
    learner.network().clone()
}

/// The lessons of one round. Most games have the TV rules, and the rest any of the others.
pub(super) fn lessons(rules: Rules, network: &Network, schedule: Schedule, rng: &mut Rng) -> Vec<Sample> {
    let mut lessons = Vec::new();
    for (games, variety) in
        [(schedule.games * 3 / 4, 0.0)].into_iter().chain([(schedule.games / 20, 0.45); 5])
    {
        let mut house = HouseRules::default();
        (house.item_costs_turn, house.shuffle_must_move) =
            (rng.random_bool(variety), rng.random_bool(variety));
        let rules = rules.with_house(house).with_equalise(rng.random_bool(variety));
        let mut search = ItemSearch::new(Sets::new(rules, network, rng.random()));
        let start = search.sets.of_board(&Board::new(rules));
        let begin = |rng: &mut Rng| State {
            boards: BySeat::new(start, start),
            turn: Turn::begin(Seat::First, BySeat::new(any_kit(rng), any_kit(rng))),
        };
        let games = Vec::from_iter((0..games).map(|_| play(&mut search, begin(rng), rng)));
        for (number, &state) in games.iter().flat_map(|game| game.iter().enumerate()) {
            lessons.push(lesson(&mut search, state));
            for _ in 1..schedule.lessons {
                let game = &games[rng.random_range(0..games.len() as u32) as usize];
                let near = (number + rng.random_range(0..9_u32) as usize).saturating_sub(4);
                let crossed = crossed(state, game[near.min(game.len() - 1)], rng);
                if search.result(crossed).is_none() {
                    lessons.push(lesson(&mut search, crossed));
                }
            }
        }
    }
    lessons
}

fn any_kit(rng: &mut Rng) -> Kit {
    let mut items = Item::ALL;
    items.shuffle(rng);
    items.into_iter().take(pick(&[0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 4, 5, 6], rng)).collect()
}

/// The positions of one game.
fn play(search: &mut ItemSearch<'_>, mut state: State, rng: &mut Rng) -> Vec<State> {
    let mut states = Vec::new();
    while search.result(state).is_none() {
        states.push(state);
        let plies = search.plies(state);
        let ply = match pick(&plies, rng) {
            Ply::Call(_) if rng.random_bool(WILD_CALLS) => {
                Ply::Call(Packed::of(any_code(search.sets.rules, rng)))
            }
            any if rng.random_bool(EXPLORATION) => any,
            _ => {
                let rated = plies.iter().map(|&ply| (search.rating(state, ply, 0), ply));
                rated.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is always a choice").1
            }
        };
        let branches = search.branches(state, ply);
        let chances = Vec::from_iter(branches.iter().map(|&branch| (branch, f64::from(branch.chance))));
        state = search.after(state, ply, pick_weighted(&chances, rng));
    }
    states
}

/// `state` with the waiting side's board, and the items that bear on it alone, taken from `other`. The
/// boards change apart from each other, so this is a new position that costs next to nothing.
fn crossed(mut state: State, other: State, rng: &mut Rng) -> State {
    let (caller, waiter) = (state.turn.caller, state.turn.caller.other());
    // Only the first seat can have hit in a game that goes on.
    let donor = if caller == Seat::First && other.boards.first == SetId::HIT {
        Seat::Second
    } else {
        pick(&Seat::BOTH, rng)
    };
    let mixed = |own: Kit, given: Kit, is_given: fn(&Item) -> bool| {
        own.items().filter(|item| !is_given(item)).chain(given.items().filter(is_given)).collect()
    };
    let (own, given) = (state.turn.unspent, other.turn.unspent);
    state.boards[waiter] = other.boards[donor];
    state.turn.unspent[waiter] = mixed(own[waiter], given[donor], |item| !item.is_defence());
    state.turn.unspent[caller] = mixed(own[caller], given[donor.other()], |item| item.is_defence());
    if state.turn.step == TurnStep::Defend {
        state.turn = Turn::begin(caller, state.turn.unspent);
    }
    state
}

fn lesson(search: &mut ItemSearch<'_>, state: State) -> Sample {
    let caller = state.turn.caller;
    let chance = for_seat(search.value(state, 1), caller);
    let mut inputs = |seat| -> [f32; INPUTS] {
        search.sets.inputs(state.boards[seat], TurnBits::of(search.sets.rules, state.turn, seat))
    };
    Sample { inputs: [inputs(caller.other()), inputs(caller)], chance }
}
