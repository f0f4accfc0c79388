//! Requests that store nothing: lessons, finishing a lost game, tips and the explorer.

use itertools::Itertools;
use numeron_engine::{Entrant, Game, Lineup, Log, Name, Narrator, Secret, Tip, say};
use numeron_rules::{
    Board, BySeat, Code, Kit, MatchError, NamedGame, ParseError, Question, Reply, ReplyError, Row, Rules,
    Seat, Side,
};
use numeron_search::{Partition, Plan, ranked};

use super::{LISTED, RequestContext};
use crate::error::{Error, InGame};
use crate::jobs::score::{ScoreCall, Scored, score};
use crate::pages::request::{Practice, read_kit};
use crate::pages::response::{Branch, ExploreResponse, Mark, PracticeResponse, Response, ScoreResponse};
use crate::pages::view::board::{Audience, BoardView, Viewpoint};
use crate::pages::view::clue::ClueView;
use crate::pages::view::coaching::TipResponse;
use crate::pages::view::game::GameView;
use crate::pages::view::keypad::Keypad;

impl RequestContext<'_> {
    /// A board after more calls at a secret that is known by now.
    pub(super) fn finish(
        &self,
        rules: Rules,
        rows: &[String],
        secret: &str,
        calls: &[String],
    ) -> Result<Response, Error> {
        let (voice, code) = (self.client.voice(rules), |text| rules.parse_code(text).in_game(rules));
        let (secret, mut log) = (code(secret)?, Log::new(rules));
        for row in rows {
            log.push(Side::Me, rules.parse_clue(row).in_game(rules)?).in_game(rules)?;
        }
        for call in calls {
            if log.entries().last().is_some_and(|(_, clue)| clue.is_hit()) {
                return Err(MatchError::Over).in_game(rules);
            }
            log.push(Side::Me, Question::Call(code(call)?).answer(secret)).in_game(rules)?;
        }
        let board = log.board(Side::Me);
        if !board.is_candidate(secret) {
            return Err(Error::refused(say!(voice, "finish-misfit")));
        }
        let viewpoint = Viewpoint {
            seat: Seat::First,
            audience: Audience::Assisted,
            narrator: &Narrator::for_log(voice),
        };
        Ok(Response::Finish(BoardView::of(&board, Seat::First, [Kit::default(); 2], &viewpoint)))
    }

    pub(super) fn practice(&self, request: &Practice) -> Result<Response, Error> {
        let rules = request.rules.read()?;
        let entrant = |kit: &Option<String>, secret: &str| -> Result<Entrant, Error> {
            let kit = read_kit(rules, kit.as_deref())?;
            Ok(Entrant::person(Some(kit)).hiding(Secret::Chosen(rules.parse_code(secret).in_game(rules)?)))
        };
        let pupil = entrant(&request.kit, &request.secret)?;
        let coach = entrant(&request.their_kit, &request.their_secret)?;
        let you = Seat::First;
        let mut game =
            Game::new(Lineup::new(rules, Some(you), pupil, coach, self.client.seed)).in_game(rules)?;
        let mut scripts = BySeat::seen_from(you, request.actions.iter(), request.their_actions.iter());
        while let Some(seat) = game.actor()
            && let Some(action) = scripts[seat].next()
        {
            game.apply(seat, rules.parse_action(action).in_game(rules)?).in_game(rules)?;
        }
        let narrator = Narrator::new(self.client.voice(rules), you, Name::You, Name::Coach);
        let table = GameView::of(&game, you, Audience::Assisted, &narrator)
            .ok_or(MatchError::OutOfTurn)
            .in_game(rules)?;
        Ok(Response::Practice(Box::new(PracticeResponse { table })))
    }

    pub(super) fn tip(&mut self, rules: Rules, index: usize) -> Result<Response, Error> {
        let voice = self.client.voice(rules);
        let tip = Tip::of(self.analyst, index, voice).ok_or(Error::Unmet(|lang| say!(lang, "tip-none")))?;
        Ok(Response::Tip(Box::new(TipResponse { tip, count: Tip::count(rules), keypad: Keypad::of(voice) })))
    }

    pub(super) fn explore(
        &self,
        game: Option<NamedGame>,
        digits: Option<usize>,
        replies: &[String],
    ) -> Result<Response, Error> {
        let usual = game.unwrap_or_default().rules();
        let rules = usual.with_digits(digits.unwrap_or(usual.digits())).in_game(usual)?;
        let voice = self.client.voice(rules);
        let book = Plan::book(rules).ok_or(Error::Unmet(|lang| say!(lang, "no-book")))?;
        let mut tree = &book.tree;
        let mut board = Board::new(rules);
        for reply in replies {
            let reply = rules.parse_reply(reply).in_game(rules)?;
            board.push(Row { call: tree.call(), reply });
            let impossible = ReplyError::Impossible { eat: reply.eat(), bite: reply.bite() };
            tree = tree.after(reply).ok_or(ParseError::Reply(impossible)).in_game(rules)?;
        }
        let partition = Partition::new(board.candidates(), tree.call());
        let branch = |(reply, part): (Reply, &[Code])| Branch {
            reply: reply.into(),
            count: part.len(),
            next: tree.after(reply).map(|next| voice.spell(next.call()).to_string()),
        };
        let tally = tree.tally();
        Ok(Response::Explore(ExploreResponse {
            rows: ClueView::all(board.clues(), voice),
            call: voice.spell(tree.call()).to_string(),
            keypad: Keypad::of(voice),
            can_hit: tree.can_hit(),
            remaining: board.candidates().len(),
            candidates: board
                .candidates()
                .iter()
                .take(LISTED)
                .map(|&code| voice.spell(code).to_string())
                .collect(),
            branches: ranked(partition.parts(), |(reply, _)| (8 * reply.eat() + reply.bite()).into())
                .into_iter()
                .map(branch)
                .collect(),
            mean: tally.mean(),
            worst: tally.worst(),
            proven: book.proven,
        }))
    }

    pub(super) fn score(&self, request: &ScoreCall) -> Result<Response, Error> {
        let Scored { row, secret, voice, .. } = score(request, &self.client)?;
        Ok(Response::Score(Box::new(ScoreResponse {
            clue: ClueView::of(row.into(), voice),
            marks: marks(row.call, secret),
            keypad: Keypad::of(voice),
        })))
    }
}

/// What each symbol of the call adds to the reply. A symbol of the secret answers only once.
fn marks(call: Code, secret: Code) -> Vec<Mark> {
    let pairs = call.digits().zip(secret.digits());
    let mut unclaimed =
        pairs.clone().filter(|(called, hidden)| called != hidden).map(|pair| pair.1).collect_vec();
    let mark = |(called, hidden)| match unclaimed.iter().position(|&symbol| symbol == called) {
        _ if called == hidden => Mark::Eat,
        Some(at) => {
            unclaimed.swap_remove(at);
            Mark::Bite
        }
        None => Mark::Miss,
    };
    pairs.map(mark).collect()
}
