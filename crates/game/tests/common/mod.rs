use keypeg_rules::{Preset, Repeats, Rows, Rules, Symbols};
use proptest::prelude::*;
use proptest::sample::select;

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() }
}

/// Any playable rules: presets, changed presets, and symbols of one's own.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let presets = || select(Preset::all().collect::<Vec<_>>());
    let own = proptest::collection::btree_set("[!-+0-9?-Za-zé🔴]|[a-z0-9]{2,4}", 2..=16);
    let base = prop_oneof![
        (presets(), 2..=16usize).prop_map(|(preset, colors)| preset.builder().colors(colors)),
        own.prop_map(|symbols| Rules::builder().symbols(Symbols::new(symbols).unwrap())),
    ];
    let rows = prop_oneof![Just(Rows::Unlimited), (1..=9999usize).prop_map(Rows::Limited)];
    let changed = (base, 1..=16usize, rows, select(Repeats::ALL.to_vec()), any::<[bool; 2]>())
        .prop_filter_map("unplayable", |(base, pegs, rows, repeats, [blanks, hard])| {
            base.pegs(pegs).rows(rows).repeats(repeats).blanks(blanks).hard(hard).build().ok()
        });
    prop_oneof![1 => presets().prop_map(Preset::rules), 4 => changed]
}
