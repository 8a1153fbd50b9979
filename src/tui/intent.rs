//! What keys and clicks mean, to the board and to a panel.

use keypeg_app::command::Command;
use keypeg_app::match_setup::MatchSetup;
use keypeg_app::session::Change;
use keypeg_game::play::{Action, Round};
use keypeg_game::puzzle::Wanted;
use keypeg_rules::{Color, Rules};

/// What a key or a click asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A button, which may ask first or open a panel.
    Command(Command),
    Act(Action),
    /// Leaves this game for another, after asking if it might be missed.
    Change(Change),
    /// As `Change`, once the player has agreed.
    Confirmed(Change),
    /// Asks how a match is to be played, starting from these choices or else from the last.
    SetUpMatch(Option<MatchSetup>),
    PlanMatch(MatchSetup),
    MakeCode(Box<Round>),
    /// Shows the scoreboard of this match, or of that of a stored game.
    Scoreboard(Option<i64>),
    /// Does what the scoreboard says comes next.
    GoOnInMatch,
    BreakMyCode,
    /// Opens the ladder.
    Puzzles,
    MakePuzzle(Rules, Wanted),
    Today,
    /// A hint or Cheat, once the player has agreed to what it costs.
    TakeHelp(Command),
    /// Asks what to practise.
    Practice,
    /// Opens one of the costliest rows of recent games.
    PractiseRow,
    /// Opens the hints so far.
    Hints,
    ToggleLiveCount,
    ToggleGuard,
    /// Opens the history, on the replay of a game if one is named.
    History(Option<i64>),
    Statistics,
    /// Copies a result or a link.
    Copy(String),
    ScrollRows(isize),
    ScrollPages(isize),
    ToggleBell,
    NextTheme,
}

/// A key or a click, as a panel sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Backspace,
    Char(char),
    /// Lines to scroll down by.
    Scroll(isize),
    /// A click on one of the panel's items.
    Pick(usize),
    /// A click on a peg of the palette.
    Peg(Color),
    /// A click on an item's arrow: up by 1, or down by -1.
    Step(usize, isize),
}
