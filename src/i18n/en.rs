//! English.

use super::table::*;
use super::{capital, numbered};

/// Inside a sentence.
const SIDES: BySide<Text> = BySide { white: "White", black: "Black" };
const MOVES: [Text; 2] = ["move", "moves"];

/// The form that a noun takes after a number.
fn noun(count: usize, [one, many]: [Text; 2]) -> Text {
    if count == 1 { one } else { many }
}

fn counted(count: usize, forms: [Text; 2]) -> String {
    format!("{count} {}", noun(count, forms))
}

fn moves(count: usize) -> String {
    counted(count, MOVES)
}

fn pupils(count: usize) -> String {
    counted(count, ["pupil", "pupils"])
}

fn name(piece: Piece) -> Text {
    let white = ByKind {
        king: "white king",
        queen: "white queen",
        rook: "white rook",
        bishop: "white bishop",
        knight: "white knight",
        pawn: "white pawn",
    };
    let black = ByKind {
        king: "black king",
        queen: "black queen",
        rook: "black rook",
        bishop: "black bishop",
        knight: "black knight",
        pawn: "black pawn",
    };
    BySide { white, black }[piece.side][piece.kind]
}

fn place(place: Place) -> String {
    match place {
        Place::File(_) => format!("the {place}-file"),
        Place::Rank(_) => format!("rank {place}"),
        Place::Square(_) => format!("the square {place}"),
    }
}

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "The game is over.".into(),
        Refusal::NoPiece => "There is no piece there.".into(),
        Refusal::NotYourTurn(mover) => format!("It’s not your turn. {} moves now.", SIDES[mover]),
        Refusal::Finished(side) => format!("{} is home and moves no more.", SIDES[side]),
        Refusal::OtherHalf => "That is the other half. Stay in your own!".into(),
        Refusal::OtherBishopsHome(own_home) => {
            format!("That is the other bishop’s home. This one keeps to its colour and goes to {own_home}.")
        }
        Refusal::NotHowItMoves(kind) => TEXTS.chess.how_it_moves[kind].into(),
        Refusal::Taken => "That square is taken.".into(),
        Refusal::Blocked => "A piece is in the way. Only the knight jumps.".into(),
    }
}

fn position_error(error: PositionError) -> String {
    match error {
        PositionError::Fen(FenError::RankCount { found, expected }) => {
            format!("It needs {expected} ranks with “/” between them, not {found}.")
        }
        PositionError::Fen(FenError::RankLength(rank)) => format!("Rank {rank} does not have exactly 8 squares."),
        PositionError::Fen(FenError::Letter(letter)) => {
            format!("“{letter}” is not a piece. FEN uses the letters K, Q, R, B and N.")
        }
        PositionError::Fen(FenError::Pawn) => "It has a pawn, and this game has no pawns.".into(),
        PositionError::Fen(FenError::NoneInLink) => "The link holds no position.".into(),
        PositionError::Fen(FenError::TooLong) => "The text is too long: it is over 8 KB.".into(),
        PositionError::TooMany(Piece { side, kind }) => {
            let most = ByKind {
                king: "only one king",
                queen: "only one queen",
                rook: "at most two rooks",
                bishop: "at most two bishops",
                knight: "at most two knights",
                pawn: "at most eight pawns",
            };
            format!("{} can have {}.", SIDES[side], most[kind])
        }
        PositionError::WrongHalf { piece, square } => format!("The {} on {square} is in the wrong half.", name(piece)),
        PositionError::BishopsOnOneColour(side) => {
            format!("{} has two bishops on the same colour, so one can never get home.", SIDES[side])
        }
        PositionError::NoPieces => "There is no piece on the board.".into(),
        PositionError::AllHome => "Every piece is already home.".into(),
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::BadValue { name, value, expected } => {
            let expected = match expected {
                Expected::Number { least, most } => format!("a whole number from {least} to {most}"),
                Expected::OneOf(words) => words.join(", "),
                Expected::Address => "a web address (http or https)".into(),
                Expected::WholeAddress => "a whole address (https://…) or one that starts with /, since the game is on another site than the page".into(),
Expected::SecondsUsed => "two numbers of seconds with a comma between them".into(),
                Expected::HelpCounts => "four numbers with commas between them".into(),
                Expected::Text => "a text".into(),
                Expected::Step => "the id of a step of the path, like rook-2".into(),
                Expected::Colour => "a hex colour, like 17607a".into(),
                Expected::ColourOrTransparent => "a hex colour, like ffffff, or transparent".into(),
                Expected::TwoColours => "two hex colours, the light one first, like f0d9b5,b58863".into(),
                Expected::Stars { count } => format!("a number from 0 to 3 for each task, {count} in all"),
            };
            format!("The option {name} can’t be “{value}”. It takes: {expected}.")
        }
        Problem::Misspelt { given, meant } => {
            format!("There is no option “{given}”. The right name is probably {meant}.")
        }
        Problem::TooLong(name) => format!("The option {name} is too long: it is over 8 KB."),
        Problem::BadPosition(error) => format!("The position (fen) can’t be played. {}", position_error(*error)),
        Problem::BadTask { place, text, cause } => {
            let (variants, lessons, rungs) = (limits::VARIANTS, limits::LESSONS, limits::RUNGS);
            let known = format!(
                "A task is variant-1…{variants}, lesson-1…{lessons}, rung-1…{rungs}, memory, pawns, a step like rook-2 or a FEN position."
            );
            format!("Item {place} of the list (tasks), “{text}”, was left out. {}", cause.map_or(known, position_error))
        }
        Problem::TooManyTasks(count) => {
            format!("The list (tasks) has {count} tasks. It takes {} at most.", limits::MOST_TASKS)
        }
        Problem::TitleTooLong => format!("The title is too long: it is over {} characters.", limits::LONGEST_TITLE),
        Problem::BadMoves(RecordError::TooLong) => "The link has too many moves: over 1,000.".into(),
        Problem::BadMoves(RecordError::Unreadable { number, text }) => {
            format!("Move {number} (moves) can’t be read: “{text}”. A move is written like b1c3.")
        }
        Problem::BadMoves(RecordError::Illegal(IllegalMove { number, played, refusal: cause })) => {
            format!("Move {number} (moves), {played}, is not legal. {}", refusal(*cause))
        }
        Problem::BadChallenge(flaw) => String::from(match flaw {
            Flaw::CutShort => "The challenge’s link is cut short. Ask for the whole of it again.",
            Flaw::Altered | Flaw::OneGame => "The challenge’s link has been altered. Ask for it again.",
            Flaw::FromLaterRelease => "The challenge comes from a newer version of the game. Reload the page.",
            Flaw::BreaksRules => "The challenge’s moves break the rules.",
        }),
        Problem::MessageTooLarge => "The message is too large: it is over 64 KB.".into(),
        Problem::MalformedMessage => "In a message, options must be an object of strings, numbers and booleans.".into(),
    }
}

