//! All of `/api/v1`, apart from any transport. `docs/web.md` lists the routes.
//!
//! A transport has a [`Request`] [handled](handle). That gives a
//! response, or a task to run away from the session, whose output goes to [`finish`].

mod archive;
mod board;
mod clues;
mod demo;
mod form;
mod game;
mod hp41;
mod matches;
mod moves;
#[cfg(test)]
mod page_files;
mod practice;
mod puzzles;
mod request;
mod response;
mod review;
mod rules;
mod sheet;
mod solve;
mod transfer;

use keypeg_game::coach::ReviewInput;
use keypeg_game::engine::Engine;
use keypeg_game::play::{Origin, Record};
use keypeg_game::puzzle::Wanted;
use keypeg_rules::{Clue, Rules};
use serde::{Deserialize, Serialize};

use crate::session::{Change, Finding, Session, SessionTask};
use crate::task::Task;
use crate::text::Tone;
use crate::wording::matches::read_secret;
use matches::MatchPlan;
use moves::{Move, Start, Switch};
pub use request::{MAX_BODY_BYTES, Request};
pub use response::{Failure, Response};
use rules::RulesChoiceJson;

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
    Puzzles(puzzles::PuzzlesTask),
    Review(review::Reviewed),
    Retry(review::Reviewed, review::OtherGuess),
}

/// What an [`ApiTask`] has come to.
#[derive(Serialize, Deserialize)]
pub enum TaskOutput {
    Response(Response),
    ForSession(Finding),
}

impl From<Work> for Step {
    fn from(work: Work) -> Self {
        Self::Think(ApiTask(Box::new(work)))
    }
}

impl Task for ApiTask {
    type Output = TaskOutput;

    fn run(self, engine: &Engine) -> TaskOutput {
        let outcome = match *self.0 {
            Work::Session(task) => match task.run(engine) {
                Ok(finding) => return TaskOutput::ForSession(finding),
                Err(refused) => Err(refused.into()),
            },
            Work::Grade(rules, clues) => game::grade(rules, clues, engine),
            Work::Solve(clues) => solve::solve(clues, engine),
            Work::Paste(request) => sheet::reply(request, engine),
            Work::Practice(games) => practice::positions(games, engine),
            Work::Puzzles(task) => puzzles::make(task, engine),
            Work::Review(game) => review::review(game, engine),
            Work::Retry(game, guess) => review::retry(game, guess, engine),
        };
        TaskOutput::Response(outcome.unwrap_or_else(Response::from))
    }
}

pub fn handle(session: &mut Session, request: Request) -> Step {
    route(session, &request).unwrap_or_else(|failure| Step::Done(failure.into()))
}

/// The session's background work. Hand each task's output to [`finish`], and drop the response.
pub fn take_chores(session: &mut Session) -> Vec<ApiTask> {
    let chores = session.take_chores().into_iter().chain(session.rate_old_game());
    chores.map(|chore| ApiTask(Box::new(Work::Session(chore)))).collect()
}

pub fn finish(session: &mut Session, output: TaskOutput) -> Response {
    match output {
        TaskOutput::Response(response) => response,
        TaskOutput::ForSession(finding) => match session.accept(finding) {
            Ok(()) => game::reply(session),
            Err(refused) => Failure::from(refused).into(),
        },
    }
}

fn route(session: &mut Session, request: &Request) -> Result<Step, Failure> {
    let (get, post) = (|| request.by("GET"), || request.by("POST"));
    let think = |work: Work| Ok(work.into());
    let response = match request.path() {
        "games" if request.method != "POST" => archive::history(session, get()?.query()?),
        "stats" => get().and_then(|_| Ok(Response::new(session.statistics_report()?))),
        "today" => get().map(|_| Response::new(session.dailies(None))),
        "match" if request.method != "POST" => get().map(|_| matches::form(session)),
        "match" => matches::plan(session, request.json()?),
        "game/peek" => get().and_then(|_| matches::peek(session)),
        "ladder" => get().map(|_| Response::new(session.ladder())),
        "puzzles" => return think(Work::Puzzles(puzzles::task(post()?.json()?, session)?)),
        "export" => get().and_then(|_| transfer::export(session)),
        "import" => transfer::import(session, post()?.json()?),
        "presets" => get().map(|_| rules::presets(session)),
        "rules" => rules::check(session, post()?.json()?),
        "palette" => rules::palette(session, post()?.json()?),
        "key-pegs" => rules::key_pegs(session, post()?.json()?),
        "form" => form::reply(session, post()?.json()?),
        "hp41" => hp41::play(session, post()?.json()?),
        "demo" => get().map(|_| demo::reply()),
        "sheet" => match post()?.json::<sheet::SheetRequest>()? {
            // Only reading a text can take long.
            request if request.paste.is_some() => return think(Work::Paste(request)),
            request => sheet::reply(request, &Engine::default()),
        },
        "solve" => return think(Work::Solve(clues::Clues::new(post()?.json()?, session)?)),
        "practice" => return get().and_then(|_| think(Work::Practice(session.costliest_games()?))),
        "review" => return think(Work::Review(review::find(post()?.json()?, session)?)),
        "review/retry" => {
            let review::Retry { subject, guess } = post()?.json()?;
            return think(Work::Retry(review::find(subject, session)?, guess));
        }
        "game/difficulty" => {
            let view = get().map(|_| session.view())?;
            if view.mode.is_guessing_game() {
                return Err(Failure::refused("Only a puzzle has a difficulty."));
            }
            return think(Work::Grade(view.rules.clone(), view.given().to_vec()));
        }
        path => {
            match path.strip_prefix("games/").filter(|rest| !rest.is_empty() && !rest.contains('/'))
            {
                Some(number) => get().and_then(|_| archive::replay(session, number)),
                None => match change_game(session, request)? {
                    Some(task) => return think(Work::Session(task)),
                    None => Ok(game::reply(session)),
                },
            }
        }
    };
    response.map(Step::Done)
}

