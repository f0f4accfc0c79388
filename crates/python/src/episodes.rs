//! The games behind the Gymnasium environments.

use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use numeron_app::local::{Contender, Seated, rules_for_players};
use numeron_app::{Error, InGame};
use numeron_engine::{Explain, Forfeit, GameResult, Player, Rng, Voice, any_code, printable, stream};
use numeron_rules::{Action, Board, BySeat, Code, Match, MatchError, Rules, Seat};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;
use rand::RngExt;

use crate::options::{Given, Options, failure, language, number, one_of, refusal};
use crate::players::{Cast, player_name};
use crate::running::here;
use crate::values::reply;
use crate::view::{PyView, board_lines, seat_name, shown_board};

struct Opponent {
    cast: Cast,
    name: String,
    seated: Mutex<Seated>,
}

/// One game after another for an agent, alone or against a player. An action is an index into `codes`.
#[pyclass(module = "numeron._native")]
pub struct Episodes {
    calls: Vec<Code>,
    opponent: Option<Opponent>,
    /// The agent's seat in every game, unless it is drawn.
    fixed_seat: Option<Seat>,
    game: Match,
    seat: Seat,
    rng: Rng,
    /// Whether the agent has been told that the game is over, or none has begun.
    is_done: bool,
}

/// The observation, the reward, whether the game is over, whether it is cut short, and the reply.
type Step<'py> = (Bound<'py, PyByteArray>, f64, bool, bool, Option<Bound<'py, PyAny>>);

