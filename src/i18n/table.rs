//! The table that each language fills in. A text with arguments is a function, so the compiler checks their names and
//! types, and a missing text doesn't compile.

pub use crate::components::Thing;
pub use crate::core::{ByKind, BySide, FenError, Kind, Move, Piece, Place, PositionError, Refusal, Side, Square};
pub use crate::course::path::{Chapter, Idea, PathTexts};
pub use crate::exercises::collect::CollectTexts;
pub use crate::exercises::quiz::QuizTexts;
pub use crate::exercises::race::{CoachTexts, RaceTexts, ResultTexts};
pub use crate::exercises::setup::SetupTexts;
pub use crate::exercises::{Players, RecordError, Slip};
pub use crate::link::{Clash, Expected, Problem};
pub use crate::players::{Animal, PlayerTexts};
pub use crate::teacher::{ClassTexts, DeskTexts, HomeworkTexts, PrintTexts, Ready, Sheet, SlideTexts, View};
pub use crate::{app::Theme, core::IllegalMove, core::Level};
pub use crate::{report::code::Flaw, storage::RestoreError};

use crate::core::Position;
pub use crate::course::{Course, Lesson, Variant};

pub type Text = &'static str;

/// A lesson's title, and its sentence or two.
#[derive(Clone, Copy, PartialEq)]
pub struct Topic {
    pub title: Text,
    pub idea: Text,
}

pub struct Texts {
    /// As in the `lang` option.
    pub code: Text,
    /// ISO 639-2's, by which some devices name a voice's language.
    pub long_code: Text,
    /// The language's name for itself.
    pub name: Text,
    pub chess: ChessTexts,
    pub problems: ProblemTexts,
    pub page: PageTexts,
    pub board: BoardTexts,
    pub panel: PanelTexts,
    pub help: HelpTexts,
    pub course: CourseTexts,
    pub menu: MenuTexts,
    pub players: PlayerTexts,
    pub teacher: TeacherTexts,
    pub rules: RuleTexts,
    pub lessons: [Topic; Lesson::COUNT],
    pub race: RaceTexts,
    pub setup: SetupTexts,
    pub collect: CollectTexts,
    pub quiz: QuizTexts,
    pub path: PathTexts,
}

impl Texts {
    /// Who has won. Against the computer, the child is "you".
    pub fn winner(&self, winner: Side, computer: Option<Side>) -> String {
        match computer {
            Some(computer) if computer == winner => self.course.computer_wins.into(),
            Some(_) => self.course.you_win.into(),
            None => (self.course.wins)(winner),
        }
    }

    /// A move made in `position`, like `Cb1–c3`.
    pub fn notation(&self, position: Position, Move { from, to }: Move) -> String {
        let letter = position.piece_on(from).map_or("", |piece| self.chess.letters[piece.kind]);
        format!("{letter}{from}–{to}")
    }
}

pub struct ChessTexts {
    /// As labels.
    pub sides: BySide<Text>,
    /// As headings.
    pub kinds: ByKind<Text>,
    pub piece: fn(piece: Piece) -> Text,
    /// In notation.
    pub letters: ByKind<Text>,
    pub how_it_moves: ByKind<Text>,
    pub refusal: fn(refusal: Refusal) -> String,
    pub moves: fn(count: usize) -> String,
    /// The same without the number, where that is drawn apart.
    pub moves_unit: fn(count: usize) -> Text,
    pub stars: fn(count: u8) -> String,
}

pub struct ProblemTexts {
    pub position: fn(error: PositionError) -> String,
    pub option: fn(problem: &Problem) -> String,
    pub clash: fn(clash: Clash) -> String,
    pub set_aside: Text,
    pub unsaved: Text,
    pub unrecorded: Text,
}

pub struct PageTexts {
    pub title: Text,
    pub flip: Text,
    pub sound: Text,
    pub fullscreen: Text,
    pub menu: Text,
    pub more: Text,
    pub close: Text,
    pub read_aloud: Text,
    pub rules: Text,
}

pub struct BoardTexts {
    pub moved: fn(piece: Piece, played: Move) -> String,
    pub label: Text,
    pub caption: Text,
    pub empty: Text,
    pub thing: fn(thing: Thing) -> Text,
    pub tinted: Text,
    pub home: Text,
    pub away: Text,
    /// Of the piece in hand.
    pub its_home: Text,
    pub target: Text,
    pub hinted: Text,
    pub mistake: Text,
    pub tray: Text,
    pub in_tray: fn(piece: Piece, left: usize) -> String,
    pub eraser: Text,
    pub picked_up: fn(piece: Piece, from: Square) -> String,
    pub let_go: Text,
    pub placed: fn(piece: Piece, square: Square) -> String,
    pub removed: fn(piece: Piece) -> String,
}

