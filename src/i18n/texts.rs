//! The table that each language fills in. A missing text doesn't compile. `{0}`, `{1}`, … are filled by `fill`.

use crate::lessons::{self, Topic};

type Text = &'static str;

#[cfg_attr(test, derive(Debug))]
pub struct Texts {
    /// As in the `lang` option.
    pub code: Text,
    /// The language's name for itself.
    pub name: Text,
    /// Which of three forms a noun takes after a number.
    pub plural: fn(usize) -> usize,
    pub chess: ChessTexts,
    pub refusals: RefusalTexts,
    pub problems: ProblemTexts,
    pub page: PageTexts,
    pub board: BoardTexts,
    pub panel: PanelTexts,
    pub play: PlayTexts,
    pub news: NewsTexts,
    pub coach: CoachTexts,
    pub result: ResultTexts,
    pub menu: MenuTexts,
    pub memory: MemoryTexts,
    pub teacher: TeacherTexts,
    pub rules: RuleTexts,
    pub lessons: lessons::Words,
}

/// Lists by kind go king, queen, rook, bishop, knight. Lists by side go White, Black.
#[cfg_attr(test, derive(Debug))]
pub struct ChessTexts {
    /// Inside a sentence.
    pub sides: [Text; 2],
    pub side_labels: [Text; 2],
    /// As headings.
    pub kinds: [Text; 5],
    pub white_pieces: [Text; 5],
    pub black_pieces: [Text; 5],
    /// In notation.
    pub letters: [Text; 5],
    pub too_many: [Text; 5],
    pub how_it_moves: [Text; 5],
    pub where_it_lives: [Text; 5],
    pub back_rank: [Text; 2],
    pub queen_slip: [Text; 2],
    pub king_slip: Text,
    pub queen_on_her_colour: Text,
    /// The word after a number, in each `Texts::plural` form.
    pub moves: [Text; 3],
    pub stars: [Text; 3],
    pub pieces: [Text; 3],
    pub hints: [Text; 3],
    pub undos: [Text; 3],
}

