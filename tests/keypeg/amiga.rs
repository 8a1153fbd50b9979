//! `keypeg amiga`

use crate::run::run;

/// The board as columns, rows and colours, and the notices.
fn start(args: &str) -> (String, String) {
    let output = run(&format!("amiga --json {args}"), "");
    let notices = output.stderr.clone();
    let rules = &output.events()[0]["rules"];
    assert_eq!(rules["repeats"], "no");
    (format!("g{} t{} c{}", rules["pegs"], rules["rows"], rules["colors"]), notices)
}

fn start_with(tool_types: &[u8], args: &str) -> (String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, tool_types).unwrap();
    start(&format!("--tooltypes {} {args}", file.path().display()))
}

#[test]
fn arguments_work_in_any_order_and_either_case() {
    for (args, board) in [
        ("", "g4 t10 c6"),
        ("c12 T80 g5", "g5 t80 c12"),
        ("G12 C12 t99", "g12 t99 c12"),
        ("g1 t1 c2", "g1 t1 c2"),
        ("g2 c3 t5", "g2 t5 c3"),
        ("N", "g4 t8 c6"),
        ("t12 n", "g4 t12 c6"),
        ("m E", "g4 t10 c6"),
    ] {
        assert_eq!(start(args), (board.to_owned(), String::new()), "{args}");
    }
}

#[test]
fn an_unsuitable_board_falls_back_whole_and_says_why() {
    for (args, why) in [
        ("g0 t5", "Columns must be"),
        ("g13 c12", "Columns must be"),
        ("g-1", "Columns must be"),
        ("t0 c8", "Rows must be"),
        ("t100 c8", "Rows must be"),
        ("t99999999999999999999999", "Rows must be"),
        ("c1 g1", "Colours must be"),
        ("c13", "Colours must be"),
        ("g7 t20", "7 columns are more than the 6 colours"),
        ("g2 c3 t6", "6 rows are not fewer than the 6 possible secrets"),
    ] {
        let (board, notice) = start(args);
        assert!(board == "g4 t10 c6" && notice.starts_with(why), "{args}: {board} {notice}");
        assert_eq!(start(&format!("{args} n")).0, "g4 t8 c6");
    }
}

#[test]
fn the_question_mark_explains_and_nonsense_is_refused() {
    assert!(run("amiga g5 ?", "").ok().contains("GUESS=4"));
    for argument in ["g", "gx", "n5", "z", "é"] {
        run(&format!("amiga {argument}"), "").assert_refused("is not an Amiga argument");
    }
    run("amiga --secret 1123", "").assert_refused("may not repeat");
    assert_eq!(run("amiga --json g3 --secret 321", "321").events()[2]["result"], "won");
}

#[test]
fn tool_types_are_read_however_they_were_saved() {
    let utf16: Vec<u8> = "\u{feff}GUESS=3\r\nTRIES=12\r\nCOLORS=8"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in [
        &b"GUESS=3\nTRIES=12\nCOLORS=8\nCUSTOMSCREEN\nNOINTERLACE\nNOPAL\n"[..],
        b"\xef\xbb\xbf guess = 3 \r\n\r\n\tTries=012\r\ncolors\xc2\xa0=8",
        b"; f\xfcr mich\rGUESS=\xa03\rTRIES=12\rCOLORS=8\r",
        &utf16,
    ] {
        assert_eq!(start_with(file, ""), ("g3 t12 c8".to_owned(), String::new()), "{file:?}");
    }
    assert_eq!(start_with(b"nopal", "").0, "g4 t8 c6");
}

#[test]
fn tool_types_can_be_disabled_or_overridden() {
    let disabled = b";GUESS=3\nTRIES=12 ;\n (COLORS=8) \n ; NOPAL\nNOPAL=no\n(whatever)";
    assert_eq!(start_with(disabled, ""), ("g4 t10 c6".to_owned(), String::new()));
    assert_eq!(start_with(b"GUESS=99\nTRIES=12", "g5"), ("g5 t12 c6".to_owned(), String::new()));
}

#[test]
fn odd_tool_types_get_a_notice() {
    let (board, notice) = start_with(b"GUESS=5\nFARBE\xd6\x1b[2J=1", "");
    assert_eq!(board, "g5 t10 c6");
    assert_eq!(notice, "Tool types, line 2: 'FARBEÖ\\u{1b}[2J=1' is unknown, and is ignored.\n");
    let (board, notice) = start_with(b"GUESS=five\nTRIES=12", "");
    assert!(board == "g4 t10 c6" && notice.contains("line 1") && notice.contains("defaults"));
}

#[test]
fn unreadable_files_are_refused() {
    run("amiga --tooltypes no-such-file", "").assert_refused("Cannot read no-such-file");
    run("amiga --tooltypes -", [0xe3, 0x10, 0, 1]).assert_refused("not a text file");
    run("amiga --tooltypes -", [b' '; 65_537]).assert_refused("limit of 64 KB");
}

#[cfg(unix)]
mod on_the_board {
    use crate::board::{DOWN, open};

    #[test]
    fn quit_is_disabled_during_a_game_but_ctrl_c_leaves() {
        let mut pty = open("amiga --secret 6543");
        pty.press("1234\rq").see("Quit is off during a game");
        assert!(pty.press("\x03").ends_tidily().success());
        assert!(open("amiga --secret 6543").press("1234\rxyq").ends_tidily().success());
    }

    #[test]
    fn the_fallback_is_explained_at_the_start_and_in_configure() {
        let mut pty = open("amiga g7 n");
        pty.see("7 columns are more than the 6 colours").see("row 1 of 8");
        pty.press(&format!("e20{DOWN}5\r")).see("row 1 of 20").press("e100").see("Rows must be");
        insta::assert_snapshot!(pty.text());
        pty.press("\r").see("row 1 of 8").see("4 pegs").see("Rows must be a number from 1 to 99");
    }

    #[test]
    fn tall_boards_are_compact_unless_interlace_is_off() {
        assert!(!open("amiga t18").text().contains("more"));
        open("amiga t18 e").see("▲ 8 more");
        insta::assert_snapshot!(
            open("amiga g12 c12 t99 e --seed 1").press("123456789twk\r").see("Row 1:").text()
        );
    }
}