fn clash(clash: Clash) -> String {
    match clash {
        Clash::LeftOut(name) => format!("The link names two games at once. The option {name} was left out."),
        Clash::OneArmy => "All the pieces are one colour, so this is for one player.".into(),
    }
}

const REQUESTS: Requests = Requests {
    copy: "Copy",
    copy_by_hand: "The text is selected. Copy it yourself.",
    address_refused: "Type a web address, such as https://school.example/chess/",
    save: "Save",
    change_address: "Change the address",
};

pub static TEXTS: Texts = Texts {
    long_code: "eng",
    name: "English",
    chess: CHESS,
    problems: ProblemTexts {
        position: position_error,
        option: problem,
        clash,
        set_aside: "Some saved data can’t be read. It is kept untouched, and we go on without it.",
        unrecorded: "The platform is not recording your results just now. If this is homework, tell your teacher.",
        unsaved: "Nothing can be saved on this device. The stars and the game are lost when you close the page.",
        in_review: "You have finished this already, so results are no longer recorded. To raise your grade, start a new attempt on the platform.",
        title: "Problems in the link",
    },
    page: PAGE,
    board: BOARD,
    panel: PANEL,
    help: HELP,
    course: COURSE,
    menu: MENU,
    players: PLAYERS,
    teacher: TEACHER,
    rules: RULES,
    lessons: LESSONS,
    race: RACE,
    setup: SETUP,
    collect: COLLECT,
    quiz: QUIZ,
    captures: CAPTURES,
    pawns: PAWNS,
    ladder: LADDER,
    path: PATH,
};

const CHESS: ChessTexts = ChessTexts {
    sides: BySide { white: "White", black: "Black" },
    kinds: ByKind {
        king: "The king",
        queen: "The queen",
        rook: "The rook",
        bishop: "The bishop",
        knight: "The knight",
        pawn: "The pawn",
    },
    piece: name,
    letters: ByKind { king: "K", queen: "Q", rook: "R", bishop: "B", knight: "N", pawn: "" },
    how_it_moves: ByKind {
        king: "The king takes one step, in any direction.",
        queen: "The queen moves straight or diagonally.",
        rook: "The rook moves straight, along a rank or a file.",
        bishop: "The bishop moves only diagonally.",
        knight: "The knight jumps in an L: two squares straight, then one aside.",
        pawn: "The pawn takes one step forward. On its first move it may take two.",
    },
    refusal,
    moves,
    moves_unit: |count| noun(count, MOVES),
    stars: |count| counted(count.into(), ["star", "stars"]),
};

const PAGE: PageTexts = PageTexts {
    title: "The Starting Position",
    flip: "Flip the board",
    sound: "Sound",
    fullscreen: "Full screen",
    menu: "Menu",
    more: "More",
    close: "Close",
    read_aloud: "Read aloud",
    rules: "How to play",
};

const BOARD: BoardTexts = BoardTexts {
    moved: |piece, Move { from, to }| format!("{}, {from} to {to}.", capital(name(piece))),
    label: "Chessboard. The arrows choose a square, Enter picks up and puts down.",
    caption: "rank 1 (White) · rank 8 (Black)",
    empty: "empty",
    thing: |thing| match thing {
        Thing::Apple => "treasure",
        Thing::Rock => "rock",
        Thing::House => "free home",
        Thing::Riddle => "the piece to find",
    },
    tinted: "coloured",
    home: "home",
    away: "not home",
    target: "you can move here",
    its_home: "the home of the piece in hand",
    hinted: "hint",
    mistake: "mistake",
    tray: "Pieces to place",

    in_tray: |piece, left| format!("{}, {left} left", name(piece)),
    eraser: "Remove a piece",
    picked_up: |piece, from| format!("You picked up the {} on {from}.", name(piece)),
    let_go: "You let go of the piece.",
    placed: |piece, square| format!("You put the {} on {square}.", name(piece)),
    removed: |piece| format!("You removed the {}.", name(piece)),
};

const PANEL: PanelTexts = PanelTexts {
    computer: "Computer",
    to_move: "to move",
    home: "home:",
    progress: "Pieces at home",
    share_done: "How much is done",
    done: "Done!",
    target: "Goal:",
    par: "possible in",
    time_left: "Time left",
};

const HELP: HelpTexts = HelpTexts {
    hint: "Hint",
    undo: "Undo",
    hint_square: |piece, Move { from, to }| format!("Move the {} from {from} to {to}.", name(piece)),
    hints: |count| counted(count, ["hint", "hints"]),
    undos: |count| counted(count, ["take-back", "take-backs"]),
    you_had: |help| format!("You had help: {help}."),
};

const COURSE: CourseTexts = CourseTexts {
    variants: "Variants",
    variant: |number| format!("Variant {number}"),
    tasks: "Tasks",
    task: |place| format!("Task {place}"),
    lesson: |number| format!("Lesson {number}"),
    memory: "From memory",
    random: "Random",
    restart: "Restart",
    bring_back: "Previous game",
    brought_back: "The previous game is back.",
    back_to_game: "Back to the game",
    go_on: "Next",
    another: "Another one",
    again: "Play again",
    next_game: "Next game",
    linked: "The linked position",
    results: "The results",
    complete: "You reached the end!",
    missing_tasks: |places| format!("Still to finish: {}.", numbered(["task", "tasks"], "and", places)),
    missing_variants: |places| format!("Still to finish: {}.", numbered(["variant", "variants"], "and", places)),
    finished: "done",
    not_finished: "to finish",
    afresh: "Start all over",
    wins: |winner| format!("{} wins!", SIDES[winner]),
    you_win: "You win!",
    computer_wins: "The computer wins.",
    computer_joins: |child| format!("The computer plays {}, and you play {}.", SIDES[child.other()], SIDES[child]),
    out_of_time: |loser| format!("{} ran out of time.", SIDES[loser]),
    you_as: |side| format!("You, as {}", SIDES[side]),
    all_home: "All home!",
    draw: "A draw!",
    solved: "Well done!",
    unsolved: "Time is up.",
};

