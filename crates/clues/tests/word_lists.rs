//! Word lists as people save them.

use keypeg_clues::read_word_list;
use keypeg_rules::Words;

#[test]
fn a_list_is_read_however_it_was_saved() {
    let clean = Words::new(["cake", "lake", "öljy"], [""; 0]).unwrap();
    for text in [
        "\u{feff}CAKE\r\nLake\r\nÖLJY\r\n\r\n",
        "cake\nlake\no\u{308}ljy",
        "cake, lake,öljy,cake",
        "sep=;\n\"cake\";\"lake\";\"öljy\"",
        "['cake', 'lake', 'öljy']",
        "# my words\nlake\u{a0}cake\töljy # Finnish",
        "1. cake\n2. lake\n3. öljy",
        "cake 1200\nlake 0.5\nöljy 1e-5",
        "rank,word,gloss\n1,cake,\"baked, sweet\"\n2,lake,pond\n3,öljy,oil",
        "Answers:\n- cake\n- lake\n- öljy",
        "3\ncake/SM\nlake/S\nöljy",
        r#"{"cake": 12, "lake": 7, "öljy": 1}"#,
        r#"{"name": "mine", "words": ["cake", "lake", "öljy"]}"#,
        r#"[{"clue": "pond", "word": "lake"}, {"word": "cake"}, {"word": "öljy"}]"#,
        "export const WORDS = [\n  'cake', // sweet\n  'lake',\n  'öljy',\n];",
    ] {
        assert_eq!(read_word_list(text, "", None).as_ref(), Ok(&clean), "{text}");
    }
    let dictionary = "a\nAnna\ncake\ncakes\ncat's\nit's\nlake\nzoo\nöljy";
    assert_eq!(read_word_list(dictionary, "", Some(4)), Ok(clean));
}

#[test]
fn no_figure_or_heading_becomes_a_word() {
    for (text, length, cause) in [
        ("word\ncake\nlake", None, "may be a heading"),
        ("cake\nlake\n1234\nmilk", None, "'1234' is a figure"),
        (r#"{"answers": ["cake"], "guesses": ["lake"]}"#, None, "more than one list"),
        ("a = ['cake']\nb = ['lake']", None, "more than one list"),
        ("word,count\nblank,2\nflank,3\nTotal,5", None, "may be a sum"),
        ("cake\nlakes", None, "--pegs N"),
        ("cake\nlakes", Some(7), "has 7 letters"),
    ] {
        let refusal = read_word_list(text, "", length).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}
