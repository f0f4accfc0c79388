//! The task that owns a party.
//!
//! It hears all the letters that wait on a copy of the party, saves that in one transaction, and only then shows
//! it and answers. So a crowd shares its commits, and whatever anybody has seen survives a kill.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use numeron_app::{Error, PartyMessage, PartyStage};
use numeron_store::{Store, StoreError};
use tokio::sync::{Semaphore, mpsc, oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::chores::Done;
use super::state::Party;
use crate::failure::{on_store, unsaved};
use crate::visitor::Visitor;

/// How often a running clock is saved. A longer gap than two of these means that the server slept, and does not count.
const TICK: Duration = Duration::from_secs(1);
/// How often a party at rest looks whether its time is up.
const LOOK: Duration = Duration::from_mins(1);

pub struct Letter {
    pub from: Arc<Visitor>,
    pub message: PartyMessage,
    pub reply: oneshot::Sender<Result<(), Error>>,
}

/// A party as it was last saved.
#[derive(Clone)]
pub struct Snapshot {
    pub party: Arc<Party>,
    /// When its clock was read.
    pub taken: Instant,
}

pub struct Task {
    pub store: Arc<Store>,
    /// All parties take turns at one thread for their chores.
    pub chore_thread: Arc<Semaphore>,
    /// Wakes its receivers at every change.
    pub screen: watch::Sender<Snapshot>,
    /// Holds the same, and wakes them only for what concerns every player.
    pub phones: watch::Sender<Snapshot>,
}

impl Task {
    /// Runs until the party is deleted.
    pub async fn run(self, mut inbox: mpsc::UnboundedReceiver<Letter>) {
        let (mut chore, mut letters) = (JoinSet::new(), Vec::new());
        let (mut looked, mut is_sound) = (Instant::now(), true);
        loop {
            let before = self.screen.borrow().party.clone();
            let is_expired = before.evening.deleted() <= Timestamp::now();
            // After a failure the next try waits, so that a full disk keeps no core busy.
            if is_sound && chore.is_empty() && before.has_chore() {
                chore.spawn(do_chore(before.clone(), self.chore_thread.clone()));
            }
            let pause = match before.evening.time_left() {
                _ if !is_sound => TICK,
                _ if is_expired => Duration::ZERO,
                Some(left) => TICK.min(Duration::from_millis(left.into())),
                None => LOOK,
            };
            let done = tokio::select! {
                count = inbox.recv_many(&mut letters, usize::MAX) => if count == 0 { return } else { None },
                Some(done) = chore.join_next() => Some(done.ok().flatten()),
                () = sleep_until(looked + pause) => None,
            };
            let passed = std::mem::replace(&mut looked, Instant::now()).elapsed().min(2 * TICK);
            let (said, replies): (Vec<_>, Vec<_>) =
                letters.drain(..).map(|letter| ((letter.from, letter.message), letter.reply)).unzip();
            let has_failed = matches!(done, Some(None));
            let turn = Turn { before: before.clone(), passed, said, done: done.flatten(), is_expired };
            let Ok((after, answers)) = on_store(&self.store, |store| turn.take(store)).await else {
                replies.into_iter().for_each(|reply| drop(reply.send(Err(unsaved()))));
                is_sound = false;
                continue;
            };
            is_sound = !has_failed;
            let is_deleted = after.is_none();
            if let Some(after) = after {
                // The computer may have taken a while over its calls, and the race begins only now.
                if after.evening.rounds.len() > before.evening.rounds.len() {
                    looked = Instant::now();
                }
                self.show(Snapshot { party: Arc::new(after), taken: looked }, &before);
            }
            replies.into_iter().zip(answers).for_each(|(reply, answer)| drop(reply.send(answer)));
            if is_deleted {
                return;
            }
        }
    }

    fn show(&self, snapshot: Snapshot, before: &Party) {
        let is_news = snapshot.party.is_news_to_phones(before);
        self.screen.send_replace(snapshot.clone());
        self.phones.send_if_modified(|shown| {
            *shown = snapshot;
            is_news
        });
    }
}

async fn do_chore(party: Arc<Party>, thread: Arc<Semaphore>) -> Option<Done> {
    let turn = thread.acquire_owned().await.ok()?;
    tokio::task::spawn_blocking(move || (party.do_chore(), drop(turn)).0).await.ok()
}

/// All that has happened since a party was last saved.
struct Turn {
    before: Arc<Party>,
    passed: Duration,
    said: Vec<(Arc<Visitor>, PartyMessage)>,
    done: Option<Done>,
    is_expired: bool,
}

type Answers = Vec<Result<(), Error>>;

impl Turn {
    /// The party as it is now saved, unless it is deleted, and the answer to each message.
    fn take(self, store: &Store) -> Result<(Option<Party>, Answers), StoreError> {
        let mut party = Party::clone(&self.before);
        party.pass(self.passed.as_millis() as u32);
        let answers = Answers::from_iter(self.said.iter().map(|(from, message)| party.hear(from, message)));
        let is_deletion = |(from, message): &(Arc<Visitor>, _)| {
            matches!(message, PartyMessage::Delete) && party.is_host(from)
        };
        if self.is_expired || self.said.iter().any(is_deletion) {
            party.evening.stage = PartyStage::Podium;
            let games = party.prepare_for_histories(usize::MAX);
            store.transaction(|| party.accept(games, store).and_then(|()| store.delete_party(party.id)))?;
            return Ok((None, answers));
        }
        if !self.said.is_empty() || self.done.is_some() || party.evening != self.before.evening {
            store.transaction(|| {
                self.done.map_or(Ok(()), |done| party.accept(done, store))?;
                party.save(Some(&self.before), store)
            })?;
        }
        Ok((Some(party), answers))
    }
}
