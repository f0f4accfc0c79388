//! How soon a player may be expected to hit some candidates, by a model of how it chooses.

use std::sync::Arc;

use numeron_rules::{Code, Rules};
use numeron_search::{Measure, Partition, canonical};
use rustc_hash::FxHashMap;

/// The calls that a tempo tells apart. Any more count as the last of them.
const HORIZON: usize = 16;
/// The candidates whose results are averaged for a player who calls any.
const CANDIDATES_TRIED: usize = 4;
/// The chance that a forgetful player's call tells it nothing.
const LAPSE: f32 = 0.25;
/// The codes that are remembered, over all sets, which keeps the memory to some 50 MB.
const MOST_REMEMBERED: usize = 2_000_000;

/// The chance that exactly 0, 1, 2 and so on more calls are needed.
#[derive(Clone, Copy, Default)]
pub(super) struct Tempo(pub [f32; HORIZON]);

impl Tempo {
    /// The tempo of a side that has hit.
    pub const HIT: Tempo = {
        let mut chances = [0.0; HORIZON];
        chances[0] = 1.0;
        Tempo(chances)
    };

    pub fn plus(self, weight: f32, other: Tempo) -> Tempo {
        Tempo(std::array::from_fn(|calls| self.0[calls] + weight * other.0[calls]))
    }

    fn one_call_later(mut self) -> Tempo {
        self.0.rotate_right(1);
        self.0[HORIZON - 1] += std::mem::take(&mut self.0[0]);
        self
    }

    /// The same if every call may have to be made again.
    pub fn with_lapses(self) -> Tempo {
        self.0.iter().rev().fold(Tempo::default(), |later, &chance| {
            let mut waiting = 0.0;
            let delayed = later.one_call_later().0.map(|due| {
                waiting = LAPSE * waiting + (1.0 - LAPSE) * due;
                waiting
            });
            Tempo(delayed).plus(chance, Tempo::HIT)
        })
    }
}

/// How a player is taken to choose its calls.
#[derive(Clone, Copy)]
pub(super) enum Manner {
    AnyCandidate,
    MostInformation,
}

/// A canonical set, with those of its tempos that are known.
type Form = (Arc<[Code]>, [Option<Tempo>; 2]);

/// Works out tempos. What it remembers saves time and never changes an answer.
pub(super) struct Tempos {
    rules: Rules,
    /// The largest set that is played out. Larger ones are judged by their size.
    largest: usize,
    /// The share of each part in the split of a first call.
    shares: Vec<f32>,
    by_size: FxHashMap<usize, Tempo>,
    /// The place in `forms` of each set's canonical form.
    places: FxHashMap<Arc<[Code]>, usize>,
    forms: Vec<Form>,
    remembered: usize,
}

impl Tempos {
    pub fn new(rules: Rules) -> Tempos {
        let codes = rules.codes();
        let splits = spread(&codes, 16).map(|call| Partition::new(&codes, call));
        let split = splits.min_by_key(Partition::largest).expect("a game has codes");
        // Small games have few sets up to relabelling, so that each is soon known.
        let largest = match rules.call_count() {
            ..=1000 => 1000,
            1001..=10_000 => 100,
            _ => 2,
        };
        Tempos {
            rules,
            largest,
            shares: split.misses().map(|part| part.len() as f32 / (codes.len() - 1) as f32).collect(),
            by_size: FxHashMap::default(),
            places: FxHashMap::default(),
            forms: Vec::new(),
            remembered: 0,
        }
    }

    /// The tempo of each manner.
    pub fn of(&mut self, set: &[Code]) -> [Tempo; 2] {
        if self.remembered > MOST_REMEMBERED {
            (self.places, self.forms, self.remembered) = Default::default();
        }
        [Manner::AnyCandidate, Manner::MostInformation].map(|manner| self.with_manner(set, manner))
    }

    fn with_manner(&mut self, set: &[Code], manner: Manner) -> Tempo {
        if set.len() <= 2 || set.len() > self.largest {
            return self.of_size(set.len());
        }
        let place = self.place(set);
        let (form, known) = self.forms[place].clone();
        known[manner as usize].unwrap_or_else(|| {
            let tempo = self.played_out(&form, manner);
            *self.forms[place].1[manner as usize].insert(tempo)
        })
    }

    fn place(&mut self, set: &[Code]) -> usize {
        if let Some(&place) = self.places.get(set) {
            return place;
        }
        let form: Arc<[Code]> = canonical(self.rules, set).1.into();
        let place = *self.places.entry(form.clone()).or_insert_with(|| {
            self.forms.push((form, [None; 2]));
            self.forms.len() - 1
        });
        self.places.insert(set.into(), place);
        self.remembered += set.len() + 16;
        place
    }

    fn played_out(&mut self, set: &[Code], manner: Manner) -> Tempo {
        let calls = match manner {
            Manner::AnyCandidate => spread(set, CANDIDATES_TRIED).collect(),
            Manner::MostInformation => Vec::from_iter(Measure::Entropy.lowest_best_call(self.rules, set)),
        };
        let (mut tempo, each) = (Tempo::default(), 1.0 / (calls.len() * set.len()) as f32);
        for call in calls {
            for (_, part) in Partition::new(set, call).parts() {
                let rest = if part == [call] { Tempo::HIT } else { self.with_manner(part, manner) };
                tempo = tempo.plus(each * part.len() as f32, rest);
            }
        }
        tempo.one_call_later()
    }

    /// The tempo if every call is a candidate, and splits the others as a first call does.
    fn of_size(&mut self, size: usize) -> Tempo {
        if let Some(&tempo) = self.by_size.get(&size) {
            return tempo;
        }
        let mut tempo = Tempo::default().plus(1.0 / size as f32, Tempo::HIT);
        for share in self.shares.clone() {
            let mean = share * (size - 1) as f32;
            for (part, chance) in [(mean as usize, 1.0 - mean.fract()), (mean as usize + 1, mean.fract())] {
                if (1..size).contains(&part) {
                    tempo = tempo.plus(chance * part as f32 / size as f32, self.of_size(part));
                }
            }
        }
        *self.by_size.entry(size).or_insert(tempo.one_call_later())
    }
}

/// Up to `count` codes, evenly spaced.
fn spread(set: &[Code], count: usize) -> impl Iterator<Item = Code> {
    set.iter().copied().step_by(set.len().div_ceil(count))
}
