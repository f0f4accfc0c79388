//! The match state machine. Every game, wherever it is played, goes through it.

use crate::{Board, BySeat, Code, CodeError, Reply, ReplyError, Row, Rules, Seat, View};

/// Something that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Calls a code.
    Call(Code),
    /// Answers the waiting call, for a secret kept outside the program.
    Reply(Reply),
    /// Replaces a reply that this seat reported.
    Correct {
        /// The index of the opponent's row, from 0.
        row: usize,
        /// The reply that should have been given.
        reply: Reply,
    },
    /// Gives up. Either seat may, at any time.
    Resign,
}

/// Something that happened. Both seats may see every event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A call was answered.
    Called {
        /// The caller.
        by: Seat,
        /// The call and its reply.
        row: Row,
        /// The caller's candidates after it.
        remaining: usize,
    },
    /// A reported reply was replaced.
    Corrected {
        /// The seat whose call it answered.
        caller: Seat,
        /// The index of the row, from 0.
        index: usize,
        /// The row as it now stands.
        row: Row,
        /// The caller's candidates after all its rows.
        remaining: usize,
    },
    /// The match ended.
    Over(Outcome),
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat won by calling the secret.
    Hit(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// Under equalise, both hit in the same round.
    Draw,
}

impl Outcome {
    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<Seat> {
        match self {
            Outcome::Hit(seat) => Some(seat),
            Outcome::Resigned(seat) => Some(seat.other()),
            Outcome::Draw => None,
        }
    }
}

/// What a match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// This seat is to call.
    Call(Seat),
    /// This seat is to report its reply to this call.
    Reply(Seat, Code),
    /// The replies that this seat reported fit no code, and it is to correct one.
    Correct(Seat),
    /// Nothing: the match is over.
    Over(Outcome),
}

impl Phase {
    /// The seat that the match waits for.
    pub fn actor(self) -> Option<Seat> {
        match self {
            Phase::Call(seat) | Phase::Reply(seat, _) | Phase::Correct(seat) => Some(seat),
            Phase::Over(_) => None,
        }
    }
}

/// Why the referee refused an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The match has ended.
    #[error("the game is over")]
    Over,
    /// The match waits for another seat or another kind of action.
    #[error("that is not what the game waits for")]
    OutOfTurn,
    /// The referee holds the secret, so its replies are right.
    #[error("only reported replies can be corrected")]
    NotReported,
    /// No row has this index, counted from 0.
    #[error("there is no row {}", .0.saturating_add(1))]
    NoSuchRow(usize),
    /// A hit in an earlier row would have ended the match there.
    #[error("only the latest row can be corrected to a hit")]
    EarlierHit,
    /// The code belongs to other rules.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The reply belongs to other rules.
    #[error(transparent)]
    Reply(#[from] ReplyError),
}

/// A game in progress. It holds both secrets, so hand players a [`View`] instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    secrets: BySeat<Option<Code>>,
    boards: BySeat<Board>,
    unanswered: Option<Code>,
    resigned: Option<Seat>,
    actions: Vec<(Seat, Action)>,
}

impl Match {
    /// Starts a match. A secret that is `None` is kept outside the program, and its owner then
    /// reports each reply.
    ///
    /// # Errors
    /// If a secret breaks the rules.
    pub fn new(rules: Rules, secrets: BySeat<Option<Code>>) -> Result<Match, CodeError> {
        for secret in [secrets.first, secrets.second].into_iter().flatten() {
            rules.check(secret)?;
        }
        let board = Board::new(rules);
        let boards = BySeat::new(board.clone(), board);
        Ok(Match { secrets, boards, unanswered: None, resigned: None, actions: Vec::new() })
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.boards.first.rules()
    }

    /// What `seat` may know.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View { seat, secret: self.secrets[seat], boards: &self.boards, phase: self.phase() }
    }

    /// Every accepted action. Applied to a new match with the same secrets, they rebuild this one.
    pub fn actions(&self) -> &[(Seat, Action)] {
        &self.actions
    }

    /// How the match ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase() {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// What the match waits for.
    pub fn phase(&self) -> Phase {
        if let Some(seat) = self.resigned {
            return Phase::Over(Outcome::Resigned(seat));
        }
        if let Some(caller) = Seat::BOTH.into_iter().find(|&seat| self.boards[seat].candidates().is_empty()) {
            return Phase::Correct(caller.other());
        }
        let BySeat { first, second } = &self.boards;
        let caller = if first.rows().len() == second.rows().len() { Seat::First } else { Seat::Second };
        let last_call_is_due = self.rules().equalise() && caller == Seat::Second;
        match (first.has_hit(), second.has_hit(), self.unanswered) {
            (true, true, _) => Phase::Over(Outcome::Draw),
            (true, false, _) if !last_call_is_due => Phase::Over(Outcome::Hit(Seat::First)),
            (false, true, _) => Phase::Over(Outcome::Hit(Seat::Second)),
            (_, _, Some(call)) => Phase::Reply(caller.other(), call),
            (_, _, None) => Phase::Call(caller),
        }
    }

    /// Judges an action and returns what came of it.
    ///
    /// # Errors
    /// If the rules forbid the action. The match is then unchanged.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, MatchError> {
        let event = match (self.phase(), action) {
            (Phase::Over(_), _) => return Err(MatchError::Over),
            (Phase::Call(caller), Action::Call(call)) if caller == seat => self.call(seat, call)?,
            (Phase::Reply(owner, call), Action::Reply(reply)) if owner == seat => {
                self.rules().reply(reply.eat(), reply.bite())?;
                Some(self.record(seat.other(), Row { call, reply }))
            }
            (_, Action::Correct { row, reply }) => Some(self.correct(seat, row, reply)?),
            (_, Action::Resign) => {
                self.resigned = Some(seat);
                None
            }
            _ => return Err(MatchError::OutOfTurn),
        };
        self.actions.push((seat, action));
        Ok(event.into_iter().chain(self.outcome().map(Event::Over)).collect())
    }

    fn call(&mut self, caller: Seat, call: Code) -> Result<Option<Event>, CodeError> {
        self.unanswered = Some(self.rules().check(call)?);
        Ok(self.secrets[caller.other()].map(|secret| self.record(caller, Row::scored(call, secret))))
    }

    fn record(&mut self, by: Seat, row: Row) -> Event {
        self.unanswered = None;
        self.boards[by].push(row);
        Event::Called { by, row, remaining: self.boards[by].candidates().len() }
    }

    fn correct(&mut self, owner: Seat, index: usize, reply: Reply) -> Result<Event, MatchError> {
        if self.secrets[owner].is_some() {
            return Err(MatchError::NotReported);
        }
        let (rules, caller) = (self.rules(), owner.other());
        let mut rows = self.boards[caller].rows().to_vec();
        let is_latest = index.checked_add(1) == Some(rows.len());
        let row = rows.get_mut(index).ok_or(MatchError::NoSuchRow(index))?;
        row.reply = rules.reply(reply.eat(), reply.bite())?;
        let row = *row;
        let last_call = self.actions.iter().rfind(|(_, action)| matches!(action, Action::Call(_)));
        if row.is_hit()
            && !(is_latest && self.unanswered.is_none() && last_call.is_some_and(|last| last.0 == caller))
        {
            return Err(MatchError::EarlierHit);
        }
        self.boards[caller] = Board::with_rows(rules, rows);
        Ok(Event::Corrected { caller, index, row, remaining: self.boards[caller].candidates().len() })
    }
}
