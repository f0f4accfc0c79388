//! What a visitor's message does to a party. It knows nothing of sockets or timers.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use numeron_app::{Error, InGame, NewParty, PartyMessage, PartyStage, read_secret};
use numeron_engine::{Computer, Game, Language, Level, Marks, Secret, Style, any_code, say, stream};
use numeron_reader::read_code;
use numeron_rules::{Code, Rules};
use numeron_store::Token;

use super::state::{Attempt, COUNT_IN, Evening, Lesson, Party, Player, Round};
use crate::limits::{PARTY_CALLS, PARTY_PLAYERS, PARTY_ROUNDS, PARTY_SECONDS};
use crate::nickname;
use crate::random::fresh_seed;
use crate::visitor::Visitor;

impl Party {
    pub fn new(
        id: Token,
        code: String,
        host: &Visitor,
        wanted: &NewParty,
        lang: Language,
    ) -> Result<Party, Error> {
        let (rules, plan) = (wanted.rules.read()?.for_one_player(), wanted.plan);
        if !PARTY_ROUNDS.contains(&plan.rounds)
            || plan.seconds.is_some_and(|time| !PARTY_SECONDS.contains(&time))
        {
            return Err(Error::Unmet(|lang| {
                let (least, most) = PARTY_SECONDS.into_inner();
                say!(lang, "party-plan", rounds = PARTY_ROUNDS.end(), least, most)
            }));
        }
        let evening = Evening {
            host: host.digest().to_owned(),
            code,
            made: Timestamp::now(),
            lang,
            rules,
            plan,
            is_open: true,
            draws_names: false,
            joined: 0,
            stage: PartyStage::Lobby,
            rounds: Vec::new(),
        };
        Ok(Party { id, evening, players: BTreeMap::new() })
    }

    /// Does what a visitor asks. A message that has had its effect does nothing, and neither does one that is refused.
    pub fn hear(&mut self, visitor: &Visitor, message: &PartyMessage) -> Result<(), Error> {
        let (begun, stage) = (self.evening.rounds.len(), self.evening.stage);
        match message {
            PartyMessage::Join { name } => self.join(visitor, name.as_deref())?,
            PartyMessage::Call { round, step, call } => self.call(visitor, *round, *step, call)?,
            _ if !self.is_host(visitor) => return Err(Error::Unmet(|lang| say!(lang, "party-not-host"))),
            PartyMessage::Start { round, secret } if *round == begun && self.may_start() => {
                self.start(secret.as_deref())?
            }
            PartyMessage::Advance { round, from } if (*round, *from) == (begun, stage) => self.advance(),
            PartyMessage::Finish | PartyMessage::Delete => self.evening.stage = PartyStage::Podium,
            PartyMessage::Remove { player } => self.players.retain(|_, other| other.number != *player),
            PartyMessage::Rename { player } => {
                let name = nickname::draw(self.evening.lang, self.names());
                if let Some(player) = self.players.values_mut().find(|other| other.number == *player) {
                    Arc::make_mut(player).name = name;
                }
            }
            &PartyMessage::Door { is_open, draws_names } => {
                (self.evening.is_open, self.evening.draws_names) = (is_open, draws_names);
            }
            PartyMessage::Ping | PartyMessage::Start { .. } | PartyMessage::Advance { .. } => {}
        }
        self.reveal_if_ended();
        Ok(())
    }

    /// Lets a race run on.
    pub fn pass(&mut self, milliseconds: u32) {
        if let Some((left, round)) = self.evening.time_left().zip(self.evening.rounds.last_mut()) {
            round.elapsed += milliseconds.min(left);
            self.reveal_if_ended();
        }
    }

    /// A race waits for a phone that sleeps, until the time is up.
    fn reveal_if_ended(&mut self) {
        let evening = &self.evening;
        if evening.stage != PartyStage::Playing {
            return;
        }
        let at = evening.rounds.len() - 1;
        let is_done = |player: &Arc<Player>| player.attempts.get(&at).is_some_and(Attempt::is_ended);
        let is_ended = match evening.time_left() {
            Some(left) => left == 0 || !self.players.is_empty() && self.players.values().all(is_done),
            None => evening.rounds[at].shared.is_ended() || evening.computers_attempt(at).is_ended(),
        };
        if is_ended {
            self.evening.stage = PartyStage::Reveal;
        }
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.players.values().map(|player| player.name.as_str())
    }

    fn join(&mut self, visitor: &Visitor, typed: Option<&str>) -> Result<(), Error> {
        let evening = &self.evening;
        let name = match typed.filter(|_| !evening.draws_names) {
            _ if self.is_host(visitor) || self.player_of(visitor).is_some() => return Ok(()),
            _ if evening.stage == PartyStage::Podium => Err(Error::Unmet(|lang| say!(lang, "party-over"))),
            _ if !evening.is_open => Err(Error::Unmet(|lang| say!(lang, "party-closed"))),
            _ if self.players.len() >= PARTY_PLAYERS => {
                Err(Error::Unmet(|lang| say!(lang, "party-full", limit = PARTY_PLAYERS)))
            }
            Some(typed) => nickname::read(typed, self.names()),
            None => Ok(nickname::draw(evening.lang, self.names())),
        }?;
        self.evening.joined += 1;
        let player = Player { number: self.evening.joined, name, attempts: BTreeMap::new() };
        self.players.insert(visitor.digest().to_owned(), Arc::new(player));
        Ok(())
    }

