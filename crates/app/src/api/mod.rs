//! All of `/api/v1`, apart from any transport. `docs/web.md` lists the routes.
//!
//! A transport [parses](Request::parse) a request and has it [handled](handle). That gives a
//! response, or a task to run away from the session, whose output goes to [`finish`].

mod archive;
mod board;
mod clues;
mod demo;
mod form;
mod game;
mod hp41;
mod moves;
#[cfg(test)]
mod page_files;
mod practice;
mod request;
mod response;
mod review;
mod rules;
mod sheet;
mod solve;
mod transfer;

use keypeg_game::coach::ReviewInput;
use keypeg_game::engine::Engine;
use keypeg_game::puzzle::Wanted;
use keypeg_rules::{Clue, Rules};
use serde::{Deserialize, Serialize};

use crate::report::pegs_json::Palette;
use crate::session::{Change, Finding, Session, SessionTask};
use crate::task::Task;
use moves::Start;
pub use request::{MAX_BODY_BYTES, Request};
use response::Outcome;
pub use response::{Failure, Response};

pub enum Step {
    Done(Response),
    Think(ApiTask),
}

#[derive(Serialize, Deserialize)]
pub struct ApiTask(Box<Work>);

#[derive(Serialize, Deserialize)]
enum Work {
    Session(SessionTask),
    Grade(Rules, Vec<Clue>),
    Solve(clues::Clues),
    Paste(sheet::SheetRequest),
    Practice(Vec<(i64, ReviewInput)>),
    Review(review::Reviewed),
    Retry(review::Reviewed, review::OtherGuess),
}

/// What an [`ApiTask`] has come to.
#[derive(Serialize, Deserialize)]
pub enum Thought {
    Response(Response),
    ForSession(Finding),
}

impl From<Work> for Step {
    fn from(work: Work) -> Self {
        Self::Think(ApiTask(Box::new(work)))
    }
}

impl Task for ApiTask {
    type Output = Thought;

    fn run(self, engine: &Engine) -> Thought {
        let outcome = match *self.0 {
            Work::Session(task) => match task.run(engine) {
                Ok(finding) => return Thought::ForSession(finding),
                Err(refused) => Err(refused.into()),
            },
            Work::Grade(rules, clues) => game::grade(rules, clues, engine),
            Work::Solve(clues) => solve::solve(clues, engine),
            Work::Paste(request) => sheet::reply(request, engine),
            Work::Practice(games) => practice::positions(games, engine),
            Work::Review(game) => review::review(game, engine),
            Work::Retry(game, guess) => review::retry(game, guess, engine),
        };
        Thought::Response(outcome.unwrap_or_else(Response::from))
    }
}

pub fn handle(session: &mut Session, request: Request) -> Step {
    route(session, request).unwrap_or_else(|failure| Step::Done(failure.into()))
}

/// The session's background work. Hand each task's output to [`finish`], and drop the response.
pub fn take_chores(session: &mut Session) -> Vec<ApiTask> {
    let chores = session.take_chores().into_iter().chain(session.rate_old_game());
    chores.map(|chore| ApiTask(Box::new(Work::Session(chore)))).collect()
}

pub fn finish(session: &mut Session, thought: Thought) -> Response {
    match thought {
        Thought::Response(response) => response,
        Thought::ForSession(finding) => match session.accept(finding) {
            Ok(()) => game::reply(session),
            Err(refused) => Failure::from(refused).into(),
        },
    }
}

fn route(session: &mut Session, request: Request) -> Result<Step, Failure> {
    let done = |outcome: Outcome| outcome.map(Step::Done);
    let task = match request {
        Request::History(page) => return done(archive::history(session, page)),
        Request::Replay(number) => return done(archive::replay(session, number)),
        Request::Statistics => return done(Ok(Response::new(session.statistics_report()?))),
        Request::Export => return done(transfer::export(session)),
        Request::Import(part) => return done(transfer::import(session, part)),
        Request::Presets => return done(Ok(rules::presets())),
        Request::CheckRules(choice) => return done(rules::check(session, choice)),
        Request::Palette(choice) => {
            return done(Ok(Response::new(Palette::new(&choice.rules(session)?))));
        }
        Request::Form(request) => return done(form::reply(session, request)),
        Request::KeyPegs(guess) => return done(rules::key_pegs(session, guess)),
        Request::Hp41(keyed) => return done(hp41::play(session, keyed)),
        Request::Demo => return done(Ok(demo::reply())),
        Request::Difficulty => {
            let view = session.view();
            if view.mode.is_guessing_game() {
                return Err(Failure::refused("Only a puzzle has a difficulty."));
            }
            return Ok(Work::Grade(view.rules.clone(), view.given().to_vec()).into());
        }
        // Only reading a text can take long.
        Request::Sheet(request) if request.paste.is_some() => {
            return Ok(Work::Paste(request).into());
        }
        Request::Sheet(request) => return done(sheet::reply(request, &Engine::default())),
        Request::Solve(typed) => return Ok(Work::Solve(typed.with_rules(session)?).into()),
        Request::Practice => return Ok(Work::Practice(session.costliest_games()?).into()),
        Request::Review(subject) => return Ok(Work::Review(subject.find(session)?).into()),
        Request::Retry(review::Retry { subject, guess }) => {
            return Ok(Work::Retry(subject.find(session)?, guess).into());
        }
        // The rest answer with the game, once any task of theirs is done.
        Request::Game => {
            session.follow_store();
            None
        }
        Request::Act(step) => step.make(session).map(|()| None)?,
        Request::Hint { by_line } => session.ask_for_hint(by_line)?,
        Request::Figures => session.ask_for_figures(),
        Request::LiveCount(switch) => {
            session.choose_live_count(switch.on);
            None
        }
        Request::Guard(switch) => {
            session.choose_guard(switch.on);
            None
        }
        Request::Start(how) => start(session, how)?,
    };
    Ok(task.map_or_else(|| Step::Done(game::reply(session)), |task| Work::Session(task).into()))
}

fn start(session: &mut Session, how: Start) -> Result<Option<SessionTask>, Failure> {
    let change = match how {
        Start::Id { id } => return Ok(Some(SessionTask::ReadId(id))),
        Start::Puzzle { difficulty } => {
            let difficulty = difficulty.parse().map_err(Failure::bad_request)?;
            return Ok(Some(session.ask_for_puzzle(Wanted::Difficulty(difficulty))));
        }
        Start::Practice { way } => {
            return Ok(Some(
                session.ask_for_puzzle(Wanted::Way(way.parse().map_err(Failure::bad_request)?)),
            ));
        }
        Start::DailyPuzzle => return Ok(Some(session.ask_for_daily_puzzle())),
        Start::Lesson => Change::Lesson,
        Start::New { rules: None } => Change::New,
        Start::New { rules: Some(choice) } => Change::Configured(choice.read()?),
        Start::Form { form } => {
            Change::Configured(form::restore(&form)?.choice().map_err(Failure::refused)?)
        }
        Start::Usual => Change::Usual,
        Start::Amiga => Change::Amiga,
        Start::Daily => Change::Daily,
        Start::Friend { secret } => {
            Change::ForFriend(session.next_rules().parse_secret(&secret).map_err(Failure::refused)?)
        }
        Start::Resume { number } => Change::Resume(number),
    };
    session.change(change)?;
    Ok(None)
}
