//! A word list of one's own is stored once, however many games have it.

use rusqlite::Connection;

use crate::http::{Api, Served};
use crate::run::Home;

/// 20,000 words, of 120 KB.
fn list() -> String {
    let letter =
        |number: u32, place: u32| char::from(b'a' + (number / 26_u32.pow(place) % 26) as u8);
    let word = |number| String::from_iter((0..5).map(|place| letter(number, place))) + "\n";
    (0..20_000).map(word).collect()
}

fn size(home: &Home, name: &str) -> u64 {
    home.path().join(name).metadata().unwrap().len()
}

#[test]
fn games_under_several_rules_share_one_copy_and_a_key_writes_little() {
    let home = Home::new();
    home.write("w.txt", list());
    for flags in ["", "", "--hard", "--rows 5", "--scoring places", "--scoring total"] {
        home.run(&format!("--save --words w.txt --secret baaaa {flags}"), "caaaa").ok();
    }
    assert!(size(&home, "keypeg.db") < 220_000, "{}", size(&home, "keypeg.db"));

    let server = Served::in_home(&home);
    server.guess("daaaa");
    let before = size(&home, "keypeg.db-wal");
    server.guess("eaaaa");
    assert!(size(&home, "keypeg.db-wal") - before < 20_000);

    let (export, other) = (home.run("export", "").ok(), Home::new());
    other.run("import -", &export).ok();
    assert!(other.run("export", "").ok() == export && export.len() > 6 * 120_000);
    assert!(size(&other, "keypeg.db") < 220_000);
}

#[test]
fn the_lists_of_an_older_database_are_taken_out_of_its_games() {
    let home = Home::new();
    home.write("keypeg.db", include_bytes!("../data/database-v3.db"));
    let spelled = || {
        let sql = r#"SELECT count(*) FROM games WHERE entry LIKE '%"words":[%'"#;
        Connection::open(home.database()).unwrap().query_row(sql, [], |row| row.get(0))
    };
    assert!(spelled().is_ok_and(|games: i64| games > 0));
    assert!(home.run("export", "").ok().contains(r#""words":["#));
    assert_eq!(spelled(), Ok(0));
}

#[test]
fn a_damaged_list_is_never_taken_for_another() {
    let home = Home::new();
    home.write("w.txt", "cake lake make");
    home.run("--save --words w.txt --secret cake", "make").ok();
    let spoil = "UPDATE word_lists SET words = replace(words, 'lake', 'like')";
    Connection::open(home.database()).unwrap().execute(spoil, []).unwrap();
    home.run("history --resume 1", "").assert_refused("word list is missing or damaged");
    // Playing with the list again mends it.
    home.run("--save --words w.txt --secret lake", "make").ok();
    home.run("history --resume 1", "").ok();
}
