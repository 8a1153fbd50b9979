//! `keypeg export`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use keypeg_app::store::StoreError;
use keypeg_files::out_file::OutFile;

use crate::store::{self, Export};
use crate::system::notice;

#[derive(clap::Args)]
#[command(after_help = "A damaged game is named and left out.")]
pub struct Args {
    /// Write to this file, in UTF-8, in place of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    match args.out.filter(|path| path.as_os_str() != "-") {
        Some(path) => {
            anyhow::ensure!(
                !store::is_part_of_database(&path),
                "{} is the database itself. Give another name.",
                path.display()
            );
            OutFile::new(&path)?.write(write_games)
        }
        None => write_games(&mut BufWriter::new(io::stdout().lock())),
    }
}

fn write_games(out: &mut dyn Write) -> Result<()> {
    let (export, mut has_games) = (Export::open()?, false);
    for line in export.lines() {
        match line {
            Err(damage @ StoreError::DamagedGame(..)) => {
                notice(format_args!("warning: {damage} It is left out."))
            }
            line => {
                writeln!(out, "{}", line?)?;
                has_games = true;
            }
        }
    }
    match export.damage {
        Some(damage) if !has_games => return Err(damage.into()),
        Some(damage) => notice(format_args!("warning: {}", store::with_path(&damage))),
        None => {}
    }
    Ok(out.flush()?)
}
