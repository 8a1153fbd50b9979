//! `keypeg web`

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result};
use keypeg_app::wording::{Face, phrases};

use crate::chores::TendedSession;
use crate::server;
use crate::store::{self, Database};
use crate::system::{host, notice, say};

const USUAL_PORT: u16 = 4146;

#[derive(clap::Args)]
pub struct Args {
    /// Listen on this port; 0 takes any. By default 4146, or any if that is busy
    #[arg(long, value_name = "N", value_parser = super::flags::number_in(0..=u16::MAX))]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args) -> Result<()> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match args.port {
        Some(port) => bind(port).with_context(|| {
            format!("Port {port} cannot be used. Choose another, or leave --port out")
        })?,
        None => bind(USUAL_PORT)
            .or_else(|_| bind(0))
            .context("No port can be opened on this machine")?,
    };
    let mut session = host::open_session(Database::new().for_play(), Face::Page)?;
    session.carry_on();
    session.recall_settings();
    if let Some(failure) = session.store_failure() {
        notice(format_args!("warning: {} {}", phrases::NOT_SAVED, store::with_path(failure)));
    }
    let session = TendedSession::new(session);
    let address = format!("http://{}/", listener.local_addr()?);
    say(&address)?;
    notice("keypeg is being served there, to this machine only. Ctrl-C stops it.");
    if !args.no_open && open::that_detached(&address).is_err() {
        notice("No browser could be opened. Open that address in one.");
    }
    server::serve(listener, session)
}
