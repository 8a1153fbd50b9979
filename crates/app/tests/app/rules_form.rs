//! The form in which rules are chosen.

use keypeg_app::rules_form::{Field, Purpose, RulesForm};
use keypeg_app::wording::Face;
use keypeg_rules::{Preset, Rules};

#[test]
fn an_untouched_form_gives_back_its_rules() {
    let own = Rules::builder().symbols("cat,dog,owl".parse().unwrap()).build().unwrap();
    for rules in Preset::all().map(Preset::rules).chain([own]) {
        for purpose in [Purpose::Play(None), Purpose::Solver] {
            assert_eq!(RulesForm::new(&rules, purpose).rules().unwrap(), rules, "{purpose:?}");
        }
    }
}

#[test]
fn any_preset_is_reached_from_any_other_and_its_choice_plays_it() {
    for from in Preset::all().map(Preset::rules) {
        for (place, preset) in Preset::all().enumerate() {
            let mut form = RulesForm::new(&from, Purpose::Play(None));
            form.set(Field::Preset, place);
            assert_eq!(form.rules().unwrap(), preset.rules());
            assert_eq!(form.choice().unwrap().rules(&from, None).unwrap().0, preset.rules());
        }
    }
}

#[test]
fn a_step_on_and_a_step_back_change_nothing() {
    let rules = Preset::Super.rules();
    let mut form = RulesForm::new(&rules, Purpose::Play(None));
    for line in 0..form.lines(Face::Terminal).len() {
        form.step(&form.lines(Face::Terminal)[line], 1);
        assert_ne!(form.rules().unwrap(), rules);
        form.step(&form.lines(Face::Terminal)[line], -1);
        assert_eq!(form.rules().unwrap(), rules);
    }
}

#[test]
fn rules_that_cannot_be_played_are_refused_until_they_are_mended() {
    let mut form = RulesForm::new(&Preset::Amiga.rules(), Purpose::Play(None));
    form.set(Field::Pegs, 7);
    assert!(form.rules().unwrap_err().to_string().contains("colours"));
    form.set(Field::Colors, 7);
    assert_eq!(form.rules().unwrap().secret_count(), 5040);
}
