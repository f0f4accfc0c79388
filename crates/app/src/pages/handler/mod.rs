//! From a request to its response.

mod advice;
mod deduction;
mod games;
mod history;
mod links;
mod reviews;
mod starts;
mod study;
mod training;

use numeron_engine::history::GameStore;
use numeron_engine::{Analyst, Language, Record};

use crate::client::Client;
use crate::error::{Error, Refusal};
use crate::pages::qr::QrResponse;
use crate::pages::request::{Envelope, GameId, Request, WrittenRules};
use crate::pages::response::Response;

/// The most candidates that a response lists.
const LISTED: usize = 120;

/// Answers requests. What it remembers between them only saves time.
#[derive(Default)]
pub struct Handler {
    analyst: Analyst,
}

/// What one request is answered with.
struct RequestContext<'a> {
    analyst: &'a mut Analyst,
    store: &'a mut dyn GameStore<Error = Error>,
    client: Client,
}

impl Handler {
    /// The most bytes in a request, which is room for a log in hexadecimal.
    pub const MAX_REQUEST: usize = 2_100_000;

    /// The response to a request in JSON. `seed` must be fresh and secret.
    ///
    /// # Errors
    /// With the refusal, in the request's language.
    pub fn answer(
        &mut self,
        request: &str,
        store: &mut dyn GameStore<Error = Error>,
        seed: u64,
    ) -> Result<Response, Refusal> {
        if request.len() > Handler::MAX_REQUEST {
            return Err(Error::malformed("too large").refusal(Language::English));
        }
        let Envelope { message, lang, .. } = Envelope::read(request);
        let lang = lang.unwrap_or_default();
        let mut context =
            RequestContext { analyst: &mut self.analyst, store, client: Client::remote(lang, seed) };
        message.and_then(|request| context.answer(request)).map_err(|error| error.refusal(lang))
    }
}

impl RequestContext<'_> {
    fn answer(&mut self, request: Request) -> Result<Response, Error> {
        match request {
            Request::New(game) => self.new_game(&game),
            Request::Solo(request) => self.solo(&request),
            Request::Phone(request) => self.phone(&request),
            Request::Check(choice) => self.check(&choice),
            Request::Game { id } => self.game(id),
            Request::Act { id, step, action, side } => self.act(id, step, &action, side),
            Request::Rematch(request) => self.rematch(&request),
            Request::Hint { id } => self.hint(id),
            Request::Overview { rules } => self.overview(WrittenRules::or_default(rules.as_ref())?),
            Request::Daily { game, today } => self.daily(game, &today).map(Response::Daily),
            Request::Link { id, name } => self.link(id, name.as_deref()),
            // The static site leaves this to its second module, which a first game does not download.
            Request::Qr { .. } if cfg!(site_extras) => Err(Error::malformed("qr")),
            Request::Qr { text } => Ok(Response::Qr(QrResponse::of(&text))),
            Request::Challenge(request) => self.challenge(&request),
            Request::History(request) => self.history(&request),
            Request::Export { id } => self.export(id),
            Request::Import(request) => self.import(&request),
            Request::Delete { id } => self.delete(id),
            Request::Advise(request) => self.advise(&request),
            Request::Review(request) => self.review(request),
            Request::Rank { id } => self.rank(id),
            Request::Progress { rules, utc_offset } => {
                self.progress(WrittenRules::or_default(rules.as_ref())?, utc_offset)
            }
            Request::Course(request) => self.course(&request),
            Request::Exercise(request) => self.exercise(&request),
            Request::Tip { game, index } => self.tip(game.unwrap_or_default().rules(), index),
            Request::Finish { rules, rows, secret, calls } => {
                self.finish(rules.read()?, &rows, &secret, &calls)
            }
            Request::Practice(request) => self.practice(&request),
            Request::Puzzle(request) => self.puzzle(&request),
            Request::Explain(request) => self.explain(request),
            Request::Question(request) => Ok(self.question(&request.source)),
            Request::Locks(request) => self.locks(&request),
            Request::Explore { game, digits, replies } => self.explore(game, digits, &replies),
            Request::Score(request) => self.score(&request),
        }
    }

    fn record(&mut self, id: GameId) -> Result<Record, Error> {
        let id = id.number()?;
        self.store.load(id)?.ok_or(Error::NoGame(Some(id)))
    }
}
