//! The form for a site's owner: the game as code to paste into a page.

#[cfg(test)]
mod tests;
mod view;

pub use view::SiteView;

use crate::core::Level;
use crate::course::Course;
use crate::formats::code::fingerprint;
use crate::formats::link::{Mode, NO_PAGE, Opening, Options, Query, clean, link_target, origin_of};
use crate::model::look::{Background, Colour, Look};
use crate::model::{Language, Paint, Players, SiteOffer};

/// What the fields show until a colour is chosen, as in styles/theme.css.
const ACCENT: Colour = Colour::hex(0x17607a);
const BACKGROUND: Colour = Colour::hex(0xf7eedb);
const SQUARES: [Colour; 2] = [Colour::hex(0xf6e3bd), Colour::hex(0xc8955f)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Embedding {
    pub offer: SiteOffer,
    /// The computer's.
    pub level: Level,
    pub linked: Option<Query>,
    /// As it is typed.
    pub next: String,
    pub look: Look,
}

#[derive(Debug, PartialEq)]
pub struct NotAnAddress;

impl Embedding {
    /// The page's address holds the game's own options.
    pub fn from_query(query: &str) -> Embedding {
        let Options { assignment, course, opening, page, names_task, names_game, .. } = Options::from_query(query);
        let offer = match assignment.terms.players {
            _ if course.is_listed() => SiteOffer::Homework,
            _ if matches!(opening, Opening::Overview) && assignment.task.is_on_path() => SiteOffer::Path,
            _ if names_task || !assignment.task.has_position() => SiteOffer::Linked,
            Players::Computer => SiteOffer::Computer,
            Players::Solo => SiteOffer::Solo,
            Players::Duel if names_game => SiteOffer::Linked,
            Players::Duel => SiteOffer::Race,
        };
        let linked = (offer == SiteOffer::Linked).then(|| Query::of(assignment));
        Embedding { offer, level: assignment.terms.level, linked, next: page.next.unwrap_or_default(), look: page.look }
    }

    /// `None` where there is no such homework or link.
    pub fn game(&self, offer: SiteOffer, homework: Option<&Course>) -> Option<Query> {
        let plain = Query::default();
        match offer {
            SiteOffer::Race => Some(plain),
            SiteOffer::Computer => {
                let level = (self.level != Level::default()).then_some(self.level.number());
                Some(plain.with("mode", Players::Computer).with_any("level", level))
            }
            SiteOffer::Solo => Some(plain.with("mode", Players::Solo)),
            SiteOffer::Path => Some(plain.with("mode", Mode::Path)),
            SiteOffer::Homework => homework.map(Query::of_course),
            SiteOffer::Linked => self.linked.clone(),
        }
    }

    /// A frame would follow any other relative address from the game's folder, which is not what an owner means.
    pub fn next(&self) -> Result<Option<String>, NotAnAddress> {
        match clean::value(&self.next) {
            word if word.is_empty() => Ok(None),
            word if word.eq_ignore_ascii_case(NO_PAGE) => Ok(Some(NO_PAGE.into())),
            _ => link_target(&self.next)
                .filter(|next| origin_of(next).is_some() || next.starts_with('/'))
                .map(Some)
                .ok_or(NotAnAddress),
        }
    }

    pub fn colour(&self, paint: Paint) -> Colour {
        let [light, dark] = self.look.squares.unwrap_or(SQUARES);
        match (paint, self.look.background) {
            (Paint::Accent, _) => self.look.accent.unwrap_or(ACCENT),
            (Paint::Background, Some(Background::Plain(colour))) => colour,
            (Paint::Background, _) => BACKGROUND,
            (Paint::LightSquares, _) => light,
            (Paint::DarkSquares, _) => dark,
        }
    }

    pub fn painted(mut self, paint: Paint, colour: Colour) -> Embedding {
        let [light, dark] = self.look.squares.unwrap_or(SQUARES);
        match paint {
            Paint::Accent => self.look.accent = Some(colour),
            Paint::Background => self.look.background = Some(Background::Plain(colour)),
            Paint::LightSquares => self.look.squares = Some([colour, dark]),
            Paint::DarkSquares => self.look.squares = Some([light, colour]),
        }
        self
    }

    fn without_next(&self, homework: Option<&Course>) -> Query {
        let code = |colour: Colour| colour.to_string().replace('#', "");
        let background = self.look.background.map(|background| match background {
            Background::Plain(colour) => code(colour),
            Background::Transparent => "transparent".into(),
        });
        self.game(self.offer, homework)
            .unwrap_or_default()
            .with_any("accent", self.look.accent.map(code))
            .with_any("background", background)
            .with_any("squares", self.look.squares.map(|squares| squares.map(code).join(",")))
    }

    pub fn query(&self, homework: Option<&Course>) -> Query {
        self.without_next(homework).with_any("next", self.next().ok().flatten())
    }

    /// Its last button doesn't lead away from the form.
    pub fn preview(&self, homework: Option<&Course>, language: Language, game_page: &str) -> String {
        self.without_next(homework).with("next", NO_PAGE).with("embed", 1).with("lang", language).at(game_page)
    }

    pub fn snippet(&self, homework: Option<&Course>, language: Language, address: &str) -> String {
        let source = self.query(homework).in_language(language).with("embed", 1).at(address).replace('&', "&amp;");
        let title = language.texts().page.title;
        let allowed = r#"allow="fullscreen; clipboard-write; web-share" allowfullscreen"#;
        // A frame from another site can't tell that site's pages apart, so each game of a series gets a name to save under.
        let next_elsewhere = self.next().ok().flatten().filter(|next| origin_of(next) != origin_of(address));
        let name = next_elsewhere.map_or(String::new(), |next| format!(r#" name="game-{}""#, fingerprint(&next)));
        format!(
            r#"<iframe src="{source}" title="{title}"{name} width="100%" height="600" style="border: 0" {allowed}></iframe>"#
        )
    }
}