const MENU: MenuTexts = MenuTexts {
    who_plays: "Who plays?",
    players: |players| match players {
        Players::Duel => "Two players",
        Players::Solo => "Just me",
        Players::Computer => "Computer",
    },
    which_side: "Which pieces?",
    which_level: "Level",
    level: |level| match level {
        Level::Beginner => "Easy",
        Level::Steady => "Medium",
        Level::Perfect => "Hard",
    },
    time: "Time for each player",
    no_clock: "No clock",
    minutes: |count| format!("{count} min"),
    play: "Play",
    learn: "Learn",
    grown_ups: "For grown-ups",
    hints: "Hints and take-backs",
    ghosts: "Show the pieces’ homes",
    face_to_face: "Face to face",
    which_theme: "Colours",
    theme: |theme| match theme {
        Theme::Auto => "Automatic",
        Theme::Light => "Light",
        Theme::Dark => "Dark",
    },
    language: "Language",
    erase: "Clear the stars",
    erase_question: |name| format!("Erase all the stars, homework and games of {name}?"),
    erase_yes: "Yes, clear them",
    erase_no: "No, keep them",
};

const PLAYERS: PlayerTexts = PlayerTexts {
    title: "Players",
    animal: |animal| match animal {
        Animal::Fox => "Fox",
        Animal::Bear => "Bear",
        Animal::Cat => "Cat",
        Animal::Rabbit => "Rabbit",
        Animal::Frog => "Frog",
        Animal::Panda => "Panda",
        Animal::Pig => "Pig",
        Animal::Owl => "Owl",
        Animal::Lion => "Lion",
        Animal::Mouse => "Mouse",
        Animal::Dog => "Dog",
        Animal::Chick => "Chick",
    },
    playing: |name| format!("{name} is playing now."),
    add: "New player",
    edit: |name| format!("Change: {name}"),
    which_animal: "Choose an animal",
    name: "Your name, if you like",
    confirm: "Done",
    cancel: "Back",
    remove: "Remove the player",
    remove_question: |name| format!("Remove {name}, with all their stars and games?"),
    gate: |one, other| format!("What is {one} × {other}?"),
    wrong_answer: "That is not the answer. Call a grown-up.",
    name_too_long: |most| format!("A name can have at most {most} characters."),
    too_many: |most| format!("A device has room for {most} players."),
};

const RACE: RaceTexts = RaceTexts {
    new_game: |first| format!("New game. {} begins.", SIDES[first]),
    begin: |first| format!("Bring the pieces home! {} begins.", SIDES[first]),
    begin_alone: "Bring the pieces home in as few moves as you can!",
    turn: BySide { white: "White to move.", black: "Black to move." },
    your_turn: "Your turn.",
    computers_turn: "The computer is moving…",
    plays_on: |finished| format!("{} is done! {} plays on.", SIDES[finished], SIDES[finished.other()]),
    clock_waits: "The clock starts with the first move.",
    paused: "The game is paused.",
    pause: "Pause",
    resume: "Resume",
    resumed: "The game goes on.",
    wait_for_computer: "Wait a moment, it’s the computer’s turn.",
    computers_piece: "That is the computer’s piece.",
    not_your_piece: "That is not your piece.",
    call_computer: "Nobody to play with? Call the computer!",
    queen_slip: |side, home| {
        format!(
            "This is the king’s home. The {} goes on her own colour, {home}.",
            name(Piece { side, kind: Kind::Queen })
        )
    },
    king_slip: |home| format!("This is the queen’s home, on her colour. The king goes on {home}."),
    can_go: |squares| format!("It can go to {squares}."),
    stuck: "It has nowhere to go.",
    moved_home: |piece, Move { from, to }| format!("{}, {from} to {to}, home.", capital(name(piece))),
    coach: COACH,
    result: RESULT,
};

const COACH: CoachTexts = CoachTexts {
    took_back: "The move was taken back.",
    hint_piece: |piece, from| format!("Move the {} on {from}.", name(piece)),
    makes_room: "That makes room for another piece.",
    review: "Review",
    played: "The game",
    shortest: "Shortest way",
    first: "To the start",
    previous: "Previous move",
    following: "Next move",
    last: "To the end",
    good_move: |played| format!("{played} is a good move."),
    wasted_move: |played, waste, better| format!("{played} wastes {}. Better: {better}.", moves(waste)),
    end_of_line: "The game ends here.",
    end_of_shortest: "There is no quicker way!",
    no_waste: |side| format!("{}: no move wasted!", CHESS.sides[side]),
    waste_sum: |side, count, par| format!("{}: {count} − {par} = {} wasted", CHESS.sides[side], moves(count - par)),
    waste_so_far: |side, waste| format!("{}: {} wasted so far", CHESS.sides[side], moves(waste)),
};

const RESULT: ResultTexts = ResultTexts {
    solved_by_another: "Solved!",
    fewer_moves: |winners, losers| format!("Won with fewer moves: {winners} against {losers}."),
    your_fewer_moves: |winners, losers| format!("You made fewer moves: {winners} against {losers}."),
    same_moves: |count| format!("Each side made {}.", moves(count)),
    solved_in: |count| format!("All home in {}.", moves(count)),
    solved_by_another_in: |count| format!("All home in {}.", moves(count)),
    perfect_draw: "A perfect game! Nobody can do better.",
    try_again: "Have another go!",
    used_help: |side, help| format!("{} had help: {help}.", SIDES[side]),
    best: |count| format!("Your best: {}.", moves(count)),
    replay: "A game opened from a link.",
    shortest: |count| format!("The shortest way has {}.", moves(count)),
    shortest_each: |white, black| format!("The shortest way has {} for White and {black} for Black.", moves(white)),
};

