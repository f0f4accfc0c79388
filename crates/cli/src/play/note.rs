//! What a game tells its player, as lines of text and as JSON events.

use numeron_engine::{Advice, Conflict, Explain, Language, Log, Setup, say};
use numeron_rules::{Board, Clue, Code, Event, Kit, Outcome, Seat};
use serde_json::{Value, json};

use crate::show;

pub enum Note {
    Start(Setup),
    /// The person's secret, as it now stands.
    Secret(Code),
    /// The digest of the computer's secret, as it now stands.
    Commitment(String),
    /// An event, and the person's seat.
    Event(Event, Seat),
    /// The computer's last secret, and the text behind each digest.
    Opened(Code, Vec<String>),
    Conflict(Conflict, Board),
    Hint(Box<Advice>),
    /// Help, the memo or a review.
    Page(Vec<String>),
    Remark(String),
    /// Input that was refused.
    Complaint(String),
    Warning(String),
}

fn name(seat: Seat, you: Seat) -> &'static str {
    if seat == you { "you" } else { "computer" }
}

impl Note {
    /// Whether it belongs on standard error.
    pub fn is_complaint(&self) -> bool {
        matches!(self, Note::Complaint(_) | Note::Warning(_))
    }

    /// Lines that start with a player's name and a colon are rows, which a log reads back.
    pub fn lines(&self, lang: Language) -> Vec<String> {
        let kit = |kit: Kit| {
            if kit.is_empty() {
                "-".to_owned()
            } else {
                kit.items().map(|item| item.title()).collect::<Vec<_>>().join(", ")
            }
        };
        let text = match self {
            Note::Start(setup) => {
                let title = say!(
                    lang,
                    "game-title",
                    rules = setup.rules.explain(lang),
                    level = Some(setup.level).explain(lang)
                );
                let starter = if setup.you == Seat::First {
                    say!(lang, "you-start")
                } else {
                    say!(lang, "computer-starts")
                };
                let has_items = !setup.kit.is_empty() || !setup.computer_kit.is_empty();
                return [title]
                    .into_iter()
                    .chain(Log::heading(setup.rules))
                    .chain([starter])
                    .chain(has_items.then(|| {
                        say!(lang, "kits", yours = kit(setup.kit), theirs = kit(setup.computer_kit))
                    }))
                    .collect();
            }
            Note::Secret(secret) => say!(lang, "your-secret", secret),
            Note::Commitment(digest) => return vec![say!(lang, "commitment"), format!("  sha256 {digest}")],
            Note::Event(event, you) => event_text(*event, *you, lang),
            Note::Opened(secret, openings) => {
                return [say!(lang, "opening", secret)]
                    .into_iter()
                    .chain(openings.iter().map(|opening| format!("  printf %s {opening} | sha256sum")))
                    .collect();
            }
            Note::Conflict(conflict, board) => return show::advice::conflict(conflict, board, lang),
            Note::Hint(advice) => {
                return show::advice::lines(advice, lang)
                    .into_iter()
                    .map(|line| format!("| {line}").trim_end().to_owned())
                    .collect();
            }
            Note::Page(lines) => {
                return lines
                    .iter()
                    .flat_map(|line| line.split('\n'))
                    .map(|line| format!("| {line}").trim_end().to_owned())
                    .collect();
            }
            Note::Remark(text) | Note::Complaint(text) | Note::Warning(text) => text.clone(),
        };
        text.lines().map(str::to_owned).collect()
    }

    pub fn json(&self) -> Option<Value> {
        Some(match self {
            Note::Start(setup) => {
                json!({
                    "event": "start",
                    "rules": setup.rules,
                    "level": setup.level,
                    "first": name(Seat::First, setup.you),
                    "kits": {"you": setup.kit, "computer": setup.computer_kit},
                })
            }
            Note::Secret(secret) => json!({"event": "secret", "secret": secret}),
            Note::Commitment(digest) => json!({"event": "commitment", "sha256": digest}),
            Note::Event(event, you) => event_json(*event, *you)?,
            Note::Opened(secret, openings) => {
                json!({"event": "opening", "secret": secret, "openings": openings})
            }
            Note::Conflict(conflict, _) => {
                json!({"event": "conflict", "conflict": conflict.rows, "repairs": conflict.repairs})
            }
            Note::Hint(advice) => json!({"event": "hint", "advice": advice}),
            Note::Complaint(_) => json!({"event": "refused"}),
            Note::Page(_) | Note::Remark(_) | Note::Warning(_) => return None,
        })
    }
}

fn event_text(event: Event, you: Seat, lang: Language) -> String {
    let player = |seat| lang.message(&format!("player-{}", name(seat, you)), &[]);
    match event {
        Event::Learnt { by, clue, remaining } => {
            format!("{}: {}  ({})", player(by), clue.explain(lang), say!(lang, "left", count = remaining))
        }
        Event::Used(by, item) if by == you => say!(lang, "you-use", item = item.title()),
        Event::Used(_, item) => say!(lang, "computer-uses", item = item.title()),
        Event::Corrected { clue, remaining, .. } => format!(
            "{}: {}  ({})",
            say!(lang, "correction"),
            clue.explain(lang),
            say!(lang, "left", count = remaining)
        ),
        Event::Over(Outcome::Resigned(by)) if by == you => say!(lang, "you-resign"),
        Event::Over(outcome) => match outcome.winner() {
            Some(winner) if winner == you => say!(lang, "you-win"),
            Some(_) => say!(lang, "computer-wins"),
            None => say!(lang, "draw"),
        },
        _ => String::new(),
    }
}

fn event_json(event: Event, you: Seat) -> Option<Value> {
    Some(match event {
        Event::Learnt { by, clue: Clue::Row(row), remaining } => {
            json!({
                "event": "call",
                "by": name(by, you),
                "call": row.call,
                "eat": row.reply.eat(),
                "bite": row.reply.bite(),
                "remaining": remaining,
            })
        }
        Event::Learnt { by, clue, remaining } => {
            json!({"event": "clue", "by": name(by, you), "row": clue, "remaining": remaining})
        }
        Event::Used(by, item) => json!({"event": "item", "by": name(by, you), "item": item}),
        Event::Corrected { index, clue, remaining, .. } => {
            json!({"event": "correction", "number": index + 1, "row": clue, "remaining": remaining})
        }
        Event::Over(outcome) => {
            json!({"event": "over", "winner": outcome.winner().map(|winner| name(winner, you))})
        }
        _ => return None,
    })
}
