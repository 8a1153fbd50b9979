//! A game that was left unrated is rated later.

use std::time::{Duration, Instant};

use crate::http::Served;
use crate::run::Home;

#[test]
fn the_statistics_come_to_be_the_same_however_fast_the_player_left() {
    let (patient, hasty) = (Home::new(), Home::new());
    for rows in ["1111\n2222\n3632", "1122\n1344\n3632", "1234\n1234\nabort", "hint\n3632"] {
        patient.run("--save --secret 3632", rows).ok();
    }
    assert_eq!(patient.json("stats")["by_rules"][0]["reviewed"], 3);
    for mut game in patient.run("export", "").events() {
        game.as_object_mut().unwrap().remove("choice_cost");
        hasty.run("import -", game.to_string()).ok();
    }
    assert_eq!(hasty.json("stats")["by_rules"][0]["reviewed"], 0);

    let (_server, start) = (Served::in_home(&hasty), Instant::now());
    while hasty.json("stats") != patient.json("stats") {
        assert!(start.elapsed() < Duration::from_secs(60), "{}", hasty.json("stats"));
        std::thread::sleep(Duration::from_millis(20));
    }
}
