//! The panels that open over the board and take all input until they close.

mod configure;
mod dialog;
mod help;
mod history;
mod kit;
mod ladder;
mod marks;
mod menu;
mod reader;
mod replay;
mod review;
mod secret;
mod sheet;
mod statistics;
mod today;

pub use configure::Configure;
pub use dialog::{
    choose_practice, confirm_abort, confirm_help, confirm_leaving, confirm_take_back, ending,
};
pub use help::{help, hints};
pub use history::History;
pub use kit::{Panel, Reply};
pub use ladder::LadderPanel;
pub use marks::PencilMarks;
pub use menu::Menu;
pub use replay::Replay;
pub use review::ReviewScreen;
pub use secret::SetSecret;
pub use sheet::SheetScreen;
pub use statistics::statistics;
pub use today::TodayPanel;
