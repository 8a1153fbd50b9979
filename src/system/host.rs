//! The system's clock, time zone and entropy.

use std::sync::Once;

use anyhow::{Result, anyhow};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use keypeg_app::host::Host;
use keypeg_app::session::Session;
use keypeg_app::store::BestEffortStore;
use keypeg_app::wording::Face;
use keypeg_game::rng::Rng;

use super::notice;

/// The dates of summer time that C libraries assume where `TZ` names it but gives none.
const USUAL_SUMMER: &str = ",M3.2.0,M11.1.0";

pub struct SystemHost(Rng);

impl SystemHost {
    pub fn new() -> Result<Self> {
        if std::env::var_os("TZ").is_some() {
            // Any complaint must come before the board hides it.
            time_zone();
        }
        entropy().map(Self)
    }
}

impl Host for SystemHost {
    fn now(&mut self) -> Timestamp {
        Timestamp::now()
    }

    fn today(&self) -> Date {
        today()
    }

    fn entropy(&mut self) -> Rng {
        self.0.fork()
    }
}

/// Draws keyed by the system's entropy.
pub fn entropy() -> Result<Rng> {
    let mut key = [0; 32];
    getrandom::fill(&mut key)
        .map_err(|error| anyhow!("The system gave no random numbers: {error}."))?;
    Ok(Rng::from_key(key))
}

/// The draws of `seed`, or else those of the system's entropy.
pub fn rng(seed: Option<u64>) -> Result<Rng> {
    seed.map_or_else(entropy, |seed| Ok(Rng::from_seed(seed)))
}

/// The local date.
pub fn today() -> Date {
    time_zone().to_datetime(Timestamp::now()).date()
}

pub fn time_zone() -> TimeZone {
    static COMPLAINT: Once = Once::new();
    TimeZone::try_system().unwrap_or_else(|_| {
        let Some(name) = std::env::var_os("TZ") else { return TimeZone::UTC };
        TimeZone::posix(&format!("{}{USUAL_SUMMER}", name.display())).unwrap_or_else(|_| {
            COMPLAINT.call_once(|| notice(format_args!(
                "TZ={} is no time zone that keypeg knows, so dates are in UTC. Use a name such as Pacific/Auckland.",
                name.display()
            )));
            TimeZone::UTC
        })
    })
}

/// A session on this machine's clock, with a random game.
pub fn open_session(store: BestEffortStore, face: Face) -> Result<Session> {
    Ok(Session::new(store, SystemHost::new()?, face))
}