const SETUP: SetupTexts = SetupTexts {
    task: "Set up the pieces as at the start of a chess game.",
    both: "Both",
    take_from_tray: "Choose a piece first.",
    hint: |piece, home| format!("Put the {} on {home}.", name(piece)),
    check: "Check",
    missing: |count| format!("You still have {} to place.", counted(count, ["piece", "pieces"])),
    mend: "Move the pieces marked X, then check again.",
    passed: "Every piece is in its place.",
    side_passed: BySide {
        white: "The white pieces are in their places.",
        black: "The black pieces are in their places.",
    },
    partial: "For the third star, set up the other colour too: press “Both”.",
    mistake: |piece, square, rule| format!("{} on {square}: {rule}", capital(name(piece))),
    back_rank: BySide { white: "White’s pieces stand on rank 1.", black: "Black’s pieces stand on rank 8." },
    queen_on_her_colour: "You mixed up the king and the queen. The queen stands on her own colour.",
    where_it_lives: ByKind {
        king: "The king stands on the e-file, next to the queen.",
        queen: "The queen stands on the d-file, on her own colour.",
        rook: "The rooks stand in the corners, on a and h.",
        bishop: "The bishops stand next to the knights, on c and f.",
        knight: "The knights stand next to the rooks, on b and g.",
        pawn: "The pawns stand in front of the others: White’s on rank 2, Black’s on rank 7.",
    },
    unlabelled: UnlabelledTexts {
        hint: |piece| format!("Put the {} on the marked square.", name(piece)),
        back_rank: BySide {
            white: "White’s pieces stand along the edge, on White’s side.",
            black: "Black’s pieces stand along the edge, on Black’s side.",
        },
        where_it_lives: ByKind {
            king: "The king stands in the middle, next to the queen.",
            queen: "The queen stands in the middle, on her own colour.",
            rook: "The rooks stand in the corners.",
            bishop: "The bishops stand next to the knights, towards the middle.",
            knight: "The knights stand next to the rooks.",
            pawn: "The pawns stand just in front of the big pieces of their colour.",
        },
    },
};

const COLLECT: CollectTexts = CollectTexts {
    scene: |piece, at, apples| format!("The {} is on {at}. Treasures: {apples}.", name(piece)),
    gathered: "You took a treasure.",
    on_rock: "That is a rock.",
    blocked: "Something is in your way. Only the knight jumps.",
    done: |count| format!("You gathered all the treasures in {}!", moves(count)),
};

const QUIZ: QuizTexts = QuizTexts {
    home: |piece| format!("Where does the {} live?", name(piece)),
    two_homes: "It has two homes.",
    bishops_home: "Which home is this bishop’s? Look at the colour of its square!",
    find: |wanted| format!("Find {}!", place(wanted)),
    that_is: |found| format!("That is {}.", place(found)),
    swapped: "Two pieces have changed places. Find them!",
    stands_well: |piece| format!("That {} is in its place. Keep looking!", name(piece)),
    reach: |kind| format!("Where can the {} go? Find every square!", name(Piece { side: Side::White, kind })),
    takes: |kind| format!("Which treasure can the {} take in one move?", name(Piece { side: Side::White, kind })),
    missing: "Which piece lives at the question mark?",
    mover: "Which piece moves like this?",
    name: "What is the coloured place called?",
    not_named: |chosen| format!("{} is somewhere else.", capital(&place(chosen))),
    lies: "Which board is the right way round?",
    light_corner: "The corner by your right hand must be white.",
    board: |is_turned| {
        if is_turned {
            "the board with a black square at the bottom right"
        } else {
            "the board with a white square at the bottom right"
        }
    },
    row: "In which row do the pieces stand correctly?",
    choices: "Answers",
    hint: |answer| format!("Choose: {answer}."),
    right: "That’s it!",
    more: |count| format!("{count} more."),
    dots: "dots",
    done: |mistakes| if mistakes == 0 { "Not one mistake!" } else { "You found every answer!" },
};
const CAPTURES: CaptureTexts = CaptureTexts {
    scene: |piece, at, pawns| format!("The {} is on {at}. Black pawns: {pawns}.", name(piece)),
    captured: "You have captured a pawn.",
    all_captured: "You have captured all the black pawns!",
    own_piece: "That is your own piece. You can't capture it.",
    prey: "Which black piece can you capture?",
    hunter: "Which white piece can capture the black one?",
    unguarded: "Capture the piece that nobody guards!",
    guarded: "That piece is guarded. You would lose a piece too.",
};

const PAWNS: PawnTexts = PawnTexts {
    title: "The pawn game",
    begin: "Take a pawn to the far end of the board!",
    how_many: "Pawns on each side",
    taken: "taken:",
    progress: "Pawns captured",
    captured: |pawn, Move { from, to }| format!("The {} on {from} captures on {to}.", name(pawn)),
    never_back: "A pawn never goes back.",
    blocked: "The pawn is blocked. It can't capture straight ahead.",
    nothing_to_take: "A pawn goes diagonally only when it captures.",
    two_steps: "A pawn takes two steps only on its first move.",
    how_it_takes: "A pawn captures diagonally, one step ahead.",
    dead_end: "You can't reach the end from here. Take the move back!",
    promoted: "The pawn has reached the end and become a queen!",
    all_taken: "The last pawn has been captured.",
    no_move: "The side to move has no move left.",
    start: "White's pawns start on rank 2, and Black's on rank 7. White begins, and then you take turns.",
    winning: "The first to bring a pawn to the far end wins, and the pawn becomes a queen. You also win if you capture all the other side's pawns.",
    drawing: "If the side to move has no move, it is a draw.",
    en_passant: "In chess, a pawn that has just taken two steps can be captured “en passant” by a pawn beside it. This game leaves that rule out.",
};

