//! The guard and the live count, which every window shares through the store.

use super::state::{Session, Settings};
use crate::store::Preference;

impl Session {
    pub fn has_guard(&self) -> bool {
        self.settings.has_guard
    }

    pub fn has_live_count(&self) -> bool {
        self.settings.has_live_count
    }

    /// Turns the guard on for this session alone.
    pub fn raise_guard(&mut self) {
        self.settings.has_guard = true;
    }

    /// Sets the guard, and remembers that.
    pub fn choose_guard(&mut self, is_on: bool) {
        self.set_preference(Preference::Guard, &is_on);
        self.follow_settings();
        self.settings.has_guard = is_on;
    }

    /// Sets the live count, and remembers that.
    pub fn choose_live_count(&mut self, is_on: bool) {
        self.set_preference(Preference::LiveCount, &is_on);
        self.follow_settings();
        self.settings.has_live_count = is_on;
    }

    /// Takes up the settings that the player has left on, and from now on any that another window changes.
    pub fn recall_settings(&mut self) {
        self.stored_settings = Some(Settings::default());
        self.follow_settings();
    }

    pub(super) fn follow_settings(&mut self) {
        let Some(before) = self.stored_settings else { return };
        let read = |preference, before| self.preference(preference).unwrap_or(before);
        let now = Settings {
            has_guard: read(Preference::Guard, before.has_guard),
            has_live_count: read(Preference::LiveCount, before.has_live_count),
        };
        if now.has_guard != before.has_guard {
            self.settings.has_guard = now.has_guard;
        }
        if now.has_live_count != before.has_live_count {
            self.settings.has_live_count = now.has_live_count;
        }
        self.stored_settings = Some(now);
    }
}
