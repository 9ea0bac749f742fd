//! Romanian.

use super::table::*;
use super::{capital, numbered};

/// Inside a sentence.
pub(super) const SIDES: BySide<Text> = BySide { white: "albul", black: "negrul" };
const MOVES: [Text; 3] = ["mutare", "mutări", "de mutări"];

/// The form that a noun takes after a number: 1 mutare; 0, 2–19 and 101–119 mutări; 20–100 and 120 de mutări.
fn noun(count: usize, [one, few, many]: [Text; 3]) -> Text {
    match (count, count % 100) {
        (1, _) => one,
        (0, _) | (_, 1..=19) => few,
        _ => many,
    }
}

fn counted(count: usize, forms: [Text; 3]) -> String {
    format!("{count} {}", noun(count, forms))
}

fn moves(count: usize) -> String {
    counted(count, MOVES)
}

fn players(count: usize) -> String {
    counted(count, ["jucător", "jucători", "de jucători"])
}

fn pupils(count: usize) -> String {
    counted(count, ["elev", "elevi", "de elevi"])
}

fn in_moves(count: usize) -> String {
    if count == 1 { "într-o singură mutare".into() } else { format!("în {}", moves(count)) }
}

fn name(piece: Piece) -> Text {
    let white = ByKind {
        king: "regele alb",
        queen: "dama albă",
        rook: "turnul alb",
        bishop: "nebunul alb",
        knight: "calul alb",
        pawn: "pionul alb",
    };
    let black = ByKind {
        king: "regele negru",
        queen: "dama neagră",
        rook: "turnul negru",
        bishop: "nebunul negru",
        knight: "calul negru",
        pawn: "pionul negru",
    };
    BySide { white, black }[piece.side][piece.kind]
}

fn place(place: Place) -> String {
    let noun = match place {
        Place::File(_) => "coloana",
        Place::Rank(_) => "linia",
        Place::Square(_) => "pătratul",
    };
    format!("{noun} {place}")
}

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "Jocul s-a terminat.".into(),
        Refusal::NoPiece => "Acolo nu este nicio piesă.".into(),
        Refusal::NotYourTurn(mover) => format!("Nu e rândul tău. Urmează {}.", SIDES[mover]),
        Refusal::Finished(side) => format!("{} e deja acasă și nu mai mută.", capital(SIDES[side])),
        Refusal::OtherHalf => "Acolo e cealaltă jumătate. Rămâi în jumătatea ta!".into(),
        Refusal::OtherBishopsHome(own_home) => {
            format!("E casa celuilalt nebun. Cel ales rămâne pe culoarea lui și merge la {own_home}.")
        }
        Refusal::NotHowItMoves(kind) => TEXTS.chess.how_it_moves[kind].into(),
        Refusal::Taken => "Pătratul este ocupat.".into(),
        Refusal::Blocked => "O piesă îți stă în cale. Numai calul sare.".into(),
    }
}

fn position_error(error: PositionError) -> String {
    match error {
        PositionError::Fen(FenError::RankCount { found, expected }) => {
            format!("Sunt necesare {expected} linii despărțite prin „/”, nu {found}.")
        }
        PositionError::Fen(FenError::RankLength(rank)) => format!("Linia {rank} nu are exact 8 pătrate."),
        PositionError::Fen(FenError::Letter(letter)) => {
            format!("„{letter}” nu este o piesă. În FEN se scriu literele englezești K, Q, R, B, N.")
        }
        PositionError::Fen(FenError::Pawn) => "Are cel puțin un pion, iar acest joc nu are pioni.".into(),
        PositionError::Fen(FenError::NoneInLink) => "Linkul nu conține nicio poziție.".into(),
        PositionError::Fen(FenError::TooLong) => "Textul este prea lung: are peste 8 KB.".into(),
        PositionError::TooMany(Piece { side, kind }) => {
            let most = ByKind {
                king: "un singur rege",
                queen: "o singură damă",
                rook: "cel mult două turnuri",
                bishop: "cel mult doi nebuni",
                knight: "cel mult doi cai",
                pawn: "cel mult opt pioni",
            };
            format!("{} poate avea {}.", capital(SIDES[side]), most[kind])
        }
        PositionError::WrongHalf { piece, square } => {
            format!("{} de pe {square} este în jumătatea greșită.", capital(name(piece)))
        }
        PositionError::BishopsOnOneColour(side) => {
            format!("{} are doi nebuni pe aceeași culoare, deci unul nu poate ajunge acasă.", capital(SIDES[side]))
        }
        PositionError::NoPieces => "Pe tablă nu este nicio piesă.".into(),
        PositionError::AllHome => "Toate piesele sunt deja acasă.".into(),
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::BadValue { name, value, expected } => {
            let expected = match expected {
                Expected::Number { least, most } => format!("un număr întreg de la {least} la {most}"),
                Expected::OneOf(words) => words.join(", "),
                Expected::Address => "o adresă web (http sau https)".into(),
                Expected::WholeAddress => {
                    "o adresă întreagă (https://…) sau una care începe cu /, fiindcă jocul stă pe alt site decât pagina"
                        .into()
                }
                Expected::SecondsUsed => "două numere de secunde despărțite prin virgulă".into(),
                Expected::HelpCounts => "patru numere despărțite prin virgulă".into(),
                Expected::Text => "un text".into(),
                Expected::Step => "numele unui pas de pe drum, de exemplu rook-2".into(),
                Expected::Colour => "o culoare în cod hex, de exemplu 17607a".into(),
                Expected::ColourOrTransparent => "o culoare în cod hex, de exemplu ffffff, sau transparent".into(),
                Expected::TwoColours => "două culori în cod hex, întâi cea deschisă, de exemplu f0d9b5,b58863".into(),
                Expected::Stars { count } => {
                    format!("câte un număr de la 0 la 3 pentru fiecare exercițiu, în total {count}")
                }
            };
            format!("Opțiunea {name} nu poate fi „{value}”. Se acceptă: {expected}.")
        }
        Problem::Misspelt { given, meant } => {
            format!("Nu există opțiunea „{given}”. Numele corect este probabil {meant}.")
        }
        Problem::TooLong(name) => format!("Opțiunea {name} este prea lungă: are peste 8 KB."),
        Problem::BadPosition(error) => format!("Poziția (fen) nu se poate juca. {}", position_error(*error)),
        Problem::BadTask { place, text, cause } => {
            let (variants, lessons, rungs) = (limits::VARIANTS, limits::LESSONS, limits::RUNGS);
            let known = format!(
                "Se acceptă: variant-1…{variants}, lesson-1…{lessons}, rung-1…{rungs}, memory, pawns, un pas ca rook-2 sau o poziție FEN."
            );
            let cause = cause.map_or(known, position_error);
            format!("Am sărit peste elementul nr. {place} din listă (tasks), „{text}”. {cause}")
        }
        Problem::TooManyTasks(count) => {
            let found = counted(*count, ["exercițiu", "exerciții", "de exerciții"]);
            format!("Lista (tasks) are {found}. Se acceptă cel mult {}.", limits::MOST_TASKS)
        }
        Problem::TitleTooLong => {
            let most = counted(limits::LONGEST_TITLE, ["caracter", "caractere", "de caractere"]);
            format!("Titlul (title) este prea lung: are peste {most}.")
        }
        Problem::BadMoves(RecordError::TooLong) => "Linkul are prea multe mutări (moves): peste 1000.".into(),
        Problem::BadMoves(RecordError::Unreadable { number, text }) => {
            format!("Mutarea {number} (moves) nu se poate citi: „{text}”. O mutare se scrie ca b1c3.")
        }
        Problem::BadMoves(RecordError::Illegal(IllegalMove { number, played, refusal: cause })) => {
            format!("Mutarea {number} (moves), {played}, nu este permisă. {}", refusal(*cause))
        }
        Problem::BadChallenge(flaw) => String::from(match flaw {
            Flaw::CutShort => "Linkul provocării este tăiat. Cere-l din nou, întreg.",
            Flaw::Altered | Flaw::OneGame => "Linkul provocării a fost modificat. Cere-l din nou.",
            Flaw::FromLaterRelease => "Provocarea vine de la o versiune mai nouă a jocului. Reîncarcă pagina.",
            Flaw::BreaksRules => "Mutările din provocare nu respectă regulile.",
        }),
        Problem::MessageTooLarge => "Mesajul este prea mare: are peste 64 KB.".into(),
        Problem::MalformedMessage => {
            "În mesaj, options trebuie să fie un obiect cu texte, numere sau true și false.".into()
        }
    }
}

