//! The exercise that a step sets.

use numeron_rules::{NamedGame, Rules};

use super::exercise::Exercise;
use super::topic::{Subject, Topic};
use super::{calling, deducing, items};
use crate::coach::deduction::technique::Technique;
use crate::coach::puzzle::{Difficulty, Puzzle, PuzzleKind};
use crate::coach::slip::Slip;
use crate::play::random::stream;
use crate::text::Voice;

/// A step is passed with one position of each, in a row.
pub(super) const ROUNDS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
/// The streams of chance that are tried in the standard game, where nearly every one gives a position.
const MOST_STREAMS: u64 = 20;

impl Topic {
    /// The exercise with this number, whose remainder by 3 is its difficulty. It is set in the named game of
    /// `voice`, or in the standard game if it needs items or none turns up in that.
    pub fn exercise(self, position: u32, voice: Voice) -> Option<Exercise> {
        let named = voice.rules.game().rules();
        let (own, otherwise) = match (self.0, named.game()) {
            // It hardly ever decides anything unless most symbols are in the code.
            (Subject::Uses(Technique::Reserved), _) => (None, Rules::new(4, 6, false).ok()?),
            // These games all but never call for it, and to find that out takes long.
            (Subject::Uses(Technique::Clash | Technique::Leftover), NamedGame::Mastermind)
            | (Subject::Uses(Technique::Blank | Technique::Comparison), NamedGame::HitAndBlow) => {
                (None, Rules::default())
            }
            _ => ((!self.needs_items()).then_some(named), Rules::default()),
        };
        let games = own.into_iter().chain(std::iter::repeat(otherwise));
        games
            .zip(0..MOST_STREAMS)
            .find_map(|(rules, number)| self.make(position, number, Voice { rules, ..voice }))
    }

    fn make(self, position: u32, number: u64, voice: Voice) -> Option<Exercise> {
        let (difficulty, rng) =
            (ROUNDS[position as usize % ROUNDS.len()], &mut stream(position.into(), number));
        match self.0 {
            Subject::Uses(Technique::Cases) => {
                let seed = u64::from(position) * MOST_STREAMS + number;
                Some(Exercise::of(Puzzle::new(voice.rules, PuzzleKind::Force, difficulty, seed)?, voice.lang))
            }
            Subject::Uses(technique) => deducing::secret(technique, difficulty, voice, rng),
            Subject::Avoids(Slip::Overlooked) => deducing::any_fit(difficulty, voice, rng),
            Subject::Avoids(Slip::SecondCall) => calling::second_call(difficulty, voice, rng),
            Subject::Avoids(slip @ (Slip::LateGamble | Slip::UnevenSplit | Slip::EarlyGamble)) => {
                calling::endgame(slip, difficulty, voice, rng)
            }
            Subject::Avoids(Slip::ItemAim) => items::aim(difficulty, voice, rng),
            Subject::Avoids(Slip::ItemMissed) => items::timing(true, difficulty, voice, rng),
            Subject::Avoids(Slip::ItemEarly) => items::timing(false, difficulty, voice, rng),
            Subject::Avoids(Slip::LongShot) => items::likeliest(difficulty, voice, rng),
        }
    }
}