#[cfg_attr(test, derive(Debug))]
pub struct RefusalTexts {
    pub game_over: Text,
    pub no_piece: Text,
    pub not_your_turn: Text,
    pub finished: Text,
    pub other_half: Text,
    pub other_bishops_home: Text,
    pub taken: Text,
    pub blocked: Text,
    pub computers_turn: Text,
    pub computers_piece: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct ProblemTexts {
    pub bad_value: Text,
    pub expected_number: Text,
    pub expected_address: Text,
    pub expected_help: Text,
    pub too_long: Text,
    pub bad_position: Text,
    pub rank_count: Text,
    pub rank_length: Text,
    pub letter: Text,
    pub pawn: Text,
    pub wrong_half: Text,
    pub bishops_on_one_colour: Text,
    pub no_pieces: Text,
    pub all_home: Text,
    pub too_many_moves: Text,
    pub unreadable_move: Text,
    pub illegal_move: Text,
    pub message_too_large: Text,
    pub malformed_message: Text,
    pub storage_set_aside: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct PageTexts {
    pub title: Text,
    pub flip: Text,
    pub sound: Text,
    pub fullscreen: Text,
    pub menu: Text,
    pub close: Text,
    pub read_aloud: Text,
    pub back_to_game: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct BoardTexts {
    pub label: Text,
    pub caption: Text,
    pub empty: Text,
    pub home: Text,
    pub away: Text,
    pub target: Text,
    pub hinted: Text,
    pub mistake: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct PanelTexts {
    pub computer: Text,
    pub to_move: Text,
    pub home: Text,
    pub progress: Text,
    pub done: Text,
    pub target: Text,
    pub par: Text,
    pub time_left: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct PlayTexts {
    pub begin: Text,
    pub begin_alone: Text,
    pub turn: [Text; 2],
    pub your_turn: Text,
    pub computers_turn: Text,
    pub plays_on: Text,
    pub clock_waits: Text,
    pub paused: Text,
    pub variants: Text,
    pub variant: Text,
    pub random: Text,
    pub time: Text,
    pub no_clock: Text,
    pub minutes: Text,
    pub restart: Text,
    pub pause: Text,
    pub resume: Text,
    pub bring_back: Text,
    pub rules: Text,
}

/// What only a screen reader says.
#[cfg_attr(test, derive(Debug))]
pub struct NewsTexts {
    pub new_game: Text,
    pub brought_back: Text,
    pub picked_up: Text,
    pub picked_up_can_go: Text,
    pub picked_up_stuck: Text,
    pub let_go: Text,
    pub moved: Text,
    pub moved_home: Text,
    pub placed: Text,
    pub removed: Text,
    pub took_back: Text,
    pub resumed: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct CoachTexts {
    pub hint: Text,
    pub undo: Text,
    pub hint_piece: Text,
    pub hint_square: Text,
    pub makes_room: Text,
    pub review: Text,
    pub played: Text,
    pub shortest: Text,
    pub first: Text,
    pub previous: Text,
    pub following: Text,
    pub last: Text,
    pub good_move: Text,
    pub wasted_move: Text,
    pub end_of_line: Text,
    pub end_of_shortest: Text,
    pub no_waste: Text,
    pub waste_sum: Text,
    pub waste_so_far: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct ResultTexts {
    pub wins: Text,
    pub you_win: Text,
    pub computer_wins: Text,
    pub draw: Text,
    pub solved: Text,
    pub solved_by_another: Text,
    pub unsolved: Text,
    pub fewer_moves: Text,
    pub same_moves: Text,
    pub out_of_time: Text,
    pub solved_in: Text,
    pub try_again: Text,
    pub used_help: Text,
    pub best: Text,
    pub replay: Text,
    pub another: Text,
    pub again: Text,
    pub next_game: Text,
    pub see_results: Text,
    pub homework: Text,
    pub closing: Text,
    pub not_played: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct MenuTexts {
    pub who_plays: Text,
    /// Two players, solo, against the computer.
    pub modes: [Text; 3],
    pub side: Text,
    pub level: Text,
    pub levels: [Text; 3],
    pub play: Text,
    pub learn: Text,
    pub lessons: Text,
    pub lesson: Text,
    pub settings: Text,
    pub hints: Text,
    pub ghosts: Text,
    pub face_to_face: Text,
    pub theme: Text,
    pub themes: [Text; 3],
    pub language: Text,
    pub new_player: Text,
    pub new_player_question: Text,
    pub new_player_yes: Text,
    pub new_player_no: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct MemoryTexts {
    pub title: Text,
    pub task: Text,
    pub both: Text,
    pub tray: Text,
    pub in_tray: Text,
    pub take_from_tray: Text,
    pub check: Text,
    pub missing: Text,
    pub mend: Text,
    pub mistake: Text,
    pub passed: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct TeacherTexts {
    pub title: Text,
    pub editor: Text,
    pub guide: Text,
    /// The file that the build makes from the guide in this language.
    pub guide_page: Text,
    pub eraser: Text,
    pub clear: Text,
    pub fill: Text,
    pub fen: Text,
    pub unfair: Text,
    pub share: Text,
    pub link: Text,
    pub embed_code: Text,
    pub copy: Text,
    pub copied: Text,
    pub copy_by_hand: Text,
    pub qr: Text,
    pub enlarge: Text,
    pub qr_too_long: Text,
    pub homework_note: Text,
    pub homework_too_long: Text,
    pub only_here: Text,
    pub address_question: Text,
    pub address_refused: Text,
    pub save: Text,
    pub change_address: Text,
    pub worksheet: Text,
    pub print: Text,
    pub name: Text,
    pub instructions: Text,
    pub answer_key: Text,
    pub other_answers: Text,
}

#[cfg_attr(test, derive(Debug))]
pub struct RuleTexts {
    pub start: Topic,
    pub squares: Topic,
    pub corners: Topic,
    pub royals: Topic,
    pub bishops: Topic,
    pub turns: Topic,
    pub halves: Topic,
    pub green: Topic,
    pub panel: Topic,
    pub variants: Topic,
    pub winning: Topic,
    pub clock: Topic,
    pub stars: Topic,
}
