//! The race against the recursion that defines it, which prunes nothing.

use std::collections::HashMap;

use itertools::Itertools;
use numeron_rules::{Code, Rules, Seat};
use proptest::prelude::*;

use super::{Race, Standing};
use crate::testing::{candidates, config, rules};

struct Definition {
    rules: Rules,
    memo: HashMap<(Vec<Code>, Vec<Code>, Seat), u64>,
}

impl Definition {
    fn half_wins(&mut self, mine: &[Code], theirs: &[Code], seat: Seat) -> u64 {
        let key = (mine.to_vec(), theirs.to_vec(), seat);
        if !self.memo.contains_key(&key) {
            let best =
                self.rules.codes().into_iter().filter_map(|call| self.after(mine, theirs, seat, call)).max();
            self.memo.insert(key.clone(), best.unwrap());
        }
        self.memo[&key]
    }

    fn after(&mut self, mine: &[Code], theirs: &[Code], seat: Seat, call: Code) -> Option<u64> {
        let parts = mine
            .iter()
            .copied()
            .filter(|&secret| secret != call)
            .into_group_map_by(|&secret| call.score(secret));
        let draws = u64::from(self.rules.equalise() && seat == Seat::First && mine.contains(&call));
        let conceded = parts
            .values()
            .map(|part| (part.len() < mine.len()).then(|| self.half_wins(theirs, part, seat.other())));
        Some((2 * mine.len() * theirs.len()) as u64 - draws - conceded.sum::<Option<u64>>()?)
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn pruning_changes_no_value_and_no_best_call(
        (rules, mine, theirs) in rules(36).prop_flat_map(|rules| (Just(rules), candidates(rules, 12), candidates(rules, 9))),
        equalise: bool,
        seat in proptest::sample::select(&Seat::BOTH[..]),
    ) {
        let rules = rules.with_equalise(equalise);
        let mut definition = Definition { rules, memo: HashMap::new() };
        let valued = rules.codes().into_iter().filter_map(|call| Some((call, definition.after(&mine, &theirs, seat, call)?)));
        let ranked = valued.sorted_by_key(|&(call, value)| (std::cmp::Reverse(value), !mine.contains(&call), call)).collect_vec();
        let best = ranked.iter().filter(|(_, value)| *value == ranked[0].1).map(|&(call, _)| call).sorted().collect_vec();

        let mut race = Race::new(rules);
        let standing = Standing { mine: &mine, theirs: &theirs, seat };
        prop_assert_eq!(race.value(standing).unwrap().half_wins, ranked[0].1);
        prop_assert_eq!(race.best_among(standing, &rules.codes(), usize::MAX), Some(best));
        let top = race.top_calls(standing, 7).unwrap().into_iter().map(|(call, share)| (call, share.half_wins));
        prop_assert_eq!(top.collect_vec(), &ranked[..ranked.len().min(7)]);
    }
}