const PATH: PathTexts = PathTexts {
    title: "Learn with Tropi",
    chapter: |chapter| match chapter {
        Chapter::Rook => "Rook",
        Chapter::Bishop => "Bishop",
        Chapter::Queen => "Queen",
        Chapter::King => "King",
        Chapter::Knight => "Knight",
        Chapter::Board => "Board",
        Chapter::Row => "Row",
        Chapter::Room => "Making room",
        Chapter::Races => "Race",
        Chapter::Real => "Real chess",
        Chapter::Capture => "Capturing",
        Chapter::Pawn => "The pawn",
    },
    idea: |idea| match idea {
        Idea::RookGoes => "The rook is heavy and has wheels, so it only goes straight. Take the apple!",
        Idea::RookGoesFar => "The rook goes forward and back, as far as it likes.",
        Idea::RookTurns => "From apple to apple, always straight!",
        Idea::TwoMoves => "Can’t get there in one move? Make two!",
        Idea::RoundRocks => "You can’t go through rocks. Go round them!",
        Idea::NoDots => "No dots now. Gather all the treasures!",
        Idea::GatherAll => "Gather all the treasures!",
        Idea::BringHome => "One more like it! Bring the pieces home.",
        Idea::FewestMoves => "Bring the pieces home, with no wasted move!",
        Idea::BishopGoes => "The bishop slips between the trees, only diagonally. Take the mushroom!",
        Idea::BishopZigzags => "Zigzag! The bishop always keeps to its colour.",
        Idea::QueenGoes => "The queen strolls as she likes: straight or diagonally. Pick the flowers!",
        Idea::QueenGoesFar => "The queen crosses the whole board in one move!",
        Idea::ChooseOrder => "Which flower first? Take one with every move.",
        Idea::KingGoes => "The king has a heavy crown, so he takes one step at a time.",
        Idea::KingGoesEveryWay => "The king steps in any direction.",
        Idea::KingCutsCorners => "Diagonal steps get the king there sooner.",
        Idea::KnightGoes => "The knight jumps the fence: two squares forward and one aside.",
        Idea::KnightGoesSideways => "The L can lie on its side too.",
        Idea::KnightGoesEveryWay => "The knight jumps every way, even backwards.",
        Idea::KnightClearsRocks => "The knight jumps over rocks!",
        Idea::KnightClearsPieces => "The knight is in the bishop’s home. Move it! The knight can jump over pieces.",
        Idea::FromTheCorners => "From the corner in: rook, knight, bishop.",
        Idea::Mirror => "The other side is the same, as in a mirror.",
        Idea::QueenOnHerColour => "The queen stands on her colour, and the king beside her.",
        Idea::WhitesRow => "Put the white pieces in their houses!",
        Idea::BlacksRow => "The black pieces stand the same way, on the far side.",
        Idea::StepAside => "The queen is in the rook’s home. Move her first!",
        Idea::FirstRace => "Race the computer! You take turns.",
        Idea::LongerRace => "Four pieces each! Whoever makes fewer moves wins.",
        Idea::RaceWithRoyals => "The king and the queen have mixed up their homes. Who puts them right first?",
        Idea::WholeRowAlone => "Put the whole row in order, in as few moves as you can.",
        Idea::WholeRace => "A real race! Bring every piece home.",
        Idea::WhitesPawns => "The pawns are the little soldiers. They stand in front and guard the others.",
        Idea::BlacksPawns => "Where do the black pawns stand?",
        Idea::AllPieces => "Set up all 32 pieces!",
        Idea::NoLabels => "This board has no letters or numbers. Can you manage?",
        Idea::BlacksSeat => "Now you play Black. The queen still stands on her colour!",
        Idea::Captures => "A piece captures the way it moves, and takes the other one's place. Capture the black pawn!",
        Idea::CaptureAll => "Capture all the black pawns!",
        Idea::OwnPiecesBlock => "Your own pieces are in your way. Go round them!",
        Idea::PawnGoes => "A pawn only goes forward. Take it to the far end!",
        Idea::PawnIsBlocked => "One pawn is blocked. Go with the other!",
        Idea::PawnTakes => "A pawn goes straight, but captures diagonally.",
        Idea::PawnChooses => "Choose well! A pawn can't turn back.",
        Idea::FirstPawnGame => "Now the computer moves too. Get to the end first!",

        Idea::FromMemory => "The last test: you play Black. Set up the whole board!",
    },
    medal: "Medal won",
    medal_to_win: "Medal to win",
    medal_won: "You did it with no help, and won a medal!",
    practice: "Practice",
    diploma: "Diploma",
    print: "Print",
    diploma_says: "Can set up all 32 pieces on a chessboard!",
    no_diploma_yet: "For the diploma, set up the pieces with no hints and few mistakes.",
    place: |chapter| match chapter {
        Chapter::Rook => "Orchard",
        Chapter::Bishop => "Forest",
        Chapter::Queen => "Garden",
        Chapter::King => "Mountain",
        Chapter::Knight => "Farm",
        Chapter::Row => "Village",
        Chapter::Room => "Harbour",
        Chapter::Races => "Track",
        Chapter::Board => "Beach",
        Chapter::Real => "City",
        Chapter::Capture => "The savannah",
        Chapter::Pawn => "The North Pole",
    },
    diploma_earned: "Set up all 32 pieces on a chessboard with no help!",
    greeting: "Hello! I am Tropi the pony. Let’s build a castle!",
    end: "You have reached the end of the path! It does not teach check and mate. Learn those next, with a teacher.",
    goodbye: "Look how many stars you have won! That is enough for today. Goodbye!",
    test: "Test",
    know_it: "I know this",
    test_begins: "Show me what you know, with no help!",
    test_missed: "Let’s learn it together, step by step.",
    again: "One more",
    offer_again: "Want all the stars? Press the star and try with no help.",
};

const LADDER: LadderTexts = LadderTexts {
    title: "The ladder",
    climb: "Climb the ladder, rung by rung!",
    rung: |number| format!("Rung {number}"),
    opponents: ["Squeak", "Croak", "Hop", "Kitty", "Ginger", "Hoot"],
    daily: "Today’s start",
    how_hard: "How hard shall it be?",
    own_levels: "A level for each side",
    challenge: "Challenge a friend",
    challenge_note: "Send this link to a friend, who will race against your moves.",
    answer: "Send it back",
    answer_note: "Send this link back, so that your friend can see the whole race.",
    friend: "Friend",
};

