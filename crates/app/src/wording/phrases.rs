//! Sentences that never vary.

pub(crate) const LEAVE_SAVED_GAME: &str = "Start another game? This one will wait in the history.";
pub(crate) const LEAVE_UNSAVED_GAME: &str =
    "Start another game? This one is not saved, and will be lost.";
pub(crate) const WELCOME_BACK: &str = "Welcome back. Your game is as you left it.";
pub(crate) const OVERTAKEN: &str =
    "This game has moved on in another window, so that move was not made. It is reloaded.";
pub const SAVED_AGAIN: &str = "Games are being saved again, and no move was lost.";
/// It stays in sight for as long as the store fails.
pub const GAME_NOT_SAVED: &str = "This game is not saved.";

/// Defines phrases that the page needs too. They are written to `web/js/phrases.js`.
macro_rules! shared_with_the_page {
    ($($name:ident = $words:literal;)*) => {
        $(pub const $name: &str = $words;)*
        #[cfg(test)]
        pub(crate) const FOR_THE_PAGE: &[(&str, &str)] = &[$((stringify!($name), $words)),*];
    };
}

shared_with_the_page! {
    NOT_SAVED = "Games are not being saved.";
    THINKING = "Thinking…";
    MAKING_A_PUZZLE = "Making a puzzle…";
    WHAT_A_PUZZLE_IS = "A few scored rows, and just one code that fits.";
    MATCHES_WON = "Matches won";
    NO_GAMES = "No games yet. Each game that you play will be here.";
    NO_FINISHED_GAMES = "No finished games yet. Play one, and come back.";
    NOTHING_TO_PRACTISE = "No row of your recent games cost much. Play on without hints, and any that does will be here.";
    REPAIRS = "Any one of these changes makes them fit, the likeliest first";
    NO_ID = "A game with a word list of its own has no id. To pass it on, export it.";
    BEST_NEXT_GUESS = "Best next guess";
}
