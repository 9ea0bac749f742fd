use super::*;
use crate::core::tests::mv;
use crate::core::{Refusal, Side, Variant};

fn texts(code: &str) -> &'static Texts {
    Language::from_code(code).unwrap().texts()
}

#[test]
fn romanian_plurals() {
    let said = [0, 1, 2, 19, 20, 100, 101, 119, 120].map(|count| texts("ro").moves(count)).join("; ");
    let expected =
        "0 mutări; 1 mutare; 2 mutări; 19 mutări; 20 de mutări; 100 de mutări; 101 mutări; 119 mutări; 120 de mutări";
    assert_eq!(said, expected);
    assert_eq!([0, 1, 21].map(|count| texts("en").moves(count)), ["0 moves", "1 move", "21 moves"]);
}

#[test]
fn notation_uses_the_languages_own_letters() {
    let written = |code| {
        ["a1a2", "b1c3", "c1c2", "e1e2", "f1e2"].map(|it| texts(code).notation(Variant::first().position(), mv(it)))
    };
    assert_eq!(written("ro"), ["Ta1–a2", "Cb1–c3", "Rc1–c2", "De1–e2", "Nf1–e2"]);
    assert_eq!(written("en-GB"), ["Ra1–a2", "Nb1–c3", "Kc1–c2", "Qe1–e2", "Bf1–e2"]);
}

#[test]
fn a_value_is_filled_in_as_it_is() {
    assert_eq!(fill("{1} {^0}", &[&"x{1}", &"{0}"]), "{0} X{1}");
    assert_eq!(texts("ro").refusal(Refusal::Finished(Side::White)), "Albul e deja acasă și nu mai mută.");
}

#[test]
fn romanian_has_commas_below_and_no_cedillas() {
    assert!(!format!("{:?}", texts("ro")).contains(['ş', 'ţ', 'Ş', 'Ţ']));
}

#[test]
fn every_language_has_the_same_slots_in_each_text() {
    let slots = |line: &str| (0..4).map(|slot| line.contains(&format!("{slot}}}"))).collect::<Vec<_>>();
    let default = format!("{:#?}", Language::DEFAULT.texts());
    for language in Language::all() {
        for (line, default_line) in format!("{:#?}", language.texts()).lines().zip(default.lines()) {
            assert_eq!(slots(line), slots(default_line), "{line}");
            assert!(!line.contains("\"\""), "an empty text: {line}");
        }
    }
}
