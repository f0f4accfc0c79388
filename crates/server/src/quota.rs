//! Counts what visitors hold of something scarce, so that no one address can take it all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::address::Address;
use crate::locked;

#[derive(Clone, Copy)]
pub struct Limit {
    pub all: u64,
    pub per_address: u64,
    /// An amount up to this is not counted, so ordinary use goes on when the rest is spent.
    pub free: u64,
}

#[derive(Default)]
struct Held {
    all: u64,
    by_address: HashMap<Address, u64>,
}

#[derive(Clone)]
pub struct Quota {
    limit: Limit,
    held: Arc<Mutex<Held>>,
}

/// An amount that is held until this is dropped.
pub struct Share {
    quota: Quota,
    address: Address,
    counted: u64,
}

impl Quota {
    pub fn new(limit: Limit) -> Quota {
        Quota { limit, held: Arc::default() }
    }

    /// Any amount is given while something is left, so nothing is too large ever to be served.
    pub fn take(&self, address: Address, amount: usize) -> Option<Share> {
        let mut share = Share { quota: self.clone(), address, counted: 0 };
        share.resize(amount).then_some(share)
    }
}

impl Share {
    /// Holds another amount, and says whether it could. Only growth past the free amount is refused.
    #[must_use]
    pub fn resize(&mut self, amount: usize) -> bool {
        let Limit { all, per_address, free } = self.quota.limit;
        let counted = if amount as u64 > free { amount as u64 } else { 0 };
        if counted == self.counted {
            return true;
        }
        let mut held = locked(&self.quota.held);
        let by_address = held.by_address.get(&self.address).copied().unwrap_or(0);
        let is_spent = held.all >= all || by_address >= per_address && self.address != Address::LOCAL;
        if is_spent && counted > self.counted + free {
            return false;
        }
        held.all = held.all - self.counted + counted;
        match by_address - self.counted + counted {
            0 => held.by_address.remove(&self.address),
            now => held.by_address.insert(self.address, now),
        };
        self.counted = counted;
        true
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let _ = self.resize(0);
    }
}

#[cfg(test)]
#[test]
fn an_address_that_has_spent_its_part_leaves_the_rest_to_others() {
    let quota = Quota::new(Limit { all: 100, per_address: 40, free: 5 });
    let [one, other] = [1, 2].map(|last| Address::of([192, 0, 2, last].into()));
    let mut held = quota.take(one, 45).unwrap();
    assert_eq!([5, 6].map(|amount| quota.take(one, amount).is_some()), [true, false]);
    assert_eq!([60, 50, 30, 60].map(|amount| held.resize(amount)), [false, true, true, true]);
    let rest = quota.take(other, 40).unwrap();
    assert!(quota.take(Address::LOCAL, 6).is_none());
    drop((held, rest));
    assert!(locked(&quota.held).by_address.is_empty());
    let local = [(); 3].map(|()| quota.take(Address::LOCAL, 50));
    assert_eq!(local.each_ref().map(Option::is_some), [true, true, false]);
}
