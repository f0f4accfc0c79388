//! `numeron arena best-reply PLAYER --exhaustive`.

use numeron_app::local::{Contender, rules_for_players};
use numeron_app::text::table;
use numeron_engine::{Arena, BestReplyError, headings, printable, say};
use serde_json::json;

use crate::context::Context;
use crate::failure::{Failure, Result};

/// What stands in the place of the first player.
pub const NAME: &str = "best-reply";

pub fn run(context: &Context, players: &[String], is_only_exhaustive: bool) -> Result {
    let lang = context.lang;
    let name = match players {
        [first, name] if first == NAME && name != NAME && is_only_exhaustive => name,
        _ => return Err(Failure::Refused(say!(lang, "best-reply-usage"))),
    };
    let player = Contender::named(&name.clone().into(), &context.local())?;
    let rules = rules_for_players(&context.options, std::slice::from_ref(&player), &context.local())?;
    let scores = match player.style() {
        Some(style) => Arena::best_reply(rules, style),
        None => player.plan(rules, context.seed).map_or(Err(BestReplyError::NoProbabilities), |plan| {
            Arena::best_reply_to_tree(rules, &plan.tree)
        }),
    };
    let scores = scores.map_err(|error| {
        Failure::Refused(match error {
            BestReplyError::TooLarge => say!(lang, "best-reply-too-large", codes = rules.code_count()),
            _ => say!(lang, "best-reply-no-probabilities", name = printable(name)),
        })
    })?;

    let (pairs, both) = (rules.code_count().pow(2), (scores.first + scores.second) / 2.0);
    let figures =
        |games: usize, score: f64| json!({"games": games, "score": score, "interval": [score, score]});
    let mut fields = figures(2 * pairs, both);
    fields["player"] = json!(NAME);
    fields["opponent"] = json!(name);
    fields["exact"] = json!(true);
    fields["adjusted"] = json!({"score": both, "interval": [both, both]});
    fields["by_seat"] = json!(scores.map(|score| figures(pairs, score)));
    context.print(&fields, || {
        let row = |label: String, score: f64| vec![label, format!("{:.3}%", 100.0 * score)];
        let rows = [
            headings(&say!(lang, "best-reply-headings")),
            row(say!(lang, "arena-first"), scores.first),
            row(say!(lang, "arena-second"), scores.second),
            row(say!(lang, "all"), both),
        ];
        [vec![say!(lang, "best-reply-heading", name = printable(name))], table("<>", rows)].concat()
    })
}