/// The routes that answer with the game, once any task of theirs is done.
fn change_game(session: &mut Session, request: &Request) -> Result<Option<SessionTask>, Failure> {
    let (post, switch) = (|| request.by("POST"), || request.by("PUT")?.json::<Switch>());
    match request.path() {
        "game" => request.by("GET").map(|_| session.follow_store())?,
        "game/actions" => post()?.json::<Move>()?.make(session)?,
        "game/live-count" => session.choose_live_count(switch()?.on),
        "game/guard" => session.choose_guard(switch()?.on),
        "game/hint" | "game/hint/line" => {
            return Ok(session.ask_for_hint(post()?.path().ends_with("line"))?);
        }
        "game/opponent" => return post().map(|_| session.ask_opponent()),
        "game/figures" => return post().map(|_| session.ask_for_missing()),
        "games" => return start(session, request.json()?),
        _ => return Err(Failure::Status(404, "There is no such route.".to_owned())),
    }
    Ok(None)
}

fn start(session: &mut Session, how: Start) -> Result<Option<SessionTask>, Failure> {
    let (own, next) = (session.own_rules().clone(), session.next_rules().clone());
    let given_or = |rules: Option<RulesChoiceJson>, usual: Rules| match rules {
        Some(choice) => choice.rules(session),
        None => Ok(usual),
    };
    let change = match how {
        Start::Id { id } => return Ok(Some(SessionTask::ReadId(id))),
        Start::Puzzle { difficulty, rules } => {
            let wanted = Wanted::Difficulty(difficulty.parse().map_err(Failure::bad_request)?);
            return Ok(Some(session.ask_for_puzzle(given_or(rules, next)?, wanted)));
        }
        Start::Level { level, rules } => {
            return Ok(Some(session.ask_for_puzzle(given_or(rules, next)?, Wanted::Level(level))));
        }
        Start::Practice { way, rules } => {
            let wanted = Wanted::Way(way.parse().map_err(Failure::bad_request)?);
            return Ok(Some(session.ask_for_puzzle(given_or(rules, next)?, wanted)));
        }
        Start::DailyPuzzle { rules, date } => {
            let wanted = Wanted::Daily(date.unwrap_or(session.today()));
            return Ok(Some(session.ask_for_puzzle(given_or(rules, own)?, wanted)));
        }
        Start::Lesson => Change::Lesson,
        Start::New { rules: None } => Change::New,
        Start::New { rules: Some(choice) } => Change::Configured(choice.read()?),
        Start::Form { form } => {
            Change::Configured(form::restore(&form)?.choice().map_err(Failure::refused)?)
        }
        Start::Usual => Change::Usual,
        Start::Amiga => Change::Amiga,
        Start::Daily { rules, date } => Change::Given(Box::new(Record::daily(
            given_or(rules, own)?,
            date.unwrap_or(session.today()),
        ))),
        Start::Friend { secret, rules } => {
            let rules = given_or(rules, next)?;
            let secret = rules.parse_secret(&secret).map_err(Failure::refused)?;
            let origin = Origin::Chosen { for_friend: true, lesson: false };
            session
                .change(Change::Given(Box::new(Record { origin, ..Record::new(rules, secret) })))?;
            session.tell(Tone::News, "The secret is hidden.");
            return Ok(None);
        }
        Start::Match { setup, rules, secret } => {
            let (round, rules) = MatchPlan { setup, rules }.first_round(session)?;
            let secret = read_secret(&rules, &secret).map_err(Failure::refused)?;
            Change::Given(Box::new(Record::of_match(round, rules, secret)))
        }
        Start::NextInMatch { secret } => {
            let secret = secret.map(|secret| read_secret(session.view().rules, &secret));
            Change::NextInMatch(secret.transpose().map_err(Failure::refused)?)
        }
        Start::Resume { number } => Change::Resume(number),
    };
    session.change(change)?;
    Ok(None)
}
