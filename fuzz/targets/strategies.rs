//! A strategy file. A tree that passes is written back, and reads the same.

#![no_main]

use keypeg_fuzz::check_message;
use keypeg_solver::Tree;

libfuzzer_sys::fuzz_target!(|json: &str| {
    if let Ok(tree) = Tree::from_json(json).inspect_err(check_message) {
        assert_eq!(u128::from(tree.histogram().iter().sum::<u64>()), tree.rules().secret_count());
        assert_eq!(Tree::from_json(&serde_json::to_string(&tree).unwrap()), Ok(tree));
    }
});