impl Episodes {
    fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// A 1 for each call that is a candidate. A duel adds the same for the opponent, who has none left once it has
    /// hit, and a 1 for the second seat.
    fn observation<'py>(
        &self,
        py: Python<'py>,
        [mine, theirs]: [&Board; 2],
        seat: Seat,
    ) -> Bound<'py, PyByteArray> {
        let mask = |candidates: &[Code]| {
            let mut mask = vec![u8::from(candidates.len() == self.calls.len()); self.calls.len()];
            if candidates.len() < self.calls.len() {
                candidates.iter().flat_map(|code| self.calls.binary_search(code)).for_each(|at| mask[at] = 1);
            }
            mask
        };
        let mut bits = mask(mine.candidates());
        if self.opponent.is_some() {
            bits.extend(mask(if theirs.has_hit() { &[] } else { theirs.candidates() }));
            bits.push((seat == Seat::Second).into());
        }
        PyByteArray::new(py, &bits)
    }

    fn observed<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let view = self.game.view(self.seat);
        self.observation(py, [view.mine(), view.theirs()], self.seat)
    }

    /// Lets the opponent move if it is to, and tells it when the game is over.
    fn answer(&mut self, py: Python<'_>) -> PyResult<()> {
        let Episodes { opponent: Some(Opponent { cast, name, seated }), game, rng, .. } = self else {
            return Ok(());
        };
        let (seat, seated) = (self.seat.other(), seated.get_mut().unwrap_or_else(PoisonError::into_inner));
        if game.phase().actor() == Some(seat) && game.view(seat).may_call() {
            let moved = here(py, || {
                let action = seated.act(game.view(seat), rng)?;
                game.judge(seat, action).map_err(|error| Forfeit::Illegal(action, error))
            });
            let moved = moved.map_err(|forfeit| Error::No(format!("{name}: {}", seated.explain(&forfeit))));
            cast.settle(moved).inspect_err(|_| self.is_done = true)?;
        }
        if game.outcome().is_some() {
            seated.finish(game.view(seat));
        }
        Ok(())
    }
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(options: &Options, opponent: Given<'_, '_>, seat: Given<'_, '_>) -> PyResult<Episodes> {
        let (name, functions) = opponent.map(player_name).unzip();
        let cast = Cast::new(options.local.clone(), 1, functions.unwrap_or_default())?;
        let player = name.map(|name| Contender::named(&name, &cast.local)).transpose().map_err(failure)?;
        let rules = rules_for_players(&options.rules, player.as_slice(), &cast.local).map_err(failure)?;
        let seated = |player: Contender| {
            let seated = Mutex::new(Seated::new(&player, &cast.local).map_err(failure)?);
            PyResult::Ok(Opponent { cast, name: printable(player.name()), seated })
        };
        let seat = seat.map(|seat| one_of("seat", seat, Seat::BOTH.map(seat_name))).transpose()?;
        Ok(Episodes {
            calls: rules.calls(),
            opponent: player.map(seated).transpose()?,
            fixed_seat: Seat::BOTH.into_iter().find(|&one| Some(seat_name(one)) == seat),
            game: Match::solo(rules, None).in_game(rules).map_err(failure)?,
            seat: Seat::First,
            rng: stream(0, 0),
            is_done: true,
        })
    }

    /// Every code that may be called, in ascending order.
    #[getter]
    fn codes(&self) -> Vec<String> {
        self.calls.iter().map(|&call| self.rules().spell(call).to_string()).collect()
    }

    #[getter]
    fn observation_size(&self, py: Python<'_>) -> usize {
        self.observed(py).len()
    }

    /// Begins the game of this seed.
    fn reset<'py>(&mut self, py: Python<'py>, seed: u64) -> PyResult<Bound<'py, PyByteArray>> {
        if let Some(Opponent { seated, .. }) = &mut self.opponent
            && self.game.judge(self.seat, Action::Resign).is_ok()
        {
            // A bot must hear that an abandoned game is over.
            seated
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner)
                .finish(self.game.view(self.seat.other()));
        }
        let (rules, mut rng) = (self.rules(), stream(seed, 0));
        let mut secret = || Some(any_code(rules, &mut rng));
        let game = if self.opponent.is_some() {
            Match::new(rules, BySeat::new(secret(), secret()))
        } else {
            Match::solo(rules, secret())
        };
        let drawn = if self.opponent.is_some() && rng.random() { Seat::Second } else { Seat::First };
        (self.seat, self.rng, self.is_done) = (self.fixed_seat.unwrap_or(drawn), rng, false);
        self.game = game.expect("the secrets are codes of the game");
        self.answer(py)?;
        Ok(self.observed(py))
    }

    /// Makes a call. If the opponent's very first call has ended the game, it only tells of that.
    fn step<'py>(&mut self, action: &Bound<'py, PyAny>) -> PyResult<Step<'py>> {
        let (py, rules) = (action.py(), self.rules());
        let call = self.calls[number("action", Some(action), 0..=self.calls.len() - 1)?.unwrap_or_default()];
        if self.is_done {
            return Err(refusal(MatchError::Over.explain(Voice { lang: language(), rules })));
        }
        if self.game.outcome().is_none() {
            self.game.judge(self.seat, Action::Call(call)).in_game(rules).map_err(failure)?;
            self.answer(py)?;
        }
        let (view, outcome) = (self.game.view(self.seat), self.game.outcome());
        let reward = match outcome.map(|outcome| GameResult::of(outcome, self.seat)) {
            _ if self.opponent.is_none() => -1.0,
            Some(GameResult::Win) => 1.0,
            Some(GameResult::Loss) => -1.0,
            _ => 0.0,
        };
        let heard = view.mine().rows().next_back().map(|row| reply(py, row.reply).cloned()).transpose()?;
        self.is_done = !view.may_call();
        Ok((self.observed(py), reward, outcome.is_some(), self.is_done && outcome.is_none(), heard))
    }

    /// What the agent would observe in a player's place.
    fn observe<'py>(&self, py: Python<'py>, view: &PyView) -> Bound<'py, PyByteArray> {
        let (mine, theirs, seat) = view.position();
        self.observation(py, [mine, &theirs], seat)
    }

    /// Each board as text, under the secret that it is after. The opponent's is hidden until the end.
    fn render(&self) -> String {
        let (rules, own) = (self.rules(), self.seat);
        let board = |seat: Seat| {
            let secret = self
                .game
                .view(seat.other())
                .secret()
                .filter(|_| seat != own || self.game.outcome().is_some());
            let secret = secret.map_or("?".repeat(rules.digits()), |secret| rules.spell(secret).to_string());
            let name = self
                .opponent
                .as_ref()
                .filter(|_| seat != own)
                .map_or(String::new(), |opponent| format!("{} ", opponent.name));
            board_lines(shown_board(format!("{name}→ {secret}"), self.game.view(seat).mine()))
        };
        [own].into_iter().chain(self.opponent.as_ref().map(|_| own.other())).flat_map(board).join("\n")
    }
}
