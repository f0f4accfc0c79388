//! What any player would call after the rows of a log.

use itertools::Itertools;
use numeron_engine::{
    Advice, Analyst, Forfeit, Language, Log, Player, Query, Side, Style, printable, say, stream,
};
use numeron_rules::{Action, Clue, Code, Match, Phase, Row, Seat};
use serde_json::{Value, json};

use crate::error::{Error, Outcome};
use crate::evaluation::least_told;
use crate::players::Contender;
use crate::players::seated::Seated;
use crate::show;
use crate::terms::Terms;

/// Advice, and the call of a player for whom the advisor has no figures of its own.
pub struct Counsel {
    /// The advisor's answer, with the player's call first among those compared.
    pub advice: Advice,
    /// The player's name and its call.
    chosen: Option<(String, Code)>,
}

impl Counsel {
    /// Advises as `player` would. A strategy is the advisor's own, and `None` leaves the choice to `query`.
    ///
    /// # Errors
    /// If the player gives no call.
    pub fn of(
        analyst: &mut Analyst,
        log: &Log,
        query: &Query,
        player: Option<&Contender>,
        terms: &Terms,
    ) -> Outcome<Counsel> {
        let (mut query, mut chosen) = (query.clone(), None);
        match player {
            Some(player) if let Some(Style::Strategy(strategy)) = player.style() => {
                query.strategy = Some(strategy)
            }
            Some(player) if query.to_move != Some(Side::Them) && is_open(log) => {
                let call = call_of(player, log, &Terms { rules: log.rules(), ..*terms })?;
                query.calls.retain(|&asked| asked != call);
                query.calls.insert(0, call);
                chosen = Some((player.name().to_owned(), call));
            }
            _ => {}
        }
        Ok(Counsel { advice: analyst.advise_log(log, &query), chosen })
    }

    /// The fields of the advice. With a player, `call` is its call and `advised` is still the advisor's.
    pub fn json(&self) -> Value {
        let mut fields = json!(self.advice);
        if let Some((name, call)) = &self.chosen {
            fields["strategy"] = json!(name);
            fields["call"] = json!(call);
            fields["reason"] = json!({"kind": "player"});
        }
        fields
    }

    /// The advice or the conflict, and then the player's call.
    pub fn lines(&self, log: &Log, lang: Language) -> Vec<String> {
        let chosen =
            self.chosen.iter().map(|(name, call)| say!(lang, "player-calls", name = printable(name), call));
        show::advice::lines_or_conflict(&self.advice, log, lang).into_iter().chain(chosen).collect()
    }
}

impl From<Advice> for Counsel {
    fn from(advice: Advice) -> Counsel {
        Counsel { advice, chosen: None }
    }
}

/// Whether the rows agree, and leave a call to make.
fn is_open(log: &Log) -> bool {
    let [mine, theirs] = [Side::Me, Side::Them].map(|side| log.board(side));
    let has_last_call = log.rules().equalise() && mine.rows().count() < theirs.rows().count();
    let agree = !mine.candidates().is_empty() && !theirs.candidates().is_empty();
    agree && !mine.has_hit() && (!theirs.has_hit() || has_last_call)
}

fn call_of(player: &Contender, log: &Log, terms: &Terms) -> Outcome<Code> {
    let (game, seat) = up_to_my_call(log, terms)?;
    let mut seated = Seated::new(player, terms)?;
    let cause = match seated.act(game.view(seat), &mut stream(terms.seed, 0)) {
        Ok(Action::Call(call)) => return Ok(call),
        Ok(action) => match game.clone().apply(seat, action) {
            Ok(_) => say!(terms.lang, "forfeit-resigned"),
            Err(error) => seated.explain(&Forfeit::Illegal(action, error)),
        },
        Err(forfeit) => seated.explain(&forfeit),
    };
    Err(Error::No(say!(terms.lang, "player-failed", name = printable(player.name()), cause)))
}

/// The log as a match that waits for its keeper's call, with no item left to use.
fn up_to_my_call(log: &Log, terms: &Terms) -> Outcome<(Match, Seat)> {
    let replay = |entries: &[(Side, Clue)]| {
        let mut bare = Log::new(log.rules());
        entries.iter().try_for_each(|&(side, clue)| bare.push(side, clue))?;
        bare.replay()
    };
    let as_written = replay(log.entries()).ok().filter(|(game, seat)| game.phase() == Phase::Call(*seat));
    as_written
        .or_else(|| replay(&in_turns(log)).ok())
        .ok_or_else(|| Error::Refused(say!(terms.lang, "player-needs-turns")))
}

/// The rows of both sides, a turn of each at a time. Where the opponent's are missing, it repeats a call.
fn in_turns(log: &Log) -> Vec<(Side, Clue)> {
    let (mine, theirs) = (log.board(Side::Me), log.board(Side::Them));
    let (own_calls, their_calls) = (mine.rows().count(), theirs.rows().count());
    let miss = theirs.rows().rfind(|row| !theirs.is_candidate(row.call));
    let call = miss.map_or(theirs.candidates()[0], |row| row.call);
    let idle = Row::scored(call, least_told(theirs.candidates(), call));
    let is_mid_turn = theirs.clues().last().is_some_and(|clue| clue.row().is_none());
    let missing = own_calls.saturating_sub(their_calls).max(is_mid_turn.into());
    let padded = [theirs.clues(), &vec![idle.into(); missing]].concat();

    let turns = |side: Side, clues: &[Clue]| {
        let turns = clues.split_inclusive(|clue| clue.row().is_some());
        turns.map(|turn| turn.iter().map(|&clue| (side, clue)).collect_vec()).collect_vec()
    };
    let (own, other) = (turns(Side::Me, mine.clues()), turns(Side::Them, &padded));
    let (first, second) = if other.len() > own_calls { (other, own) } else { (own, other) };
    first.into_iter().interleave(second).flatten().collect()
}
