//! What each visitor may see of a party. Until the reveal that is no secret, and nobody else's call.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use jiff::Timestamp;
use numeron_app::{
    GuestView, Keypad, Lane, PartyLesson, PartyRow, PartyStage, PartySummary, PartyView, ScreenView,
    SharedBoard, SlipView,
};
use numeron_engine::{Explain, Language, Voice};

use super::state::{Attempt, Change, Evening, Lesson, Party, Player};
use crate::limits;
use crate::visitor::Visitor;

/// The players that the standings name, and the proposals that the tally shows.
const NAMED: usize = 5;
/// The lesson need not wait for more games than this, however slow their marking is.
const ENOUGH_FOR_A_LESSON: usize = 10;
/// After this long a party is no longer offered as going on.
const EVENING: Duration = Duration::from_hours(12);

impl Evening {
    pub fn shown_rows(&self, calls: &[String], secret: &str) -> Vec<PartyRow> {
        let shown = self.rows(calls, secret).into_iter().map(|row| PartyRow {
            call: self.rules.spell(row.call).to_string(),
            eat: row.reply.eat(),
            bite: row.reply.bite(),
            hit: row.is_hit(),
        });
        shown.collect()
    }

    fn shared_board(&self) -> Option<SharedBoard> {
        let round = self.rounds.last().filter(|_| !self.is_race())?;
        let (own_secret, theirs) = (round.computer.last(), self.computers_attempt(self.rounds.len() - 1));
        let result = |board: &Attempt| board.found_after.map(|_| board.calls.len());
        Some(SharedBoard {
            rows: self.shown_rows(&round.shared.calls, &round.secret),
            their_rows: own_secret.map(|secret| self.shown_rows(&theirs.calls, secret)).unwrap_or_default(),
            own_secret: own_secret.cloned(),
            results: self.rounds[..self.revealed()].iter().map(|round| result(&round.shared)).collect(),
        })
    }

    fn shown_lesson(&self, voice: Voice) -> Option<PartyLesson> {
        let round = self.rounds.last().filter(|_| self.stage == PartyStage::Lesson)?;
        let Lesson { among, commonest } = round.lesson.as_ref()?;
        let slip = commonest.as_ref().and_then(|(made_by, calls, slip)| {
            let (call, before) = calls.split_last()?;
            Some(SlipView {
                name: slip.fault.explain(voice.lang),
                made_by: *made_by,
                rows: self.shown_rows(before, &round.secret),
                call: call.clone(),
                best: slip.best.clone(),
                cause: slip.cause(&self.rows(calls, &round.secret), voice)?,
                remedy: slip.fault.remedy(voice),
            })
        });
        Some(PartyLesson { among: *among, slip })
    }

    /// A player's proposal for the call that is due on the one board.
    fn proposal_of<'a>(&self, player: &'a Player) -> Option<&'a String> {
        let at = self.rounds.len().checked_sub(1)?;
        let (step, call) = player.attempts.get(&at)?.proposal.as_ref()?;
        (*step == self.rounds[at].shared.calls.len()).then_some(call)
    }
}

impl Party {
    /// The party as a visitor sees it, `late` after its clock was last moved on.
    pub fn shown_to(&self, visitor: &Visitor, lang: Language, late: Duration) -> PartyView {
        let (evening, voice) = (&self.evening, Voice { lang, rules: self.evening.rules });
        let (me, is_host) = (self.player_of(visitor), self.is_host(visitor));
        let inside = Some(evening).filter(|_| is_host || me.is_some());
        let revealed = inside.filter(|_| evening.stage != PartyStage::Playing);
        let left = evening.time_left().map(|left| Duration::from_millis(left.into()).saturating_sub(late));
        PartyView {
            stage: evening.stage,
            plan: evening.plan,
            summary: evening.rules.explain(lang),
            keypad: Keypad::of(voice),
            round: evening.rounds.len(),
            seconds_left: left.map(|left| left.as_secs_f64()),
            is_open: evening.is_open,
            draws_names: evening.draws_names,
            secret: revealed.and_then(|evening| Some(evening.rounds.last()?.secret.clone())),
            board: inside.and_then(Evening::shared_board),
            lesson: inside.and_then(|evening| evening.shown_lesson(voice)),
            me: me.map(|(_, player)| self.phone(player)),
            screen: is_host.then(|| self.screen(lang)),
        }
    }

