//! What a frame is drawn from.

use keypeg_app::keys::Keys;
use keypeg_app::session::Session;
use keypeg_app::text::Message;
use keypeg_game::play::View;

use super::theme::{Theme, ThemeName};

#[derive(Clone, Copy)]
pub struct Settings {
    pub bell: bool,
    pub theme: ThemeName,
}

impl Settings {
    pub fn from_environment() -> Self {
        Self { bell: true, theme: ThemeName::from_environment() }
    }
}

pub struct Scene<'a> {
    pub view: View<'a>,
    pub keys: &'a Keys,
    pub theme: &'a Theme,
    pub settings: Settings,
    /// There is one at least.
    pub messages: &'a [Message],
    /// For the guard and the stored games. The game on the screen is `view`.
    pub session: &'a Session,
}
