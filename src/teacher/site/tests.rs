use super::*;
use strum::IntoEnumIterator;

fn typed(next: &str) -> Embedding {
    Embedding { next: next.into(), ..Embedding::default() }
}

#[test]
fn the_default_is_the_plain_race() {
    let snippet = Embedding::from_query("view=site&lang=ro").snippet(None, Language::default(), "https://a.ro/joc/");
    assert!(snippet.starts_with(r#"<iframe src="https://a.ro/joc/?embed=1" "#), "{snippet}");
}

#[test]
fn the_next_address_is_read_as_people_paste_it() {
    for pasted in
        ["https://a.ro/doi", " https://a.ro/doi\u{200b} ", "a.ro/doi", "<https://a.ro/doi>", "https//a.ro/doi"]
    {
        assert_eq!(typed(pasted).next(), Ok(Some("https://a.ro/doi".into())), "{pasted}");
    }
    assert_eq!(typed("  ").next(), Ok(None));
    for refused in ["jocul doi", "doi.html", "javascript:alert(1)"] {
        assert_eq!(typed(refused).next(), Err(NotAnAddress), "{refused}");
    }
}

#[test]
fn an_address_stays_within_its_attribute_and_reaches_the_game_whole() {
    let next = r#"https://a.ro/?a=1&b="><script>#c"#;
    let snippet = typed(next).snippet(None, Language::default(), "https://a.ro/");
    assert_eq!(snippet.matches('<').count(), 2);
    let query = snippet.split(['?', '"']).nth(2).unwrap().replace("&amp;", "&");
    assert_eq!(Options::from_query(&query).page.next, typed(next).next().unwrap());
}

#[test]
fn a_reload_brings_the_form_back() {
    let homework = Options::from_query("tasks=rook-1,memory").course;
    let linked = Embedding::from_query("fen=8/8/8/8/3R4/8/5R2/8&time=60").linked;
    for offer in SiteOffer::iter() {
        let form = Embedding {
            offer,
            linked: linked.clone().filter(|_| offer == SiteOffer::Linked),
            ..typed("https://a.ro/doi")
        };
        let form =
            Paint::iter().fold(form, |form, paint| form.painted(paint, Colour::hex(0x102030 * (paint as u32 + 1))));
        assert_eq!(Embedding::from_query(&form.query(Some(&homework)).to_string()), form);
    }
}

#[test]
fn the_computers_level_goes_into_the_code_and_comes_back() {
    let form = Embedding { offer: SiteOffer::Computer, level: Level::iter().next_back().unwrap(), ..typed("") };
    assert_eq!(form.query(None).to_string(), "mode=computer&level=3");
    assert_eq!(Embedding::from_query("mode=computer&level=3"), form);
}

#[test]
fn each_game_of_a_series_has_a_name_that_its_colours_do_not_change() {
    let name = |form: Embedding| {
        let snippet = form.snippet(None, Language::default(), "https://a.ro/");
        Some(snippet.split_once(" name=\"")?.1.split_once('"')?.0.to_owned())
    };
    let second = name(typed("https://b.ro/doi"));
    assert!(second.is_some() && second != name(typed("https://b.ro/trei")));
    assert_eq!(name(typed("https://b.ro/doi").painted(Paint::Accent, Colour::hex(0))), second);
    assert_eq!([name(typed("")), name(typed("https://a.ro/doi"))], [None, None]);
}