    fn call(&mut self, visitor: &Visitor, round: usize, step: usize, typed: &str) -> Result<(), Error> {
        let (rules, is_race) = (self.evening.rules, self.evening.is_race());
        let call = rules.spell(read_code(rules, typed).in_game(rules)?).to_string();
        let key = match self.player_of(visitor) {
            Some((key, _)) => key.clone(),
            None if self.is_host(visitor) && !is_race => String::new(),
            None => return Err(Error::Unmet(|lang| say!(lang, "party-not-joined"))),
        };
        let at = round.checked_sub(1).filter(|&at| at < self.evening.rounds.len()).ok_or(Error::Stale)?;
        let is_proposal = !is_race && !key.is_empty();
        let board = self.attempts(at).find(|(other, _)| !is_race || *other == key).map(|(_, board)| board);
        let calls = board.map_or(&[][..], |board| &board.calls);
        if calls.get(step) == Some(&call) {
            return Ok(());
        } else if at < self.evening.revealed() {
            return Err(Error::Unmet(|lang| say!(lang, "party-round-over")));
        } else if step != calls.len() || board.is_some_and(Attempt::is_ended) {
            return Err(Error::Stale);
        }
        let Round { secret, elapsed, .. } = &self.evening.rounds[at];
        let found_after = (call == *secret).then(|| elapsed.saturating_sub(COUNT_IN));
        let attempt = self.attempt_mut(&key, at).ok_or(Error::Stale)?;
        if is_proposal {
            attempt.proposal = Some((step, call));
        } else {
            attempt.calls.push(call);
            attempt.found_after = found_after;
        }
        Ok(())
    }

    fn may_start(&self) -> bool {
        let Evening { stage, rounds, plan, .. } = &self.evening;
        !matches!(stage, PartyStage::Playing | PartyStage::Podium) && rounds.len() < plan.rounds
    }

    fn start(&mut self, typed: Option<&str>) -> Result<(), Error> {
        let (rules, drawn) = (self.evening.rules, |rules| any_code(rules, &mut stream(fresh_seed(), 0)));
        let secret =
            typed.map_or_else(|| Ok(drawn(rules)), |typed| read_secret(rules, typed)).in_game(rules)?;
        let computers_aim = if self.evening.is_race() { secret } else { drawn(rules) };
        let computer = self.evening.plan.level.map(|level| calls_of(level, rules, computers_aim));
        self.evening.rounds.push(Round {
            secret: rules.spell(secret).to_string(),
            elapsed: 0,
            computer: computer.unwrap_or_default(),
            shared: Attempt::default(),
            lesson: None,
        });
        self.evening.stage = PartyStage::Playing;
        Ok(())
    }

    fn advance(&mut self) {
        self.evening.stage = match self.evening.stage {
            PartyStage::Lobby => PartyStage::Lobby,
            PartyStage::Playing => PartyStage::Reveal,
            PartyStage::Reveal => {
                let at = self.evening.rounds.len() - 1;
                self.evening.rounds[at].lesson = Some(self.lesson(at));
                PartyStage::Lesson
            }
            PartyStage::Lesson | PartyStage::Podium => PartyStage::Podium,
        };
    }

    fn lesson(&self, at: usize) -> Lesson {
        let (calls, marks): (Vec<_>, Vec<_>) = self
            .attempts(at)
            .filter_map(|(_, attempt)| Some((&attempt.calls, attempt.marks.as_ref()?)))
            .unzip();
        let secret = &self.evening.rounds[at].secret;
        let commonest = Marks::commonest_slip(&marks, |game, slip| calls[game][slip.step] == *secret)
            .map(|(made_by, game, slip)| (made_by, calls[game][..=slip.step].to_vec(), slip.clone()));
        Lesson { among: marks.len(), commonest }
    }
}

/// The calls with which the computer finds a secret. It is given the last if it has not found it by then.
fn calls_of(level: Level, rules: Rules, secret: Code) -> Vec<String> {
    let (mut computer, mut rng) = (Computer::new(Style::Level(level)), stream(fresh_seed(), 0));
    let mut game = Game::solo(rules, Secret::Chosen(secret), 0).expect("the secret was checked");
    while !game.is_over()
        && game.actions().len() + 1 < PARTY_CALLS
        && game.ask(&mut computer, &mut rng).is_ok()
    {}
    let misses = game.view().into_iter().flat_map(|view| view.mine().rows()).filter(|row| !row.is_hit());
    misses.map(|row| row.call).chain([secret]).map(|call| rules.spell(call).to_string()).collect()
}