fn clash(clash: Clash) -> String {
    match clash {
        Clash::LeftOut(name) => format!("Linkul cere două jocuri deodată. Am lăsat deoparte opțiunea {name}."),
        Clash::OneArmy => "Toate piesele au aceeași culoare, deci aici joacă un singur copil.".into(),
    }
}

pub static TEXTS: Texts = Texts {
    long_code: "ron",
    name: "Română",
    chess: CHESS,
    problems: ProblemTexts {
        position: position_error,
        option: problem,
        clash,
        set_aside: "Unele date salvate nu se pot citi. Le păstrăm neatinse și mergem mai departe fără ele.",
        unsaved: "Nu putem salva pe acest dispozitiv. Stelele și jocul se pierd când închizi pagina.",
        unrecorded: "Platforma nu îți înregistrează acum rezultatele. Dacă ai o temă, spune-i profesorului.",
        in_review: "Ai terminat deja tema, așa că rezultatele nu se mai înregistrează. Ca să-ți mărești nota, începe o încercare nouă pe platformă.",
        title: "Probleme în link",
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
    sides: BySide { white: "Alb", black: "Negru" },
    kinds: ByKind { king: "Regele", queen: "Dama", rook: "Turnul", bishop: "Nebunul", knight: "Calul", pawn: "Pionul" },
    piece: name,
    letters: ByKind { king: "R", queen: "D", rook: "T", bishop: "N", knight: "C", pawn: "" },
    how_it_moves: ByKind {
        king: "Regele face un singur pas, în orice parte.",
        queen: "Dama merge drept sau pe diagonală.",
        rook: "Turnul merge drept, pe linie sau pe coloană.",
        bishop: "Nebunul merge numai pe diagonală.",
        knight: "Calul sare în L: două pătrate drept și unul într-o parte.",
        pawn: "Pionul merge înainte un pas. La prima mutare poate face doi pași.",
    },
    refusal,
    moves,
    moves_unit: |count| noun(count, MOVES),
    stars: |count| counted(count.into(), ["stea", "stele", "de stele"]),
};

const PAGE: PageTexts = PageTexts {
    title: "Poziția inițială",
    flip: "Întoarce tabla",
    sound: "Sunet",
    fullscreen: "Ecran complet",
    menu: "Meniu",
    more: "Mai multe",
    close: "Închide",
    read_aloud: "Citește cu voce tare",
    rules: "Cum se joacă",
};

const BOARD: BoardTexts = BoardTexts {
    moved: |piece, Move { from, to }| format!("{}, de pe {from} pe {to}.", capital(name(piece))),
    label: "Tabla de șah. Săgețile aleg pătratul, Enter ridică și pune piesa.",
    caption: "linia 1 (alb) · linia 8 (negru)",
    empty: "liber",
    thing: |thing| match thing {
        Thing::Apple => "comoară",
        Thing::Rock => "piatră",
        Thing::House => "casă liberă",
        Thing::Riddle => "piesa căutată",
    },
    tinted: "colorat",
    home: "acasă",
    away: "nu e acasă",
    its_home: "casa piesei ridicate",
    target: "poți muta aici",
    hinted: "indiciu",
    mistake: "greșeală",
    tray: "Piese de așezat",

    in_tray: |piece, left| format!("{}, încă {left}", name(piece)),
    eraser: "Scoate o piesă",
    picked_up: |piece, from| format!("Ai ridicat {} de pe {from}.", name(piece)),
    let_go: "Ai lăsat piesa.",
    placed: |piece, square| format!("Ai pus {} pe {square}.", name(piece)),
    removed: |piece| format!("Ai scos {}.", name(piece)),
};

const PANEL: PanelTexts = PanelTexts {
    computer: "Calculator",
    to_move: "la rând",
    home: "acasă:",
    progress: "Piese ajunse acasă",
    share_done: "Cât ai făcut",
    done: "Gata!",
    target: "Țintă:",
    par: "minimum",
    time_left: "Timp rămas",
};

const HELP: HelpTexts = HelpTexts {
    hint: "Indiciu",
    undo: "Ia înapoi",
    hint_square: |piece, Move { from, to }| format!("Mută {} de pe {from} pe {to}.", name(piece)),
    hints: |count| counted(count, ["indiciu", "indicii", "de indicii"]),
    undos: |count| counted(count, ["mutare luată înapoi", "mutări luate înapoi", "de mutări luate înapoi"]),
    you_had: |help| format!("Ai avut ajutor: {help}."),
};

const COURSE: CourseTexts = CourseTexts {
    variants: "Variante",
    variant: |number| format!("Varianta {number}"),
    tasks: "Exerciții",
    task: |place| format!("Exercițiul {place}"),
    lesson: |number| format!("Lecția {number}"),
    memory: "Din memorie",
    random: "La întâmplare",
    restart: "Restart",
    bring_back: "Jocul dinainte",
    brought_back: "Ai revenit la jocul anterior.",
    back_to_game: "Înapoi la joc",
    go_on: "Mai departe",
    another: "Altă poziție",
    again: "Joacă din nou",
    next_game: "Jocul următor",
    linked: "Poziția din link",
    results: "Rezultatele",
    complete: "Ai ajuns la capăt!",
    missing_tasks: |places| format!("Mai ai de terminat {}.", numbered(["exercițiul", "exercițiile"], "și", places)),
    missing_variants: |places| format!("Mai ai de terminat {}.", numbered(["varianta", "variantele"], "și", places)),
    finished: "gata",
    not_finished: "de terminat",
    afresh: "De la început",
    wins: |winner| format!("Câștigă {}!", SIDES[winner]),
    you_win: "Ai câștigat!",
    computer_wins: "Câștigă calculatorul.",
    computer_joins: |child| {
        let pieces = BySide { white: "albe", black: "negre" };
        format!("Calculatorul are piesele {}, tu pe cele {}.", pieces[child.other()], pieces[child])
    },
    out_of_time: |loser| format!("{} a rămas fără timp.", capital(SIDES[loser])),
    you_as: |side| format!("Tu, cu {}", SIDES[side]),
    all_home: "Toate acasă!",
    draw: "Egalitate!",
    solved: "Bravo, ai reușit!",
    unsolved: "Timpul s-a terminat.",
};

const MENU: MenuTexts = MenuTexts {
    who_plays: "Cine joacă?",
    players: |players| match players {
        Players::Duel => "În doi",
        Players::Solo => "Doar eu",
        Players::Computer => "Cu calculatorul",
    },
    which_side: "Cu ce piese?",
    which_level: "Nivel",
    level: |level| match level {
        Level::Beginner => "Ușor",
        Level::Steady => "Mediu",
        Level::Perfect => "Greu",
    },
    time: "Timp pentru fiecare jucător",
    no_clock: "Fără ceas",
    minutes: |count| format!("{count} min"),
    play: "Joacă",
    learn: "Învață",
    grown_ups: "Pentru cei mari",
    hints: "Indicii și mutări luate înapoi",
    ghosts: "Arată casele pieselor",
    face_to_face: "Față în față",
    which_theme: "Culori",
    theme: |theme| match theme {
        Theme::Auto => "Automat",
        Theme::Light => "Zi",
        Theme::Dark => "Noapte",
    },
    language: "Limba",
    erase: "Șterge stelele",
    erase_question: |name| format!("Ștergem stelele, temele și jocurile jucătorului {name}?"),
    erase_yes: "Da, șterge",
    erase_no: "Nu, păstrează",
};

const PLAYERS: PlayerTexts = PlayerTexts {
    title: "Jucători",
    animal: |animal| match animal {
        Animal::Fox => "Vulpe",
        Animal::Bear => "Urs",
        Animal::Cat => "Pisică",
        Animal::Rabbit => "Iepure",
        Animal::Frog => "Broască",
        Animal::Panda => "Panda",
        Animal::Pig => "Purcel",
        Animal::Owl => "Bufniță",
        Animal::Lion => "Leu",
        Animal::Mouse => "Șoricel",
        Animal::Dog => "Cățel",
        Animal::Chick => "Pui",
    },
    playing: |name| format!("Acum joacă {name}."),
    add: "Jucător nou",
    edit: |name| format!("Modifică: {name}"),
    which_animal: "Alege un animal",
    name: "Numele, dacă vrei",
    confirm: "Gata",
    cancel: "Înapoi",
    remove: "Șterge jucătorul",
    remove_question: |name| format!("Ștergem jucătorul {name}, cu toate stelele și jocurile lui?"),
    gate: |one, other| format!("Cât face {one} × {other}?"),
    wrong_answer: "Răspunsul nu este corect. Cheamă un om mare.",
    name_too_long: |most| {
        format!("Un nume poate avea cel mult {}.", counted(most, ["caracter", "caractere", "de caractere"]))
    },
    too_many: |most| format!("Pe un dispozitiv încap cel mult {}.", players(most)),
};

const RACE: RaceTexts = RaceTexts {
    new_game: |first| format!("Joc nou. Începe {}.", SIDES[first]),
    begin: |first| format!("Du piesele acasă! Începe {}.", SIDES[first]),
    begin_alone: "Du piesele acasă în cât mai puține mutări!",
    turn: BySide { white: "E rândul albului.", black: "E rândul negrului." },
    your_turn: "E rândul tău.",
    computers_turn: "Calculatorul mută…",
    plays_on: |finished| {
        format!("{} a terminat! {} joacă mai departe.", capital(SIDES[finished]), capital(SIDES[finished.other()]))
    },
    clock_waits: "Ceasul pornește la prima mutare.",
    paused: "Jocul este în pauză.",
    pause: "Pauză",
    resume: "Continuă",
    resumed: "Jocul continuă.",
    wait_for_computer: "Așteaptă puțin, e rândul calculatorului.",
    computers_piece: "Aceasta e piesa calculatorului.",
    not_your_piece: "Aceasta nu este piesa ta.",
    call_computer: "Nu ai cu cine juca? Cheamă calculatorul!",
    queen_slip: |side, home| {
        format!(
            "Aici e casa regelui. {} stă pe culoarea ei, pe {home}.",
            capital(name(Piece { side, kind: Kind::Queen }))
        )
    },
    king_slip: |home| format!("Aici e casa damei, pe culoarea ei. Regele stă pe {home}."),
    can_go: |squares| format!("Poate merge pe {squares}."),
    stuck: "Nu are unde să meargă.",
    moved_home: |piece, Move { from, to }| format!("{}, de pe {from} pe {to}, acasă.", capital(name(piece))),
    coach: COACH,
    result: RESULT,
};

const COACH: CoachTexts = CoachTexts {
    took_back: "Mutarea a fost luată înapoi.",
    hint_piece: |piece, from| format!("Mută {} de pe {from}.", name(piece)),
    makes_room: "Așa faci loc altei piese.",
    review: "Vezi mutările",
    played: "Cum s-a jucat",
    shortest: "Cel mai scurt drum",
    first: "La început",
    previous: "Mutarea dinainte",
    following: "Mutarea următoare",
    last: "La sfârșit",
    good_move: |played| format!("{played} este o mutare bună."),
    wasted_move: |played, waste, better| format!("{played} pierde {}. Mai bine: {better}.", moves(waste)),
    end_of_line: "Aici se termină jocul.",
    end_of_shortest: "Mai repede nu se poate!",
    no_waste: |side| format!("{}: nicio mutare în plus!", CHESS.sides[side]),
    waste_sum: |side, count, par| format!("{}: {count} − {par} = {} în plus", CHESS.sides[side], moves(count - par)),
    waste_so_far: |side, waste| format!("{}: {} în plus până aici", CHESS.sides[side], moves(waste)),
};

const RESULT: ResultTexts = ResultTexts {
    solved_by_another: "Exercițiu rezolvat!",
    fewer_moves: |winners, losers| format!("A făcut mai puține mutări: {winners} față de {losers}."),
    your_fewer_moves: |winners, losers| format!("Ai făcut mai puține mutări: {winners} față de {losers}."),
    same_moves: |count| format!("Fiecare a făcut {}.", moves(count)),
    solved_in: |count| format!("Ai dus piesele acasă {}!", in_moves(count)),
    solved_by_another_in: |count| format!("A dus piesele acasă {}.", in_moves(count)),
    perfect_draw: "Ai jucat perfect! Mai bine nu se poate.",
    try_again: "Mai încearcă o dată!",
    used_help: |side, help| format!("{} a avut ajutor: {help}.", capital(SIDES[side])),
    best: |count| format!("Recordul tău: {}.", moves(count)),
    replay: "Joc deschis dintr-un link.",
    shortest: |count| format!("Drumul cel mai scurt are {}.", moves(count)),
    shortest_each: |white, black| {
        format!("Drumul cel mai scurt are {} pentru alb și {black} pentru negru.", moves(white))
    },
};

const SETUP: SetupTexts = SetupTexts {
    task: "Așază piesele ca la începutul unei partide de șah.",
    both: "Ambele",
    take_from_tray: "Alege mai întâi o piesă.",
    hint: |piece, home| format!("Pune {} pe {home}.", name(piece)),
    check: "Verifică",
    missing: |count| format!("Mai ai de așezat {}.", counted(count, ["piesă", "piese", "de piese"])),
    mend: "Mută piesele marcate cu X, apoi verifică din nou.",
    passed: "Toate piesele sunt la locul lor.",
    side_passed: BySide { white: "Piesele albe sunt la locul lor.", black: "Piesele negre sunt la locul lor." },
    partial: "Pentru a treia stea, așază și cealaltă culoare: apasă „Ambele”.",
    mistake: |piece, square, rule| format!("{} de pe {square}: {rule}", capital(name(piece))),
    back_rank: BySide { white: "Piesele albe stau pe linia 1.", black: "Piesele negre stau pe linia 8." },
    queen_on_her_colour: "Ai încurcat regele cu dama. Dama stă pe culoarea ei.",
    where_it_lives: ByKind {
        king: "Regele stă pe coloana „e”, lângă damă.",
        queen: "Dama stă pe coloana „d”, pe culoarea ei.",
        rook: "Turnurile stau în colțuri, pe a și h.",
        bishop: "Nebunii stau lângă cai, pe c și f.",
        knight: "Caii stau lângă turnuri, pe b și g.",
        pawn: "Pionii stau în fața celorlalte piese: cei albi pe linia 2, cei negri pe linia 7.",
    },
    unlabelled: UnlabelledTexts {
        hint: |piece| format!("Pune {} pe pătratul marcat.", name(piece)),
        back_rank: BySide {
            white: "Piesele albe stau la marginea tablei, în partea albului.",
            black: "Piesele negre stau la marginea tablei, în partea negrului.",
        },
        where_it_lives: ByKind {
            king: "Regele stă la mijloc, lângă damă.",
            queen: "Dama stă la mijloc, pe culoarea ei.",
            rook: "Turnurile stau în colțuri.",
            bishop: "Nebunii stau lângă cai, spre mijloc.",
            knight: "Caii stau lângă turnuri.",
            pawn: "Pionii stau chiar în fața pieselor mari de aceeași culoare.",
        },
    },
};

const COLLECT: CollectTexts = CollectTexts {
    scene: |piece, at, apples| format!("{} e pe {at}. Comori: {apples}.", capital(name(piece))),
    gathered: "Ai luat o comoară.",
    on_rock: "Acolo e o piatră.",
    blocked: "Ceva îți stă în cale. Numai calul sare.",
    done: |count| format!("Ai strâns toate comorile {}!", in_moves(count)),
};

const QUIZ: QuizTexts = QuizTexts {
    home: |piece| format!("Unde stă {}?", name(piece)),
    two_homes: "Are două case.",
    bishops_home: "Care e casa acestui nebun? Uită-te pe ce culoare stă!",
    find: |wanted| format!("Găsește {}!", place(wanted)),
    that_is: |found| format!("Acolo e {}.", place(found)),
    swapped: "Două piese și-au schimbat locurile. Găsește-le!",
    stands_well: |piece| format!("{} stă bine. Caută mai departe!", capital(name(piece))),
    reach: |kind| format!("Unde poate merge {}? Găsește toate pătratele!", name(Piece { side: Side::White, kind })),
    takes: |kind| format!("Ce comoară poate lua {} dintr-o mutare?", name(Piece { side: Side::White, kind })),
    missing: "Ce piesă stă în locul semnului de întrebare?",
    mover: "Ce piesă merge așa?",
    name: "Cum se numește partea colorată?",
    not_named: |chosen| format!("{} e în altă parte.", capital(&place(chosen))),
    lies: "Care tablă e așezată bine?",
    light_corner: "Colțul din dreapta, de lângă tine, trebuie să fie alb.",
    board: |is_turned| {
        if is_turned { "tabla cu pătrat negru în dreapta jos" } else { "tabla cu pătrat alb în dreapta jos" }
    },
    row: "Pe care linie stau piesele corect?",
    choices: "Răspunsuri",
    hint: |answer| format!("Alege: {answer}."),
    right: "Foarte bine!",
    more: |count| format!("Încă {count}."),
    dots: "buline",
    done: |mistakes| if mistakes == 0 { "Nicio greșeală!" } else { "Ai găsit toate răspunsurile!" },
};
const CAPTURES: CaptureTexts = CaptureTexts {
    scene: |piece, at, pawns| format!("{} e pe {at}. Pioni negri: {pawns}.", capital(name(piece))),
    captured: "Ai capturat un pion.",
    all_captured: "Nu a mai rămas niciun pion negru!",
    own_piece: "Aceasta este piesa ta. Nu o poți captura.",
    prey: "Ce piesă neagră poți captura?",
    hunter: "Care piesă albă poate captura piesa neagră?",
    unguarded: "Capturează piesa pe care nu o apără nimeni!",
    guarded: "Piesa aceasta este apărată. Ai pierde și tu o piesă.",
};

const PAWNS: PawnTexts = PawnTexts {
    title: "Războiul pionilor",
    begin: "Du un pion până la celălalt capăt al tablei!",
    how_many: "Câți pioni are fiecare",
    taken: "capturați:",
    progress: "Pioni capturați",
    captured: |pawn, Move { from, to }| format!("{} de pe {from} capturează pe {to}.", capital(name(pawn))),
    never_back: "Pionul nu merge niciodată înapoi.",
    blocked: "Pionul este blocat. El nu capturează drept înainte.",
    nothing_to_take: "Pionul merge pe diagonală numai când capturează.",
    two_steps: "Pionul face doi pași numai la prima lui mutare.",
    how_it_takes: "Pionul capturează pe diagonală, un singur pas înainte.",
    dead_end: "De aici nu mai ajungi la capăt. Ia mutarea înapoi!",
    promoted: "Pionul a ajuns la capăt și a devenit damă!",
    all_taken: "Ultimul pion a fost capturat.",
    no_move: "Cine este la rând nu mai poate muta.",
    start: "Pionii albi pornesc de pe linia 2, cei negri de pe linia 7. Albul începe, apoi mutați pe rând.",
    winning: "Câștigă primul care ajunge cu un pion la capăt, unde pionul devine damă. Câștigi și dacă iei toți pionii celuilalt.",
    drawing: "Dacă cel aflat la rând nu are nicio mutare, e egalitate.",
    en_passant: "La șah, un pion care tocmai a făcut doi pași poate fi luat „en passant” de pionul de lângă el. Aici jucăm fără această regulă.",
};

const PATH: PathTexts = PathTexts {
    title: "Învață cu Tropi",
    chapter: |chapter| match chapter {
        Chapter::Rook => "Turnul",
        Chapter::Bishop => "Nebunul",
        Chapter::Queen => "Dama",
        Chapter::King => "Regele",
        Chapter::Knight => "Calul",
        Chapter::Board => "Tabla",
        Chapter::Row => "Ordinea",
        Chapter::Room => "Fă loc",
        Chapter::Races => "Întrecerea",
        Chapter::Real => "Șah adevărat",
        Chapter::Capture => "Captura",
        Chapter::Pawn => "Pionul",
    },
    idea: |idea| match idea {
        Idea::RookGoes => "Turnul e greu și are roți, așa că merge numai drept. Ia mărul!",
        Idea::RookGoesFar => "Turnul merge înainte și înapoi, oricât de departe.",
        Idea::RookTurns => "Din măr în măr, mereu drept!",
        Idea::TwoMoves => "Nu ajungi dintr-o mutare? Fă două!",
        Idea::RoundRocks => "Nu poți trece prin pietre. Ocolește-le!",
        Idea::NoDots => "Acum fără buline. Strânge toate comorile!",
        Idea::GatherAll => "Strânge toate comorile!",
        Idea::BringHome => "Încă una la fel! Du piesele acasă.",
        Idea::FewestMoves => "Du piesele acasă, fără nicio mutare în plus!",
        Idea::BishopGoes => "Nebunul se strecoară printre copaci, numai pe diagonală. Ia ciuperca!",
        Idea::BishopZigzags => "În zigzag! Nebunul rămâne mereu pe culoarea lui.",
        Idea::QueenGoes => "Dama se plimbă cum vrea: și drept, și pe diagonală. Culege florile!",
        Idea::QueenGoesFar => "Dama traversează toată tabla dintr-o mutare!",
        Idea::ChooseOrder => "Cu ce floare începi? Ia câte una la fiecare mutare.",
        Idea::KingGoes => "Regele are o coroană grea, așa că face câte un singur pas.",
        Idea::KingGoesEveryWay => "Regele poate merge în orice direcție.",
        Idea::KingCutsCorners => "Pe diagonală, regele ajunge mai repede.",
        Idea::KnightGoes => "Calul sare gardul: două pătrate înainte și unul într-o parte.",
        Idea::KnightGoesSideways => "Litera L poate sta și culcată.",
        Idea::KnightGoesEveryWay => "Calul sare în toate părțile, chiar și înapoi.",
        Idea::KnightClearsRocks => "Calul sare peste pietre!",
        Idea::KnightClearsPieces => "Calul stă în casa nebunului. Mută-l! Calul poate sări peste piese.",
        Idea::FromTheCorners => "De la colț spre mijloc: turn, cal, nebun.",
        Idea::Mirror => "În partea cealaltă e ca în oglindă.",
        Idea::QueenOnHerColour => "Dama stă pe culoarea ei, iar regele lângă ea.",
        Idea::WhitesRow => "Așază piesele albe în căsuțele lor!",
        Idea::BlacksRow => "Piesele negre stau la fel, în partea cealaltă.",
        Idea::StepAside => "Dama stă în casa turnului. Mut-o întâi pe ea!",
        Idea::FirstRace => "Întrece calculatorul! Mutați pe rând.",
        Idea::LongerRace => "Fiecare are patru piese! Câștigă cine face mai puține mutări.",
        Idea::RaceWithRoyals => "Regele și dama și-au încurcat casele. Cine îi duce primul la loc?",
        Idea::WholeRowAlone => "Pune toate piesele în ordine, din cât mai puține mutări.",
        Idea::WholeRace => "O întrecere adevărată! Du toate piesele acasă.",
        Idea::WhitesPawns => "Pionii sunt soldații cei mici. Ei stau în față și păzesc celelalte piese.",
        Idea::BlacksPawns => "Unde stau pionii negri?",
        Idea::AllPieces => "Așază toate cele 32 de piese!",
        Idea::NoLabels => "Tabla asta nu are litere și cifre. Te descurci?",
        Idea::BlacksSeat => "Acum joci cu piesele negre. Dama stă tot pe culoarea ei!",
        Idea::Captures => "O piesă capturează așa cum merge și ia locul celeilalte. Capturează pionul negru!",
        Idea::CaptureAll => "Capturează toți pionii negri!",
        Idea::OwnPiecesBlock => "Piesele tale îți stau în cale. Ocolește-le!",
        Idea::PawnGoes => "Pionul merge numai înainte. Du-l până la capăt!",
        Idea::PawnIsBlocked => "Un pion este blocat. Mergi cu celălalt!",
        Idea::PawnTakes => "Pionul merge drept, dar capturează pe diagonală.",
        Idea::PawnChooses => "Alege bine! Pionul nu se mai poate întoarce.",
        Idea::FirstPawnGame => "Acum mută și calculatorul. Du un pion la capăt înaintea lui!",

        Idea::FromMemory => "Ultima probă: joci cu piesele negre. Așază toată tabla!",
    },
    medal: "Medalie câștigată",
    medal_to_win: "Medalie de câștigat",
    medal_won: "Ai reușit fără ajutor și ai câștigat o medalie!",
    practice: "Antrenament",
    diploma: "Diplomă",
    print: "Tipărește",
    diploma_says: "Știe să așeze toate cele 32 de piese pe tabla de șah!",
    no_diploma_yet: "Pentru diplomă, așază piesele fără indicii și cu puține greșeli.",
    place: |chapter| match chapter {
        Chapter::Rook => "Livada",
        Chapter::Bishop => "Pădurea",
        Chapter::Queen => "Grădina",
        Chapter::King => "Muntele",
        Chapter::Knight => "Ferma",
        Chapter::Row => "Satul",
        Chapter::Room => "Portul",
        Chapter::Races => "Pista",
        Chapter::Board => "Plaja",
        Chapter::Real => "Orașul",
        Chapter::Capture => "Savana",
        Chapter::Pawn => "Polul Nord",
    },
    diploma_earned: "A așezat fără ajutor toate cele 32 de piese pe tabla de șah!",
    greeting: "Bună! Eu sunt căluțul Tropi. Hai să construim un castel!",
    end: "Ai ajuns la capătul drumului! Aici nu înveți șahul și matul. Pe acestea le înveți mai departe, cu un profesor.",
    goodbye: "Uite câte stele ai strâns! Ajunge pentru azi. La revedere!",
    test: "Proba",
    know_it: "Știu deja",
    test_begins: "Arată-mi ce știi, fără ajutor!",
    test_missed: "Hai să învățăm împreună, pas cu pas.",
    again: "Încă una",
    offer_again: "Vrei toate stelele? Apasă pe stea și încearcă fără ajutor.",
};

const LADDER: LadderTexts = LadderTexts {
    title: "Scara",
    climb: "Urcă pe scară, pas cu pas!",
    rung: |number| format!("Treapta {number}"),
    opponents: ["Chiț", "Oac", "Țup", "Miți", "Roșcata", "Buha"],
    daily: "Poziția zilei",
    how_hard: "Alege cât de greu este jocul!",
    own_levels: "Fiecare cu nivelul lui",
    challenge: "Provoacă un prieten",
    challenge_note: "Trimite linkul unui prieten. El se va întrece cu mutările tale.",
    answer: "Trimite înapoi",
    answer_note: "Trimite linkul înapoi, ca prietenul tău să vadă toată întrecerea.",
    friend: "Prieten",
};

const TEACHER: TeacherTexts = TeacherTexts {
    title: "Pentru profesori",
    editor: "Creați o poziție",
    clear: "Goliți",
    fill: "Toate acasă",
    from_game: "Din joc",
    play: "Jucați",
    fen: "Poziția ca FEN sau ca link",
    remove_pawns: "Scoateți pionii",
    one_army: "Toate piesele au aceeași culoare. Pentru un joc în doi sau cu calculatorul, puneți piese de ambele culori.",
    unfair: |favoured| format!("Întrecerea nu este echilibrată: {} are nevoie de mai puține mutări.", SIDES[favoured]),
    share: "Distribuiți",
    link: "Link",
    to_teacher: Requests {
        copy: "Copiați",
        copy_by_hand: "Textul este selectat. Copiați-l dumneavoastră.",
        address_refused: "Scrieți o adresă web, de exemplu https://scoala.example/sah/",
        save: "Salvați",
        change_address: "Schimbați adresa",
    },
    to_child: Requests {
        copy: "Copiază",
        copy_by_hand: "Textul este selectat. Copiază-l tu.",
        address_refused: "Scrie o adresă web, de exemplu https://scoala.example/sah/",
        save: "Salvează",
        change_address: "Schimbă adresa",
    },
    copied: "Copiat!",
    qr: "Cod QR cu linkul",
    enlarge: "Cod QR mare",
    qr_too_long: "Linkul este prea lung pentru un cod QR.",
    send_game: "Trimite jocul",
    send_game_note: "Linkul arată mutările, ajutorul folosit și rezultatul.",
    game_too_long: "Jocul are peste 1000 de mutări și nu încape într-un link.",
    send: "Trimite tema",
    your_name: "Cum te cheamă?",
    no_name: "Scrie-ți numele, ca să știe profesorul cine ești.",
    whose_work: |name| format!("Tema aceasta a făcut-o {name}. Ești alt copil?"),
    another_child: "Da, o fac și eu",
    same_child: "Nu, îmi corectez numele",
    send_by_app: "Trimite",
    show_code: "Arată-i codul profesorului!",
    report_note: "Linkul conține numele și rezultatele tale. Dă-l doar profesorului.",
    only_here: "Această adresă se deschide doar pe acest calculator. Pentru elevi, puneți jocul pe un site.",
    address_question: "Această adresă nu se deschide pe alte dispozitive. La ce adresă publică se află jocul?",
    name: "Nume:",
    signed: "Data și semnătura:",
    copied_instead: "Am copiat linkul. Lipește-l într-un mesaj.",
    copy_instead: "De aici nu se poate trimite. Copiază linkul de mai jos.",
};

const RULES: RuleTexts = RuleTexts {
    headings: [
        "Poziția inițială",
        "Unde stă fiecare piesă",
        "Cum mută piesele",
        "Pe rând, fiecare în jumătatea lui",
        "Pătratele verzi",
        "Cine câștigă?",
        "Variantele",
    ],
    same_start: "Așa stau piesele la începutul oricărei partide de șah, cu pionii în față.",
    no_pawns: "Aici nu sunt pioni, doar cele opt piese mari. S-au amestecat: du-le acasă!",
    squares: "Liniile merg de la stânga la dreapta și au cifre. Coloanele merg în sus și au litere. Coloana „e” întâlnește linia 2 în pătratul e2.",
    corners: "De la colțuri spre mijloc: turnurile pe a1, h1 și a8, h8. Caii pe b1, g1 și b8, g8. Nebunii pe c1, f1 și c8, f8.",
    royals: "Dama stă pe culoarea ei: cea albă pe alb, d1, cea neagră pe negru, d8. Regii stau pe e1 și e8. Damele sunt față în față, la fel și regii.",
    target: "„Țintă” îți arată ordinea, de la a la h.",
    moves: ByKind {
        king: "Regele face un singur pas, în orice parte.",
        queen: "Dama e turn și nebun la un loc: merge drept sau pe diagonală, oricât de departe.",
        rook: "Turnul merge drept, oricât de departe.",
        bishop: "Nebunul merge pe diagonală, oricât de departe, mereu pe aceeași culoare. Nebunii de pe pătrate negre stau pe c1 și f8, ceilalți pe f1 și c8.",
        knight: "Calul sare în L: două pătrate drept și unul într-o parte.",
        pawn: "Pionul merge înainte un pas. La prima mutare poate face doi pași.",
    },
    jumping: "Numai calul sare peste piese. Nicio piesă nu se oprește pe alta.",
    taking_turns: "Albul începe. Mutați pe rând, câte o piesă. Atinge piesa, apoi pătratul.",
    halves: "Albul rămâne pe liniile 1–4, negrul pe 5–8. Nimeni nu iese din jumătatea lui, nici în trecere, deci nu se iau piese.",
    green: "Sub o piesă ajunsă acasă, pătratul e verde. Piesa poate pleca, să facă loc; atunci verdele dispare.",
    panel: "Bara și „acasă: 3 / 8” numără piesele ajunse acasă. La „Gata!” sunt toate acasă.",
    fewer_moves: "Cine a terminat așteaptă. Câștigă cine face mai puține mutări, de obicei cine ajunge primul. Dacă negrul termină imediat după alb, e egalitate.",
    clock: "Ceasul pornește la prima mutare și merge doar pentru cel aflat la rând. Cine rămâne fără timp pierde.",
    stars: "„Minimum 8”: drumul cel mai scurt are 8 mutări. Găsește-l fără ajutor, când joci doar tu sau cu calculatorul, și iei trei stele.",
    starts: "În variantele 1–3, piesele sunt amestecate pe linia lor. În varianta 4 sunt împrăștiate. Zarul dă o poziție nouă.",
    buttons: "„Restart” ia varianta de la capăt. La sfârșit, butonul cu săgeată te duce la varianta următoare, iar după 4, la jocul următor.",
};

const LESSONS: [Topic; limits::LESSONS] = [
    Topic { title: "Turnul", idea: "Turnul merge drept. Du-l acasă, în colțul a1!" },
    Topic { title: "Două turnuri", idea: "Du turnurile în colțuri, pe a1 și h1!" },
    Topic { title: "Nebunul", idea: "Nebunul merge pe diagonală. Du-l acasă, pe c1!" },
    Topic {
        title: "Culoarea nebunului",
        idea: "Nebunul merge mereu pe aceeași culoare. Care merge la c1 și care la f1?",
    },
    Topic { title: "Dama", idea: "Dama merge drept sau pe diagonală. Du-o acasă, pe d1." },
    Topic { title: "Regele", idea: "Regele face câte un pas. Du-l acasă, pe e1." },
    Topic { title: "Calul", idea: "Calul sare în L. Du-l acasă, lângă colț, pe b1 sau g1." },
    Topic { title: "Doi cai", idea: "Du fiecare cal acasă din două sărituri. Alege-i bine casa!" },
    Topic { title: "Calul sare", idea: "Numai calul sare peste alte piese. Încearcă!" },
    Topic { title: "Dama pe culoarea ei", idea: "Du dama albă acasă, pe pătratul alb, iar regele lângă ea." },
    Topic { title: "Dama neagră", idea: "Acum joci cu piesele negre. Du dama neagră pe pătratul negru, d8." },
    Topic {
        title: "Schimb de locuri",
        idea: "Regele și dama și-au încurcat casele. Unul trebuie să-i facă loc celuilalt.",
    },
    Topic { title: "Ocolul", idea: "Turnul nu poate sări. Găsește un drum pe ocolite!" },
    Topic { title: "Ce piesă muți întâi?", idea: "Mută întâi piesa care stă în calea alteia." },
    Topic { title: "Fă loc!", idea: "Uneori o piesă se depărtează de casă, ca să treacă alta." },
    Topic { title: "De la colț", idea: "Ține minte ordinea: turn, cal, nebun." },
    Topic { title: "Toată armata", idea: "Fiecare piesă e la o mutare de casă. Alege bine ordinea!" },
    Topic { title: "Linia amestecată", idea: "Ultima provocare! Pune toată linia în ordine!" },
];

pub static TEACHER_PAGE: TeacherPageTexts = TeacherPageTexts {
    view: |view| match view {
        View::Homework => "Tema",
        View::Class => "Clasa",
        View::Print => "Fișe",
        View::Slides => "Proiecție",
        View::Site => "Pe site",
    },
    to_game: "Jocul",
    unsaved: "Nu putem salva pe acest dispozitiv. Salvați clasa într-un fișier înainte să închideți pagina.",
    homework: HOMEWORK,
    class: CLASS,
    print: PRINT,
    site: SITE,
    slides: SlideTexts {
        capturing: "O piesă capturează așa cum merge: ia locul piesei adverse, care iese de pe tablă. Piesele tale îți stau în cale.",
        guarding: "Un pion este apărat de altul: dacă îl iei, îți pierzi turnul. Pe care îl poți lua fără grijă?",
        move_pieces: "Mutați",
        draw: "Săgeată",
        reset: "Refaceți tabla",
        previous: "Înapoi",
        next: "Înainte",
        close: "Închideți proiecția",
    },
    lock: LockTexts {
        choose: "Pe acest dispozitiv joacă mai mulți copii. Alegeți un cod, ca numai dumneavoastră să puteți deschide clasa.",
        shut: "Clasa se deschide cu codul ales de dumneavoastră.",
        code: "Codul clasei",
        open: "Deschideți clasa",
        too_short: |least| {
            format!("Codul trebuie să aibă cel puțin {}.", counted(least, ["caracter", "caractere", "de caractere"]))
        },
        wrong: "Codul nu este corect.",
        forgot: "Am uitat codul",
        forgotten: "Clasa nu se pierde. După 20 de ore veți putea alege aici alt cod. Până atunci, o puteți salva într-un fișier, pe care să-l încărcați pe alt dispozitiv.",
    },
    guide: "Ghidul profesorului",
    guide_page: "ghid.html",
};

const HOMEWORK: HomeworkTexts = HomeworkTexts {
    ready: "Teme pregătite",
    set: |ready, number| match ready {
        Ready::InClass => format!("La clasă {number}"),
        Ready::Week => format!("Săptămâna {number}"),
    },
    topics: [
        "Turnul și nebunul",
        "Dama, regele și calul",
        "Tabla și ordinea",
        "Întrecerea și tabla întreagă",
        "Captura",
        "Pionul și războiul pionilor",
    ],
    pick: "Sau bifați exercițiile",
    races: "Variantele, proba de memorie și războiul pionilor",
    own: "O poziție a dumneavoastră",
    add: "Adăugați",
    to_editor: "Creați poziția în editor, apoi copiați aici linkul ei",
    chosen: |count| format!("Tema: {}", counted(count, ["exercițiu", "exerciții", "de exerciții"])),
    empty: "Alegeți o săptămână sau bifați exerciții. Linkul și codul QR apar aici.",
    full: |most| format!("O temă poate avea cel mult {}.", counted(most, ["exercițiu", "exerciții", "de exerciții"])),
    title: "Titlul temei",
    against_computer: "Întrecere cu calculatorul",
    which_class: "Pentru clasa",
    for_parents: "Mesaj pentru părinți",
    message: |title, link| {
        let title = title.map(|title| format!(" („{title}”)")).unwrap_or_default();
        format!(
            "Bună ziua! Iată tema la șah{title}:\n{link}\nSe deschide în browser, fără cont. La sfârșit, copilul apasă „Trimite tema”, își scrie numele și îmi trimite rezultatul."
        )
    },
};

const CLASS: ClassTexts = ClassTexts {
    paste: "Sau lipiți mesajele primite, chiar și toată conversația",
    scan: "Scanați codurile",
    stop_scanning: "Opriți camera",
    scan_note: "Arătați camerei codul fiecărui copil. La fiecare se aude un sunet.",
    no_camera: "Camera nu a pornit. Permiteți-i acestei pagini să o folosească, din setările browserului, sau lipiți linkurile mai jos.",
    chat_file: "Conversație exportată",
    read_reports: "Citiți temele",
    read: |added, repeated| format!("Teme noi: {added}. Primite deja: {repeated}."),
    no_links: "Textul nu conține niciun link cu o temă. Un astfel de link conține „teacher.html#”.",
    refused: |line, lead, flaw| {
        let cause = match flaw {
            Flaw::CutShort => "linkul este tăiat. Cereți-l din nou, întreg.",
            Flaw::Altered => "linkul a fost modificat. Cereți-l din nou.",
            Flaw::FromLaterRelease => "linkul vine de la o versiune mai nouă a jocului. Reîncărcați această pagină.",
            Flaw::BreaksRules => "mutările sau stelele din link nu respectă regulile.",
            Flaw::OneGame => "linkul arată un singur joc, fără nume. Deschideți-l separat.",
        };
        format!("Rândul {line}, „{lead}…”, nu a fost socotit: {cause}")
    },
    more_refused: |count| format!("Alte linkuri care nu au fost socotite: {count}."),
    chat_error: |error| match error {
        ChatError::TooLong => "Textul are peste 5 MB și nu a fost citit. Lipiți-l pe bucăți.",
        ChatError::TooLarge => "Arhiva are peste 50 MB și nu a fost citită. Exportați conversația fără fișiere media.",
        ChatError::Unreadable => {
            "Fișierul este stricat sau nu conține nicio conversație. Exportați-o din nou, ca .txt sau .zip."
        }
    },
    empty: "Adăugați o clasă și lipiți lista elevilor, ca să vedeți cine nu a trimis tema. Puteți începe și fără listă: fiecare copil care trimite tema primește un rând.",
    first_class: "Clasa mea",
    add_class: "Clasă nouă",
    edit_class: "Lista clasei",
    class_name: "Numele clasei",
    register: "Elevii, câte unul pe rând",
    register_note: "Lipiți lista așa cum o aveți: din Excel, din catalog sau dintr-un mesaj. Ea rămâne doar în acest browser.",
    register_edit_note: "Un elev care are teme sau bife rămâne chiar dacă îl scoateți din listă. Îl puteți redenumi sau șterge din fișa lui.",
    register_error: |error| match error {
        RegisterError::NoName => "Scrieți numele clasei.".into(),
        RegisterError::NameTaken => "Aveți deja o clasă cu acest nume.".into(),
        RegisterError::TooManyClasses => {
            format!("Puteți avea cel mult {} de clase. Ștergeți mai întâi una veche.", limits::MOST_CLASSES)
        }
        RegisterError::TooManyPupils => format!("O clasă poate avea cel mult {} de elevi.", limits::MOST_PUPILS),
        RegisterError::NameTooLong(name) => {
            format!("„{name}” este prea lung. Un nume poate avea cel mult {} de caractere.", Profile::LONGEST_NAME)
        }
    },
    save: "Salvați",
    no_homework: "Clasa nu a primit încă nicio temă. Pregătiți una la „Tema”.",
    untitled: "Temă",
    own_play: "Jucat pe acest dispozitiv",
    sent: |count, all| format!("{count} din {all} {} trimis", if count == 1 { "a" } else { "au" }),
    missing: |names| format!("Așteptăm tema de la: {names}"),
    not_sent: "nu a trimis",
    remove_homework: "Ștergeți tema",
    waiting: |count| format!("Cine a trimis? De lămurit: {count}"),
    waiting_note: "Alegeți elevul o singură dată. Temele următoare vor ajunge singure la el.",
    choose_pupil: "Alegeți elevul",
    has_device: |name| format!("{name}, de pe alt dispozitiv"),
    new_pupil: "Elev nou",
    remove_sender: "Ștergeți",
    move_sender: "Este alt elev",
    set_aside: "Clasa salvată nu se poate citi. Am păstrat-o neatinsă și am început una nouă.",
    next: "De exersat în continuare",
    all_well: "Nicio greșeală de îndreptat. Puteți trece mai departe!",
    well_so_far: "Nicio greșeală de îndreptat în temele primite până acum.",
    unfinished: |count| format!("Doar o parte din temă a venit de la {}.", pupils(count)),
    advice: |slip, count, steps| format!("Greșeala „{slip}” apare la {}. Exersați {steps}.", pupils(count)),
    hard_task: |task, count| format!("{task}: {} cu o singură stea. Reluați exercițiul împreună.", pupils(count)),
    set_practice: "Creați o temă de recapitulare",
    which_homework: "Tema afișată",
    table: "Elevii și exercițiile",
    pupil: "Elev",
    pupils,
    position: |number| format!("Poziția {number}"),
    help: "Ajutor folosit",
    with_help: "cu ajutor",
    slips: "Greșeli",
    slip: |slip| match slip {
        Slip::KingAndQueenSwapped => "confundă regele cu dama",
        Slip::KnightAndBishopSwapped => "confundă calul cu nebunul",
        Slip::OtherBishopsHome => "duce nebunul la casa celuilalt",
        Slip::KingMove => "mută greșit regele",
        Slip::QueenMove => "mută greșit dama",
        Slip::RookMove => "mută greșit turnul",
        Slip::BishopMove => "mută greșit nebunul",
        Slip::KnightMove => "mută greșit calul",
        Slip::BoardTurned => "așază tabla greșit",
        Slip::SquareName => "încurcă numele pătratelor",
        Slip::PawnMove => "mută greșit pionul",
        Slip::Capture => "alege greșit ce capturează",
        Slip::Unknown => "",
    },
    review: "Vedeți mutările",
    proof: "Mutările din întreceri sunt verificate după reguli. O temă trimisă nu dovedește însă cine a lucrat-o și cu ce ajutor din afara jocului.",
    open_sheet: "Deschideți fișa elevului",
    pupils_name: "Numele elevului",
    year: |sent, all| format!("Teme trimise: {sent} din {all}"),
    skills: "A arătat pe o tablă adevărată",
    skill: |skill| match skill {
        Skill::Rook => "Mută turnul",
        Skill::Bishop => "Mută nebunul",
        Skill::Queen => "Mută dama",
        Skill::King => "Mută regele",
        Skill::Knight => "Mută calul",
        Skill::SetUp => "Așază piesele",
        Skill::SquareNames => "Numește pătratele",
        Skill::Captures => "Capturează",
        Skill::Pawn => "Mută pionul",
    },
    cancel: "Renunțați",
    remove_pupil: "Ștergeți elevul și temele lui",
    sure: "Da, ștergeți definitiv",
    keep: "Păstrați clasele",
    keep_note: "Clasele rămân doar în acest browser, iar Safari le poate șterge după șapte zile fără vizită. Fișierul salvat conține și jucătorii de pe acest dispozitiv.",
    export: "Tabel pentru Excel",
    table_file: "clasa.csv",
    save_file: "Salvați într-un fișier",
    backup_file: "clasa-si-jucatorii",
    restore: "Încărcați un fișier salvat",
    restored: |count| {
        if count == 0 {
            "Am încărcat fișierul.".into()
        } else {
            format!("Am încărcat fișierul, cu {}.", players(count))
        }
    },
    restore_error: |error| match error {
        RestoreError::TooLarge => "Fișierul are peste 20 MB și nu a fost citit.",
        RestoreError::NotOurs => {
            "Acesta nu este un fișier salvat de pe această pagină. Căutați „clasa-si-jucatorii-….json”."
        }
        RestoreError::FromLaterRelease => {
            "Fișierul vine de la o versiune mai nouă a jocului. Reîncărcați această pagină."
        }
        RestoreError::Damaged => "Fișierul este incomplet sau stricat. Nu am schimbat nimic.",
        RestoreError::NotUtf8 => {
            "Fișierul a fost salvat din nou cu altă codificare decât UTF-8. Încărcați fișierul original."
        }
    },
    loss: |loss| {
        let named = |name: &str| if name.is_empty() { "Copil fără nume".into() } else { name.to_owned() };
        match loss {
            Loss::Report(name) => {
                format!("{}: o temă primită este stricată și a fost lăsată deoparte. Cereți-o din nou.", named(name))
            }
            Loss::Item(name) => {
                format!("{}: un rezultat sau un joc salvat este stricat și a fost lăsat deoparte.", named(name))
            }
            Loss::NoRoom(name) => {
                format!("{}: nu mai încape, fiindcă acest dispozitiv are deja 40 de jucători.", named(name))
            }
            Loss::Record => {
                "Datele unei clase, ale unui elev sau ale unei teme sunt stricate și au fost lăsate deoparte.".into()
            }
        }
    },
    own_rows: |names| {
        format!("Au jucat pe acest dispozitiv: {names}. Rezultatele lor apar aici până le ștergeți din meniul jocului.")
    },
    no_class_here: "În acest browser nu era nicio clasă, așa că tema a început una nouă. Dacă ați deschis linkul din Messenger sau din altă aplicație, copiați-l și lipiți-l la „Clasa”, în browserul în care țineți clasa.",
    filed_here: "Tema este în clasa din acest browser. Dacă țineți clasa în alt browser, copiați linkul și lipiți-l acolo.",
    remove_class: "Ștergeți clasa",
};

const PRINT: PrintTexts = PrintTexts {
    which: "Fișa",
    name: |sheet| match sheet {
        Sheet::Arrows => "Desenează săgeata",
        Sheet::Mistakes => "Încercuiește greșeala",
        Sheet::Glue => "Decupează și lipește",
        Sheet::Captures => "Capturează piesa",
        Sheet::Notation => "Scrie mutările",
        Sheet::Diplomas => "Diplome",
    },
    task: |sheet| match sheet {
        Sheet::Arrows => "Desenează o săgeată de la fiecare piesă până la casa ei. Fiecare ajunge dintr-o mutare.",
        Sheet::Mistakes => "Pe fiecare linie, două piese și-au schimbat locurile. Încercuiește-le!",
        Sheet::Glue => "Decupează piesele și lipește-le la casele lor, pe linia 1 și pe linia 8.",
        Sheet::Captures => "Piesa albă poate captura o singură piesă neagră. Desenează o săgeată până la ea.",
        Sheet::Notation | Sheet::Diplomas => "",
    },
    another: "Altă fișă",
    names: "Numele copiilor, câte unul pe fiecare rând",
    too_many: |most| format!("Se pot tipări deodată cel mult {}.", counted(most, ["diplomă", "diplome", "de diplome"])),
    worksheet: "Fișă de lucru",
    print: "Tipăriți",
    instructions: |example| {
        format!("Du piesele acasă în cât mai puține mutări. Scrie fiecare mutare, de exemplu {example}.")
    },
    answer_key: "Răspunsuri",
    other_answers: "Orice alt drum cu tot atâtea mutări este la fel de bun.",
};

const SITE: SiteTexts = SiteTexts {
    title: "Jocul pe site-ul dumneavoastră",
    next: "Adresa jocului următor",
    next_note: "Acolo duce butonul „Jocul următor”, la sfârșit. Puteți lăsa câmpul gol.",
    next_refused: "Aceasta nu este adresa unei pagini. Copiați adresa întreagă din bara browserului; ea începe cu https://.",
    what: "Ce se joacă",
    offer: |offer| match offer {
        SiteOffer::Race => "Întrecerea în doi",
        SiteOffer::Computer => "Cu calculatorul",
        SiteOffer::Solo => "Un singur copil",
        SiteOffer::Path => "Drumul de învățare",
        SiteOffer::Homework => "Tema aleasă",
        SiteOffer::Linked => "Jocul ales",
    },
    list_note: "Pentru o listă de exerciții, bifați-le la „Tema”, apoi reveniți aici și alegeți „Tema aleasă”.",
    colours: "Culori",
    paint: |paint| match paint {
        Paint::Accent => "Butoane",
        Paint::Background => "Fundal",
        Paint::LightSquares => "Pătrate albe",
        Paint::DarkSquares => "Pătrate negre",
    },
    own_colours: "Reveniți la culorile jocului",
    code: "Codul pentru pagină",
    code_note: "Lipiți codul într-un bloc HTML din pagina dumneavoastră.",
    guide: "WordPress, Moodle și alte platforme",
    preview: "Așa va arăta",
};