pub struct HelpTexts {
    pub hint: Text,
    pub undo: Text,
    pub hint_square: fn(piece: Piece, best: Move) -> String,
    pub hints: fn(count: usize) -> String,
    pub undos: fn(count: usize) -> String,
    pub you_had: fn(help: &str) -> String,
}

pub struct PanelTexts {
    pub computer: Text,
    pub to_move: Text,
    pub home: Text,
    pub progress: Text,
    /// The same, where it is not pieces that are counted.
    pub share_done: Text,
    pub done: Text,
    pub target: Text,
    pub par: Text,
    pub time_left: Text,
}

pub struct CourseTexts {
    pub variants: Text,
    pub variant: fn(number: usize) -> String,
    pub tasks: Text,
    pub task: fn(place: usize) -> String,
    pub lessons: Text,
    pub lesson: fn(number: usize) -> String,
    pub memory: Text,
    pub random: Text,
    pub restart: Text,
    pub bring_back: Text,
    pub brought_back: Text,
    pub back_to_game: Text,
    pub go_on: Text,
    pub another: Text,
    pub again: Text,
    pub next_game: Text,
    pub linked: Text,
    pub results: Text,
    pub complete: Text,
    pub missing_tasks: fn(places: &[usize]) -> String,
    pub missing_variants: fn(places: &[usize]) -> String,
    pub finished: Text,
    pub not_finished: Text,
    pub afresh: Text,
    pub wins: fn(winner: Side) -> String,
    pub you_win: Text,
    pub computer_wins: Text,
    pub computer_joins: fn(child: Side) -> String,
    pub out_of_time: fn(loser: Side) -> String,
    pub you_as: fn(side: Side) -> String,
    pub all_home: Text,
    pub draw: Text,
    pub solved: Text,
    pub unsolved: Text,
}

pub struct MenuTexts {
    pub who_plays: Text,
    pub players: fn(players: Players) -> Text,
    pub which_side: Text,
    pub which_level: Text,
    pub level: fn(level: Level) -> Text,
    pub time: Text,
    pub no_clock: Text,
    pub minutes: fn(count: u32) -> String,
    pub play: Text,
    pub learn: Text,
    pub grown_ups: Text,
    pub hints: Text,
    pub ghosts: Text,
    pub face_to_face: Text,
    pub which_theme: Text,
    pub theme: fn(theme: Theme) -> Text,
    pub language: Text,
    pub erase: Text,
    pub erase_question: Text,
    pub erase_yes: Text,
    pub erase_no: Text,
}

pub struct TeacherTexts {
    pub title: Text,
    pub own_page: Text,
    pub editor: Text,
    pub guide: Text,
    /// The file that the build makes from the guide in this language.
    pub guide_page: Text,
    pub clear: Text,
    pub fill: Text,
    pub from_game: Text,
    pub play: Text,
    pub fen: Text,
    pub remove_pawns: Text,
    pub one_army: Text,
    pub unplayable: Text,
    pub unfair: fn(favoured: Side) -> String,
    pub share: Text,
    pub link: Text,
    pub embed_code: Text,
    pub to_teacher: Requests,
    pub to_child: Requests,
    pub copied: Text,
    pub qr: Text,
    pub enlarge: Text,
    pub qr_too_long: Text,
    pub send_game: Text,
    pub send_game_note: Text,
    pub game_too_long: Text,
    pub send: Text,
    pub your_name: Text,
    pub no_name: Text,
    pub send_by_app: Text,
    pub show_code: Text,
    pub report_note: Text,
    pub only_here: Text,
    pub address_question: Text,
    pub worksheet: Text,
    pub print: Text,
    pub name: Text,
    pub signed: Text,
    pub instructions: fn(example: &str) -> String,
    pub answer_key: Text,
    pub other_answers: Text,
}

/// What sharing asks its user to do. Some languages address a teacher and a child differently.
#[derive(PartialEq)]
pub struct Requests {
    pub copy: Text,
    pub copy_by_hand: Text,
    pub address_refused: Text,
    pub save: Text,
    pub change_address: Text,
}

/// The facts stand under the headings in this order.
pub struct RuleTexts {
    pub headings: [Text; 7],
    pub same_start: Text,
    pub no_pawns: Text,
    pub squares: Text,
    pub corners: Text,
    pub royals: Text,
    pub target: Text,
    pub moves: ByKind<Text>,
    pub jumping: Text,
    pub taking_turns: Text,
    pub halves: Text,
    pub green: Text,
    pub panel: Text,
    pub fewer_moves: Text,
    pub clock: Text,
    pub stars: Text,
    pub starts: Text,
    pub buttons: Text,
}
