//! Generates the pages' types. Only tests compile this, so the product does not depend on ts-rs.

pub(crate) mod engine;

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::pages::party::{NewParty, PartyMessage, PartyReport, PartySummary};
use crate::pages::request::Request;
use crate::pages::response::*;
use crate::pages::room::{NewRoom, RoomMessage, RoomUpdate};
use crate::pages::view::board::BoardView;
use crate::pages::view::coaching::{ReviewResponse, TipResponse};
use crate::pages::view::deduction::{ExplainResponse, LocksResponse};
use crate::pages::view::question::QuestionResponse;
use crate::pages::view::training::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/pages/js/protocol.d.ts");
const UPDATE: &str = "UPDATE_TYPES=1 cargo test -p numeron-app typescript";

/// The declaration of each type that it visits and of all that those use, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        // Primitives and containers have no declaration of their own.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
        if self.0.insert(T::ident(&config), declaration).is_none() {
            T::visit_dependencies(self);
        }
    }
}

fn generated() -> String {
    let mut declarations = Declarations::default();
    <(Request, NewRoom, RoomMessage, RoomUpdate, crate::Refusal, crate::RoomSummary, crate::QrResponse)>::visit_generics(
        &mut declarations,
    );
    <(GameResponse, CheckResponse, HintResponse, Overview, BoardView, PracticeResponse)>::visit_generics(
        &mut declarations,
    );
    <(HistoryResponse, ExportResponse, ImportResponse, AdviseResponse, ReviewResponse)>::visit_generics(
        &mut declarations,
    );
    <(engine::Retry, PuzzleResponse, ExploreResponse, ScoreResponse, ProgressResponse, TipResponse)>::visit_generics(&mut declarations);
    <(ExplainResponse, LocksResponse, DeleteResponse, LinkResponse, engine::DailyResponse, QuestionResponse)>::visit_generics(
        &mut declarations,
    );
    <(NewParty, PartyMessage, PartyReport, PartySummary)>::visit_generics(&mut declarations);
    <(RankResponse, CourseResponse, ExerciseResponse)>::visit_generics(&mut declarations);
    let heading = format!("// Generated from crates/app by `{UPDATE}`.\n");
    let envelope = "export type RoomMessage = RoomMessageBody & { ref?: string };\n".to_owned();
    let text = [heading]
        .into_iter()
        .chain(declarations.0.into_values())
        .chain([envelope])
        .collect::<Vec<_>>()
        .join("\n");
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

#[test]
fn the_pages_types_are_those_of_this_crate() {
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, generated()).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap();
    assert!(committed.lines().eq(generated().lines()), "protocol.d.ts is stale: run {UPDATE}");
}