    /// The latest round of a race, and all of its rounds. Nobody is placed during a round.
    fn placed_rounds(&self) -> [Option<Range<usize>>; 2] {
        let end = self.evening.rounds.len();
        let is_placed = self.evening.is_race() && self.evening.stage != PartyStage::Playing;
        [end.saturating_sub(1)..end, 0..end].map(|rounds| is_placed.then_some(rounds))
    }

    fn latest<'a>(&self, player: &'a Player) -> Option<&'a Attempt> {
        player.attempts.get(&self.evening.rounds.len().checked_sub(1)?)
    }

    fn phone(&self, player: &Player) -> GuestView {
        let (evening, attempt) = (&self.evening, self.latest(player));
        let rows = attempt
            .zip(evening.rounds.last())
            .map(|(own, round)| evening.shown_rows(&own.calls, &round.secret));
        let [in_round, overall] = self
            .placed_rounds()
            .map(|rounds| Some(self.placing_of(player, rounds?)).filter(|line| line.found > 0));
        GuestView {
            name: player.name.clone(),
            calls_left: limits::PARTY_CALLS.saturating_sub(rows.as_ref().map_or(0, Vec::len)),
            rows: rows.unwrap_or_default(),
            proposal: evening.proposal_of(player).cloned(),
            in_round,
            overall,
            game_id: attempt.and_then(|attempt| attempt.game_id),
        }
    }

    fn screen(&self, lang: Language) -> ScreenView {
        let evening = &self.evening;
        let latest = evening.rounds.len().checked_sub(1);
        let lane = |number, name, attempt: Option<&Attempt>| Lane {
            number,
            name,
            calls: attempt.map_or(0, |attempt| attempt.calls.len()),
            hit: attempt.is_some_and(|attempt| attempt.found_after.is_some()),
        };
        let lanes =
            self.players.values().map(|player| lane(player.number, player.name.clone(), self.latest(player)));
        let mut lanes = Vec::from_iter(lanes);
        lanes.sort_by_key(|lane| lane.number);
        let computer = evening.plan.level.filter(|_| evening.is_race()).map(|level| {
            lane(0, Some(level).explain(lang), latest.map(|at| evening.computers_attempt(at)).as_ref())
        });

        let mut votes = BTreeMap::<_, usize>::new();
        for call in self.players.values().filter_map(|player| evening.proposal_of(player)) {
            *votes.entry(call.clone()).or_default() += 1;
        }
        let (proposals, mut tally) = (votes.values().sum(), Vec::from_iter(votes));
        tally.sort_by_key(|&(_, votes)| Reverse(votes));
        tally.truncate(NAMED);

        let games = Vec::from_iter(latest.into_iter().flat_map(|at| self.attempts(at)));
        let marked = games.iter().filter(|(_, attempt)| attempt.marks.is_some()).count();
        let [in_round, overall] = self.placed_rounds().map(|rounds| {
            let lines = rounds.into_iter().flat_map(|rounds| self.standings(rounds, lang));
            lines.map(|(_, line)| line).filter(|line| line.found > 0).take(NAMED).collect()
        });
        ScreenView {
            code: evening.code.clone(),
            lanes,
            computer,
            tally,
            proposals,
            in_round,
            overall,
            lesson_waits_for: games.len().min(ENOUGH_FOR_A_LESSON).saturating_sub(marked),
            unmarked: games.len() - marked,
        }
    }

    /// Whether a change from `before` shows on other phones than the sender's. That must stay rare, however
    /// many play: a player who joins, calls or proposes is no news to the others.
    pub fn is_news_to_phones(&self, before: &Party) -> bool {
        let scene = |party: &Party| {
            let Evening { stage, rounds, is_open, draws_names, .. } = &party.evening;
            let step = rounds.last().map(|round| round.shared.calls.len());
            (*stage, rounds.len(), step, *is_open, *draws_names, party.unfiled().next().is_some())
        };
        let is_gone_or_renamed =
            |(_, old, new): Change| old.is_some_and(|old| new.is_none_or(|new| new.name != old.name));
        scene(self) != scene(before) || self.changed_players(Some(before)).any(is_gone_or_renamed)
    }

    pub fn summary_for(&self, visitor: &Visitor) -> Option<PartySummary> {
        let (Evening { rules, made, stage, .. }, is_host) = (&self.evening, self.is_host(visitor));
        let is_past =
            *stage == PartyStage::Podium || Timestamp::now().duration_since(*made).unsigned_abs() > EVENING;
        (is_host || !is_past && self.player_of(visitor).is_some()).then(|| PartySummary {
            party: self.id.to_string(),
            rules: *rules,
            made: made.to_string(),
            is_host,
            is_past,
        })
    }
}
