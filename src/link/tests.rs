use super::{Audience, Options, Problem};
use crate::app::tests::*;
use crate::course::Assignment;
use proptest::prelude::*;

fn link(query: &str) -> String {
    let options = Options::from_query(query);
    assert_eq!(options.problems, [], "{query}");
    Query::of(options.assignment).to_string()
}

#[test]
fn options_are_read_as_people_and_sites_write_them() {
    assert_eq!(link("?VARIANT=%203+&Time=60&utm_source=x#variant=2"), "variant=3&time=60");
    assert_eq!(link("variant=2&amp;mode=SOLO&side=Black&hints=0&time="), "variant=2&mode=solo&side=black&hints=0");
    assert_eq!(link("variant=2&fen=8%2F8/r7/8/8/R7/8/8+w+-+-+0+1"), ROOKS);
    assert_eq!(link("mode=solo&lesson=3"), "mode=lesson&lesson=3");
    assert_eq!(link("mode=lesson"), "mode=lesson&lesson=1");
    assert_eq!(open("lang=EN-gb&theme=Dark").state.texts().code, "en");
}

#[test]
fn a_bad_value_is_named_and_the_default_is_used() {
    let bad = "variant=5 variant=x time=-1 time=3601 time=1.5 mode=chess side=red level=0 hints=2 embed=yes lang=xx \
        theme=blue lesson=0 lesson=99 next=javascript:alert(1) next=data:,x origin=example.com help=1";
    for query in bad.split_whitespace() {
        let (tab, (name, value)) = (open(query), query.split_once('=').unwrap());
        assert!(tab.problems().contains(&format!("Opțiunea {name} nu poate fi „{value}”")), "{}", tab.problems());
        assert_eq!((tab.state.attempt().assignment, &tab.state.page.next), (Assignment::default(), &None));
    }
}

#[test]
fn one_bad_option_spoils_no_other() {
    let tab = open("fen=8/8/8/8/8/8/P7/8&variant=2&time=60&lang=en");
    assert_eq!(tab.problems(), "The position (fen) can’t be played. It has a pawn, and this game has no pawns.");
    assert_eq!(tab.link(), "variant=2&time=60");
}

#[test]
fn a_script_cannot_hide_in_next() {
    for hidden in ["java%09script:x", "%01javascript:x", "%20JavaScript:x", "vbscript:x", "https:x"] {
        assert_eq!(open(&format!("next={hidden}")).state.page.next, None, "{hidden}");
    }
    for fine in ["../next.html", "/a:b", "?page=2", "https://chess.example/2"] {
        assert_eq!(open(&format!("next={fine}")).state.page.next.as_deref(), Some(fine));
    }
}

#[test]
fn an_origin_is_spelt_as_browsers_do_and_a_bad_one_shuts_everybody_out() {
    let audience = |origin: &str| open(&format!("origin={origin}")).state.page.audience;
    assert_eq!(audience("HTTPS://School.example:443/page"), Audience::Only("https://school.example".into()));
    assert!(!audience("https://school.example").includes("https://school.example.evil.test"));
    assert_eq!([audience("school.example"), audience("*")], [Audience::Nobody, Audience::Nobody]);
}

#[test]
fn an_option_over_8_kb_is_refused() {
    let problems = |length: usize| Options::from_query(&format!("next={}", "a".repeat(length))).problems;
    assert_eq!([problems(8192), problems(8193)], [vec![], vec![Problem::TooLong("next")]]);
}

#[test]
fn a_position_with_one_side_is_a_puzzle_for_that_side() {
    for mode in ["duel", "solo", "computer"] {
        let mut tab = open(&format!("mode={mode}&fen=8/8/r7/8/8/8/8/8"));
        assert_eq!((tab.mode().as_str(), tab.state.near_side()), ("solo", Side::Black));
        assert_eq!(tab.finish().stars(), Some(3));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_address_opens_a_game_whose_own_link_opens_it_again(query in prop_oneof![
        ".*",
        "((variant|fen|time|next|mode|side|level|hints|origin|lang|lesson|moves|help|ended)=([0-9]{1,2}|solo|computer|black|time|b1c3|%[0-9a-f]{2}|.{0,9})&){1,6}",
    ]) {
        let tab = open(&query);
        let opened = tab.state.attempt().assignment;
        prop_assert_eq!(tab.problems().is_empty(), tab.state.problems.is_empty());
        let again = Options::from_query(&tab.link()).assignment;
        prop_assert_eq!(again.seating(), opened.seating());
    }
}

#[test]
fn a_public_address_is_read_as_a_teacher_types_it() {
    let read = [" school.example/chess/?variant=2 ", "http://10.0.0.2:8080/", "C:\\game.html", "https://a.example/\"x"];
    let expected = [Some("https://school.example/chess/"), Some("http://10.0.0.2:8080/"), None, None];
    assert_eq!(read.map(super::public_address), expected.map(|it| it.map(String::from)));
}
