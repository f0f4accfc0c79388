//! Finds a party by its name or its short code, and holds the number of parties to its limits.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use numeron_app::{Error, NewParty, PartyReport, PartyStage, PartySummary};
use numeron_engine::{Language, say};
use numeron_rules::nfkc;
use numeron_store::{Store, StoreError, Token};
use parking_lot::Mutex;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::{Instant, sleep};

use super::state::Party;
use super::stay::Stay;
use super::task::{Letter, Snapshot, Task};
use crate::address::Address;
use crate::failure::on_store;
use crate::limits;
use crate::quota::Quota;
use crate::random::fresh_seed;
use crate::visitor::Visitor;

pub struct Directory {
    store: Arc<Store>,
    chore_thread: Arc<Semaphore>,
    wrong_codes: Quota,
    /// Held while a party is made, so that no two get one code or one last place.
    making: tokio::sync::Mutex<()>,
    parties: Mutex<HashMap<Token, Entry>>,
}

struct Entry {
    /// The host's. It is never stored, so a restart forgets it.
    address: Address,
    mailbox: mpsc::UnboundedSender<Letter>,
    screen: watch::Receiver<Snapshot>,
    phones: watch::Receiver<Snapshot>,
}

impl Directory {
    /// Starts every stored party. What is left of one that cannot be read is deleted, since it holds names.
    pub fn start(store: Arc<Store>) -> Result<Directory, StoreError> {
        let directory = Directory {
            store,
            chore_thread: Arc::new(Semaphore::new(1)),
            wrong_codes: Quota::new(limits::WRONG_CODES),
            making: tokio::sync::Mutex::default(),
            parties: Mutex::default(),
        };
        for (id, parts) in directory.store.parties()? {
            match Party::from_parts(id, parts) {
                Some(party) => directory.open(party, Address::LOCAL),
                None => directory.store.delete_party(id)?,
            }
        }
        Ok(directory)
    }

    fn open(&self, party: Party, address: Address) {
        let (id, snapshot) = (party.id, Snapshot { party: Arc::new(party), taken: Instant::now() });
        let task = Task {
            store: self.store.clone(),
            chore_thread: self.chore_thread.clone(),
            screen: watch::Sender::new(snapshot.clone()),
            phones: watch::Sender::new(snapshot),
        };
        let (mailbox, inbox) = mpsc::unbounded_channel();
        let entry =
            Entry { address, mailbox, screen: task.screen.subscribe(), phones: task.phones.subscribe() };
        self.parties.lock().insert(id, entry);
        tokio::spawn(task.run(inbox));
    }

    /// Every party as it stands, with its host's address.
    fn all(&self) -> Vec<(Arc<Party>, Address)> {
        let mut parties = self.parties.lock();
        parties.retain(|_, entry| !entry.mailbox.is_closed());
        parties.values().map(|entry| (entry.screen.borrow().party.clone(), entry.address)).collect()
    }

    /// Makes a party, unless this request has made it already.
    pub async fn create(&self, host: &Visitor, wanted: &NewParty, lang: Language) -> Result<Token, Error> {
        let _making = self.making.lock().await;
        let (all, terms) = (self.all(), (&wanted.ticket, wanted.rules.read()?, wanted.plan));
        let id = host.token().derive(&format!("party {terms:?}"));
        let near = all.iter().filter(|&&(_, address)| address == host.address && address != Address::LOCAL);
        if all.iter().any(|(party, _)| party.id == id) {
            return Ok(id);
        } else if all.iter().filter(|(party, _)| party.is_host(host)).count() >= limits::PARTIES_PER_VISITOR {
            return Err(Error::Unmet(|lang| {
                say!(lang, "party-too-many", limit = limits::PARTIES_PER_VISITOR)
            }));
        } else if near.count() >= limits::PARTIES_PER_ADDRESS || all.len() >= limits::PARTIES {
            return Err(Error::Unmet(|lang| say!(lang, "party-no-space")));
        }
        let mut codes = std::iter::repeat_with(|| (100_000 + fresh_seed() % 900_000).to_string());
        let code =
            codes.find(|code| all.iter().all(|(party, _)| party.evening.code != *code)).unwrap_or_default();
        let party = Party::new(id, code, host, wanted, lang)?;
        let save = |store: &Store| {
            store.transaction(|| {
                store.check_space(&party.evening.host).and_then(|()| party.save(None, store))
            })?;
            Ok(party)
        };
        self.open(on_store(&self.store, save).await?, host.address);
        Ok(id)
    }

    /// The party that has a short code. Once an address has used up its wrong tries, a right one is refused too.
    pub fn find(&self, typed: &str, address: Address) -> Result<Token, Error> {
        let code = String::from_iter(nfkc(typed).chars().filter(char::is_ascii_digit));
        let one_try =
            self.wrong_codes.take(address, 1).ok_or(Error::Unmet(|lang| say!(lang, "party-code-rate")))?;
        let is_meant =
            |party: &Party| party.evening.code == code && party.evening.stage != PartyStage::Podium;
        self.all().iter().find(|(party, _)| is_meant(party)).map(|(party, _)| party.id).ok_or_else(|| {
            tokio::spawn(async move { (sleep(limits::WRONG_CODE_COUNTS).await, drop(one_try)) });
            Error::Unmet(|lang| say!(lang, "party-wrong-code"))
        })
    }

    pub fn enter(&self, id: &str, visitor: Arc<Visitor>) -> Result<Stay, Error> {
        let parties = self.parties.lock();
        let entry = id.parse().ok().and_then(|id: Token| parties.get(&id));
        let entry = entry.filter(|entry| !entry.mailbox.is_closed()).ok_or(Error::NoRoom)?;
        let is_host = entry.screen.borrow().party.is_host(&visitor);
        let shown = if is_host { &entry.screen } else { &entry.phones }.clone();
        Ok(Stay { mailbox: entry.mailbox.clone(), shown, visitor, next_frame: Instant::now() })
    }

    pub fn report(&self, id: &str, visitor: Arc<Visitor>, lang: Language) -> Result<PartyReport, Error> {
        let stay = self.enter(id, visitor).map_err(|_| Error::Unmet(|lang| say!(lang, "party-gone")))?;
        let party = stay.shown.borrow().party.clone();
        party
            .is_host(&stay.visitor)
            .then(|| party.report(lang))
            .ok_or(Error::Unmet(|lang| say!(lang, "party-not-host")))
    }

    /// The parties that a visitor has made or plays in, the latest first.
    pub fn list(&self, visitor: &Visitor) -> Vec<PartySummary> {
        let mut all = self.all();
        all.sort_by_key(|(party, _)| Reverse(party.evening.made));
        all.iter().filter_map(|(party, _)| party.summary_for(visitor)).collect()
    }
}