const TEACHER: TeacherTexts = TeacherTexts {
    title: "For teachers",
    editor: "Make a position",
    clear: "Clear",
    fill: "All home",
    from_game: "From the game",
    play: "Play",
    fen: "The position as FEN or as a link",
    remove_pawns: "Take the pawns off",
    one_army: "All the pieces are one colour. For two players or the computer, use both colours.",
    unfair: |favoured| format!("The race is unfair: {} needs fewer moves.", SIDES[favoured]),
    share: "Share",
    link: "Link",
    to_teacher: REQUESTS,
    to_child: REQUESTS,
    copied: "Copied!",
    qr: "QR code of the link",
    enlarge: "Large QR code",
    qr_too_long: "The link is too long for a QR code.",
    send_game: "Send the game",
    send_game_note: "The link shows the moves, the help used and the result.",
    game_too_long: "The game has over 1,000 moves and doesn’t fit in a link.",
    send: "Send homework",
    your_name: "What’s your name?",
    no_name: "Write your name, so that your teacher knows who you are.",
    whose_work: |name| format!("{name} did this homework. Are you another child?"),
    another_child: "Yes, I’ll do it too",
    same_child: "No, I’m correcting my name",
    send_by_app: "Send",
    show_code: "Show this code to your teacher!",
    report_note: "The link holds your name and your results. Give it only to your teacher.",
    only_here: "This address opens only on this computer. For pupils, put the game on a site.",
    address_question: "This address won’t open on other devices. At what public address is the game?",
    name: "Name:",
    signed: "Date and signature:",
    copied_instead: "The link is copied. Paste it into a message.",
    copy_instead: "It can’t be sent from here. Copy the link below.",
};

const RULES: RuleTexts = RuleTexts {
    headings: [
        "The starting position",
        "Where each piece stands",
        "How the pieces move",
        "Turns and halves",
        "Green squares",
        "Who wins?",
        "The variants",
    ],
    same_start: "Every chess game starts like this, with the pawns in front.",
    no_pawns: "Here there are no pawns, only the eight big pieces. They are jumbled: bring them home!",
    squares: "Ranks run across and have numbers. Files run up and have letters. The e-file meets rank 2 at the square e2.",
    corners: "From the corners in: rooks on a1, h1 and a8, h8. Knights on b1, g1 and b8, g8. Bishops on c1, f1 and c8, f8.",
    royals: "The queen stands on her colour: white on white, d1, and black on black, d8. The kings stand on e1 and e8. Queens face each other, and so do kings.",
    target: "“Goal” shows the order, from a to h.",
    moves: ByKind {
        king: "The king takes one step, in any direction.",
        queen: "The queen is rook and bishop in one: straight or diagonally, as far as she likes.",
        rook: "The rook moves straight, as far as it likes.",
        bishop: "The bishop moves diagonally, as far as it likes, always on one colour. The bishops on black squares start on c1 and f8, the others on f1 and c8.",
        knight: "The knight jumps in an L: two squares straight, then one aside.",
        pawn: "The pawn takes one step forward. On its first move it may take two.",
    },
    jumping: "Only the knight jumps over pieces. No piece lands on another.",
    taking_turns: "White begins. Take turns, one piece each: tap it, then tap the square.",
    halves: "White stays on ranks 1–4, Black on 5–8. Nobody leaves their half, even in passing, so nothing is captured.",
    green: "The square under a piece that is home is green. The piece may leave to make room; then the green goes.",
    panel: "The bar and “home: 3 / 8” count the pieces that are home. At “Done!” all are home.",
    fewer_moves: "Whoever is done waits. Whoever makes fewer moves wins, usually the first to finish. If Black finishes right after White, it is a draw.",
    clock: "The clock starts with the first move, and runs only for the player to move. Whoever runs out of time loses.",
    stars: "“Possible in 8” means the shortest way has 8 moves. Find it without help, alone or against the computer, for three stars.",
    starts: "In variants 1–3 the pieces are jumbled on their own rank. In variant 4 they are scattered. The die gives a new position.",
    buttons: "“Restart” begins the variant again. At the end, the button with the arrow leads to the next variant, and after 4 to the next game.",
};

const LESSONS: [Topic; limits::LESSONS] = [
    Topic { title: "The rook", idea: "The rook moves straight. Bring it home to the corner a1!" },
    Topic { title: "Two rooks", idea: "Bring the rooks to the corners a1 and h1!" },
    Topic { title: "The bishop", idea: "The bishop moves diagonally. Bring it home to c1!" },
    Topic { title: "The bishop’s colour", idea: "A bishop keeps to its colour. Which goes to c1, and which to f1?" },
    Topic { title: "The queen", idea: "The queen moves straight or diagonally. Bring her home to d1." },
    Topic { title: "The king", idea: "The king takes one step at a time. Bring him home to e1." },
    Topic { title: "The knight", idea: "The knight jumps in an L. Bring it home next to a corner, to b1 or g1." },
    Topic { title: "Two knights", idea: "Bring each knight home in two jumps. Choose its home well!" },
    Topic { title: "The knight jumps", idea: "Only the knight jumps over other pieces. Try it!" },
    Topic {
        title: "The queen on her colour",
        idea: "Bring the white queen home to the white square, and the king next to her.",
    },
    Topic { title: "The black queen", idea: "Now you play Black. Bring the black queen to the black square, d8." },
    Topic {
        title: "Swapped",
        idea: "The king and the queen have mixed up their homes. One must make room for the other.",
    },
    Topic { title: "The way round", idea: "The rook can’t jump. Find a way round!" },
    Topic { title: "Which piece first?", idea: "First move the piece that stands in another’s way." },
    Topic { title: "Make room!", idea: "Sometimes a piece steps away from home to let another pass." },
    Topic { title: "From the corner", idea: "Remember the order: rook, knight, bishop." },
    Topic { title: "The whole army", idea: "Every piece is one move from home. Choose the order well!" },
    Topic { title: "The jumbled row", idea: "The last challenge! Put the whole row in order!" },
];

