//! The host's report of the revealed rounds.

use itertools::Itertools;
use numeron_app::{Keypad, PartyReport, Placing, PlayerReport};
use numeron_engine::{Explain, Language, Voice, say};

use super::spreadsheet;
use super::state::{Attempt, Party};

impl Party {
    pub fn report(&self, lang: Language) -> PartyReport {
        let (evening, voice) = (&self.evening, Voice { lang, rules: self.evening.rules });
        let rounds = 0..evening.revealed();
        let mut headings = Vec::from_iter(say!(lang, "party-columns").split(',').map(str::to_owned));
        for round in 1..=rounds.end {
            headings.extend(say!(lang, "party-round-columns", round).split(',').map(str::to_owned));
        }
        let (mut players, mut lines) = (Vec::new(), vec![headings]);
        for (key, placing) in
            self.standings(rounds.clone(), lang).into_iter().filter(|(_, line)| !line.is_computer)
        {
            let game_in =
                |at| self.attempts(at).find(|(other, _)| *other == key).map(|(_, game)| game.clone());
            let games = rounds.clone().map(|at| game_in(at).unwrap_or_default()).collect_vec();
            let rows = games
                .iter()
                .zip(&evening.rounds)
                .map(|(game, round)| evening.shown_rows(&game.calls, &round.secret));
            let player = PlayerReport {
                placing,
                skill: skill(&games),
                slips: slips(&games, voice),
                games: rows.collect(),
            };
            lines.push(self.cells(&player, &games));
            players.push(player);
        }
        PartyReport {
            summary: evening.rules.explain(lang),
            keypad: Keypad::of(voice),
            made: evening.made.to_string(),
            deleted: evening.deleted().to_string(),
            unmarked: self.unmarked().filter(|&(_, at, _)| rounds.contains(&at)).count(),
            players,
            csv: spreadsheet::csv(&lines),
        }
    }

    fn cells(&self, player: &PlayerReport, games: &[Attempt]) -> Vec<String> {
        let Placing { place, name, found, calls, seconds, .. } = &player.placing;
        let or_empty = |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
        let mut cells = vec![
            place.to_string(),
            spreadsheet::as_text(name),
            found.to_string(),
            calls.to_string(),
            format!("{seconds:.1}"),
            or_empty(player.skill.map(usize::from)),
            player.slips.clone(),
        ];
        for (game, round) in games.iter().zip(&self.evening.rounds) {
            let rows = self.evening.rows(&game.calls, &round.secret);
            cells.extend([
                or_empty(game.found_after.map(|_| rows.len())),
                or_empty(skill(std::slice::from_ref(game)).map(usize::from)),
                spreadsheet::as_text(&rows.iter().map(|&row| self.evening.rules.spell(row)).join(" ")),
            ]);
        }
        cells
    }
}

fn skill(games: &[Attempt]) -> Option<u8> {
    let skills = games.iter().filter_map(|game| game.marks.as_ref()?.skill).map(f64::from).collect_vec();
    (!skills.is_empty()).then(|| (skills.iter().sum::<f64>() / skills.len() as f64).round() as u8)
}

/// Each kind of slip with its count, the commonest first.
fn slips(games: &[Attempt], voice: Voice) -> String {
    let slips = games.iter().flat_map(|game| &game.marks).flat_map(|marks| &marks.slips);
    let counts = slips.map(|slip| slip.fault.explain(voice.lang)).sorted().dedup_with_count();
    counts
        .sorted_by(|one, other| other.0.cmp(&one.0))
        .map(|(count, name)| format!("{name} ×{count}"))
        .join(" / ")
}
