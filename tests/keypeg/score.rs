//! `keypeg score`

use crate::run::run;

#[test]
fn prints_black_white() {
    assert_eq!(run("score 1234567791 2134567891", "").ok(), "7-2\n");
    assert_eq!(run("score --json RBRY GRRW", "").ok(), "{\"black\":1,\"white\":1}\n");
    assert_eq!(run("score --colours 8 --blanks 12_8 m_gr", "").ok(), "0-4\n");
}

#[test]
fn holds_codes_to_the_rules_that_are_given() {
    run("score --preset classic 1237 1234", "").assert_refused("'7' is not in this game");
    run("score --preset ilk 1122 1234", "").assert_refused("A secret may not repeat");
    run("score 123 1234", "").assert_refused("one length");
}