pub static TEACHER_PAGE: TeacherPageTexts = TeacherPageTexts {
    view: |view| match view {
        View::Homework => "Homework",
        View::Class => "Class",
        View::Print => "Sheets",
        View::Slides => "Slides",
        View::Site => "On a site",
    },
    to_game: "The game",
    unsaved: "This device can’t save. Save the class to a file before you close the page.",
    homework: HOMEWORK,
    class: CLASS,
    print: PRINT,
    site: SITE,
    slides: SlideTexts {
        capturing: "A piece captures the way it moves: it takes the place of the enemy piece, which leaves the board. Your own pieces block it.",
        guarding: "One pawn is guarded by another: if you take it, you lose your rook. Which one is safe to take?",
        move_pieces: "Move",
        draw: "Arrow",
        reset: "Reset the board",
        previous: "Back",
        next: "Next",
        close: "Close the slides",
    },
    lock: LockTexts {
        choose: "Several children play on this device. Choose a code, so that only you can open the class.",
        shut: "The class opens with the code that you chose.",
        code: "The class’s code",
        open: "Open the class",
        too_short: |least| format!("The code needs at least {least} characters."),
        wrong: "That code is not right.",
        forgot: "I have forgotten the code",
        forgotten: "The class is not lost. After 20 hours you can choose another code here. Until then, you can save the class to a file and load that on another device.",
    },
    guide: "Teacher’s guide",
    guide_page: "guide.html",
};

const HOMEWORK: HomeworkTexts = HomeworkTexts {
    ready: "Ready-made sets",
    set: |ready, number| match ready {
        Ready::InClass => format!("In class {number}"),
        Ready::Week => format!("Week {number}"),
    },
    topics: [
        "Rook and bishop",
        "Queen, king and knight",
        "The board and the row",
        "Races and a whole board",
        "Capturing",
        "The pawn and the pawn game",
    ],
    pick: "Or tick the tasks",
    races: "The variants, the memory test and the pawn game",
    own: "A position of your own",
    add: "Add",
    to_editor: "Make the position in the editor, then copy its link here",
    chosen: |count| format!("Homework: {}", counted(count, ["task", "tasks"])),
    empty: "Choose a week, or tick some tasks. The link and its QR code appear here.",
    full: |most| format!("Homework can have at most {most} tasks."),
    title: "Homework title",
    against_computer: "Race the computer",
    which_class: "For the class",
    for_parents: "Message for the parents",
    message: |title, link| {
        let title = title.map(|title| format!(" (“{title}”)")).unwrap_or_default();
        format!(
            "Hello! Here is the chess homework{title}:\n{link}\nIt opens in a browser, with no account. At the end your child presses “Send homework”, types their name and sends me the result."
        )
    },
};

const CLASS: ClassTexts = ClassTexts {
    paste: "Or paste the messages, even a whole chat",
    scan: "Scan the codes",
    stop_scanning: "Stop the camera",
    scan_note: "Show the camera each child’s code. A sound tells you that it was read.",
    no_camera: "The camera did not start. Let this page use it, in the browser’s settings, or paste the links below.",
    chat_file: "Exported chat",
    read_reports: "Read the reports",
    read: |added, repeated| format!("New reports: {added}. Already here: {repeated}."),
    no_links: "The text has no link to a report. Such a link has “teacher.html#” in it.",
    refused: |line, lead, flaw| {
        let cause = match flaw {
            Flaw::CutShort => "the link is cut short. Ask for the whole of it.",
            Flaw::Altered => "the link has been altered. Ask for it again.",
            Flaw::FromLaterRelease => "the link is from a newer release of the game. Reload this page.",
            Flaw::BreaksRules => "its moves or its stars break the rules.",
            Flaw::OneGame => "the link shows one game, with no name. Open it by itself.",
        };
        format!("Line {line}, “{lead}…”, was not counted: {cause}")
    },
    more_refused: |count| format!("Other links that were not counted: {count}."),
    chat_error: |error| match error {
        ChatError::TooLong => "The text is over 5 MB and was not read. Paste it in parts.",
        ChatError::TooLarge => "The zip is over 50 MB and was not read. Export the chat without media.",
        ChatError::Unreadable => "The file is damaged or holds no chat. Export it again, as .txt or .zip.",
    },
    empty: "Add a class and paste its pupils, to see who has not sent the homework. You can also start without a list: each child who sends a report gets a row.",
    first_class: "My class",
    add_class: "New class",
    edit_class: "Class register",
    class_name: "The class’s name",
    register: "The pupils, one to a line",
    register_note: "Paste the list as you have it, from a spreadsheet, a document or a message. It stays in this browser.",
    register_edit_note: "A pupil who has reports or ticks stays even if you take them off this list. Rename or remove them on their own sheet.",
    register_error: |error| match error {
        RegisterError::NoName => "Give the class a name.".into(),
        RegisterError::NameTaken => "You already have a class with this name.".into(),
        RegisterError::TooManyClasses => {
            format!("You can have at most {} classes. Remove an old one first.", limits::MOST_CLASSES)
        }
        RegisterError::TooManyPupils => format!("A class can have at most {} pupils.", limits::MOST_PUPILS),
        RegisterError::NameTooLong(name) => {
            format!("“{name}” is too long. A name can have at most {} characters.", Profile::LONGEST_NAME)
        }
    },
    save: "Save",
    no_homework: "This class has had no homework yet. Set one under “Homework”.",
    untitled: "Homework",
    own_play: "Played on this device",
    sent: |count, all| format!("{count} of {all} {} sent it", noun(count, ["has", "have"])),
    missing: |names| format!("Still missing: {names}"),
    not_sent: "not sent",
    remove_homework: "Remove this homework",
    waiting: |count| format!("Who sent these? Waiting: {count}"),
    waiting_note: "Choose the pupil once. Later reports will find them.",
    choose_pupil: "Choose the pupil",
    has_device: |name| format!("{name}, on another device"),
    new_pupil: "A new pupil",
    remove_sender: "Remove",
    move_sender: "It is another pupil",
    set_aside: "The saved class can’t be read. It is kept untouched, and a new one has begun.",
    next: "To practise next",
    all_well: "There is no slip to mend. Go on to the next lesson!",
    well_so_far: "The reports so far show no slip to mend.",
    unfinished: |count| format!("Only part of the homework has come from {}.", pupils(count)),
    advice: |slip, count, steps| format!("The slip “{}” was seen in {}. Practise {steps}.", slip, pupils(count)),
    hard_task: |task, count| format!("{task}: {} with one star. Go through it together.", pupils(count)),
    set_practice: "Create revision homework",
    which_homework: "The homework on show",
    table: "Pupils and tasks",
    pupil: "Pupil",
    pupils,
    position: |number| format!("Position {number}"),
    help: "Help used",
    with_help: "with help",
    slips: "Slips",
    slip: |slip| match slip {
        Slip::KingAndQueenSwapped => "mixes up king and queen",
        Slip::KnightAndBishopSwapped => "mixes up knight and bishop",
        Slip::OtherBishopsHome => "takes a bishop to the other’s home",
        Slip::KingMove => "moves the king wrongly",
        Slip::QueenMove => "moves the queen wrongly",
        Slip::RookMove => "moves the rook wrongly",
        Slip::BishopMove => "moves the bishop wrongly",
        Slip::KnightMove => "moves the knight wrongly",
        Slip::BoardTurned => "turns the board wrongly",
        Slip::SquareName => "mixes up the squares’ names",
        Slip::PawnMove => "moves the pawn wrongly",
        Slip::Capture => "chooses the wrong capture",
        Slip::Unknown => "",
    },
    review: "See the moves",
    proof: "A race’s moves are checked against the rules. But a report can’t prove who did the work, or with what help from outside the game.",
    open_sheet: "Open the pupil’s sheet",
    pupils_name: "The pupil’s name",
    year: |sent, all| format!("Homework sent: {sent} of {all}"),
    skills: "Shown on a real board",
    skill: |skill| match skill {
        Skill::Rook => "Moves the rook",
        Skill::Bishop => "Moves the bishop",
        Skill::Queen => "Moves the queen",
        Skill::King => "Moves the king",
        Skill::Knight => "Moves the knight",
        Skill::SetUp => "Sets up the pieces",
        Skill::SquareNames => "Names the squares",
        Skill::Captures => "Captures",
        Skill::Pawn => "Moves the pawn",
    },
    cancel: "Cancel",
    remove_pupil: "Remove the pupil and their reports",
    sure: "Yes, remove for good",
    keep: "Keep your classes",
    keep_note: "Your classes are kept only in this browser, and Safari may erase them after seven days with no visit. The saved file also holds this device’s players.",
    export: "Table for Excel",
    table_file: "class.csv",
    save_file: "Save to a file",
    backup_file: "class-and-players",
    restore: "Load a saved file",
    restored: |count| {
        if count == 0 {
            "The file was loaded.".into()
        } else {
            format!("The file was loaded, with {}.", counted(count, ["player", "players"]))
        }
    },
    restore_error: |error| match error {
        RestoreError::TooLarge => "The file is over 20 MB, and was not read.",
        RestoreError::NotOurs => {
            "This is not a file that was saved from this page. Look for “class-and-players-….json”."
        }
        RestoreError::FromLaterRelease => "The file is from a newer release of the game. Reload this page.",
        RestoreError::Damaged => "The file is cut short or damaged. Nothing was changed.",
        RestoreError::NotUtf8 => "The file has been saved again in another encoding than UTF-8. Load the original.",
    },
    loss: |loss| {
        let named = |name: &str| if name.is_empty() { "A child with no name".into() } else { name.to_owned() };
        match loss {
            Loss::Report(name) => format!("{}: a report is damaged, and was left out. Ask for it again.", named(name)),
            Loss::Item(name) => format!("{}: a saved result or game is damaged, and was left out.", named(name)),
            Loss::NoRoom(name) => {
                format!("{}: there is no room, since this device already has 40 players.", named(name))
            }
            Loss::Record => "The record of a class, a pupil or a homework is damaged and was left out.".into(),
        }
    },
    own_rows: |names| {
        format!("Played on this device: {names}. Their results show here until you erase them in the game’s menu.")
    },
    no_class_here: "This browser held no class, so the report has begun a new one. If you opened the link from Messenger or another app, copy it and paste it under “Class” in the browser where you keep your class.",
    filed_here: "The report is in this browser’s class. If you keep your class in another browser, copy the link and paste it there.",
    remove_class: "Remove the class",
};

