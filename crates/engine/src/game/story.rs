//! A game as a list of who did what. The referee's events say who *learnt* what, which for a
//! SHUFFLE, a CHANGE or a DOUBLE is the other player.

use numeron_rules::{BySeat, Clue, Event, Item, Row, Seat};

use crate::game::ending::Ending;
use crate::game::flow::Flow;

/// What a player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// It called, and got this reply.
    Call(Row),
    /// It played an item other than DOUBLE, which showed or moved this.
    Item(Clue),
    /// It played DOUBLE.
    Double,
    /// It showed a digit to pay for its DOUBLE.
    Shown(Clue),
    /// It lost a turn for having defended.
    LostTurn,
    /// It replaced an answer by this one.
    Corrected(Clue),
    /// It won, or hit last in a draw.
    Over(Ending),
}

/// One step of a game's story. Both players and any spectator may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameEvent {
    /// Who did it.
    pub by: Seat,
    /// What it did.
    pub deed: Deed,
    /// The row that it added or corrected: whose board holds it, and its index there.
    pub row: Option<(Seat, usize)>,
}

impl GameEvent {
    /// The event by which `clue` became row `index` on the board of `learner`.
    pub fn of_row(learner: Seat, index: usize, clue: Clue) -> GameEvent {
        let (by, deed) = match clue {
            Clue::Row(row) => (learner, Deed::Call(row)),
            Clue::Reveal { .. } => (learner.other(), Deed::Shown(clue)),
            Clue::Shuffle | Clue::Change { .. } => (learner.other(), Deed::Item(clue)),
            Clue::HighLow(_) | Clue::Slash(_) | Clue::Target { .. } => (learner, Deed::Item(clue)),
        };
        GameEvent { by, deed, row: Some((learner, index)) }
    }

    /// The item that was played, or paid for.
    pub fn item(&self) -> Option<Item> {
        match self.deed {
            Deed::Item(clue) | Deed::Shown(clue) => clue.item(),
            Deed::Double => Some(Item::Double),
            _ => None,
        }
    }
}

/// Reads the referee's events in order.
#[derive(Default)]
struct Chronicler {
    story: Vec<GameEvent>,
    rows: BySeat<usize>,
    /// Under the house rule, a defence has cost this seat its next turn.
    owes_turn: BySeat<bool>,
    /// The coming call is the first of a DOUBLE's two.
    calls_twice: bool,
    /// The latest row was reported as a hit, so the turn has not passed.
    rests_on_hit: Option<(Seat, usize)>,
}

impl Chronicler {
    fn tell(&mut self, by: Seat, deed: Deed) {
        self.story.push(GameEvent { by, deed, row: None });
    }

    fn learn(&mut self, learner: Seat, clue: Clue, items_cost_a_turn: bool) {
        let event = GameEvent::of_row(learner, self.rows[learner], clue);
        self.rows[learner] += 1;
        self.story.push(event);
        self.rests_on_hit = event.row.filter(|_| clue.is_hit());
        match event.deed {
            Deed::Call(row) if !row.is_hit() => self.miss(learner),
            Deed::Shown(_) => self.calls_twice = true,
            Deed::Item(_) if items_cost_a_turn && event.by == learner => self.pass_turn(learner),
            Deed::Item(_) if items_cost_a_turn => self.owes_turn[event.by] = true,
            _ => {}
        }
    }

    fn correct(&mut self, asker: Seat, index: usize, clue: Clue) {
        let row = Some((asker, index));
        self.story.push(GameEvent { by: asker.other(), deed: Deed::Corrected(clue), row });
        if self.rests_on_hit == row && !clue.is_hit() {
            self.rests_on_hit = None;
            self.miss(asker);
        }
    }

    fn miss(&mut self, caller: Seat) {
        if !std::mem::take(&mut self.calls_twice) {
            self.pass_turn(caller);
        }
    }

    fn pass_turn(&mut self, from: Seat) {
        if std::mem::take(&mut self.owes_turn[from.other()]) {
            self.tell(from.other(), Deed::LostTurn);
        }
    }
}

impl Flow {
    /// All that has happened, oldest first. The list only ever grows, even over a correction. A
    /// question is told together with its answer.
    pub fn story(&self) -> Vec<GameEvent> {
        let items_cost_a_turn = self.rules().house().item_costs_turn;
        let mut chronicler = Chronicler::default();
        for &event in self.game().iter().flat_map(|game| game.view(Seat::First).events()) {
            match event {
                Event::Used(by, Item::Double) => chronicler.tell(by, Deed::Double),
                Event::Learnt { by, clue, .. } => chronicler.learn(by, clue, items_cost_a_turn),
                Event::Corrected { asker, index, clue, .. } => chronicler.correct(asker, index, clue),
                _ => {}
            }
        }
        if let Some(ending) = self.ending() {
            chronicler.tell(ending.winner.unwrap_or(Seat::Second), Deed::Over(ending));
        }
        chronicler.story
    }
}