const PRINT: PrintTexts = PrintTexts {
    which: "The sheet",
    name: |sheet| match sheet {
        Sheet::Arrows => "Draw the arrow",
        Sheet::Mistakes => "Circle the mistake",
        Sheet::Glue => "Cut and glue",
        Sheet::Captures => "Capture the piece",
        Sheet::Notation => "Write the moves",
        Sheet::Diplomas => "Diplomas",
    },
    task: |sheet| match sheet {
        Sheet::Arrows => "Draw an arrow from each piece to its home. Each gets there in one move.",
        Sheet::Mistakes => "In each row, two pieces have changed places. Circle them!",
        Sheet::Glue => "Cut out the pieces and glue them on their homes, on rank 1 and rank 8.",
        Sheet::Captures => "The white piece can capture just one black piece. Draw an arrow to it.",
        Sheet::Notation | Sheet::Diplomas => "",
    },
    another: "Another sheet",
    names: "The children’s names, one on each line",
    too_many: |most| format!("At most {most} diplomas can be printed at once."),
    worksheet: "Worksheet",
    print: "Print",
    instructions: |example| {
        format!("Bring the pieces home in as few moves as you can. Write down each move, like {example}.")
    },
    answer_key: "Answer key",
    other_answers: "Any other way with as many moves is just as good.",
};

const SITE: SiteTexts = SiteTexts {
    title: "The game on your site",
    next: "The address of the next game",
    next_note: "The button “Next game” leads there at the end. You can leave it empty.",
    next_refused: "This is not the address of a page. Copy the whole address from the browser’s bar; it starts with https://.",
    what: "What to play",
    offer: |offer| match offer {
        SiteOffer::Race => "The race for two",
        SiteOffer::Computer => "Against the computer",
        SiteOffer::Solo => "One child alone",
        SiteOffer::Path => "The learning path",
        SiteOffer::Homework => "The chosen homework",
        SiteOffer::Linked => "The chosen game",
    },
    list_note: "For a list of tasks, tick them under “Homework”, then come back here and choose “The chosen homework”.",
    colours: "Colours",
    paint: |paint| match paint {
        Paint::Accent => "Buttons",
        Paint::Background => "Background",
        Paint::LightSquares => "White squares",
        Paint::DarkSquares => "Black squares",
    },
    own_colours: "Back to the game’s colours",
    code: "The code for your page",
    code_note: "Paste the code into an HTML block on your page.",
    guide: "WordPress, Moodle and other platforms (in Romanian)",
    preview: "How it will look",
};
