//! Romanian.

use super::capital;
use super::table::*;

/// Inside a sentence.
const SIDES: BySide<Text> = BySide { white: "albul", black: "negrul" };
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

fn name(piece: Piece) -> Text {
    let white = ByKind {
        king: "regele alb",
        queen: "dama albă",
        rook: "turnul alb",
        bishop: "nebunul alb",
        knight: "calul alb",
    };
    let black = ByKind {
        king: "regele negru",
        queen: "dama neagră",
        rook: "turnul negru",
        bishop: "nebunul negru",
        knight: "calul negru",
    };
    BySide { white, black }[piece.side][piece.kind]
}

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "Jocul s-a terminat.".into(),
        Refusal::NoPiece => "Acolo nu este nicio piesă.".into(),
        Refusal::NotYourTurn(mover) => format!("Nu e rândul tău. Acum mută {}.", SIDES[mover]),
        Refusal::Finished(side) => format!("{} e deja acasă și nu mai mută.", capital(SIDES[side])),
        Refusal::OtherHalf => "Acolo e cealaltă jumătate. Rămâi în jumătatea ta!".into(),
        Refusal::OtherBishopsHome(own_home) => {
            format!("E casa celuilalt nebun. Acesta rămâne pe culoarea lui și merge la {own_home}.")
        }
        Refusal::NotHowItMoves(kind) => TEXTS.chess.how_it_moves[kind].into(),
        Refusal::Taken => "Pătratul este ocupat.".into(),
        Refusal::Blocked => "O piesă îți stă în cale. Numai calul sare.".into(),
    }
}

fn position_error(error: PositionError) -> String {
    match error {
        PositionError::Fen(FenError::RankCount { found, expected }) => {
            format!("Trebuie {expected} linii despărțite prin „/”, nu {found}.")
        }
        PositionError::Fen(FenError::RankLength(rank)) => format!("Linia {rank} nu are exact 8 pătrate."),
        PositionError::Fen(FenError::Letter(letter)) => {
            format!("„{letter}” nu este o piesă. În FEN se scriu literele englezești K, Q, R, B, N.")
        }
        PositionError::Fen(FenError::Pawn) => "Are un pion, iar acest joc nu are pioni.".into(),
        PositionError::TooMany(Piece { side, kind }) => {
            let most = ByKind {
                king: "un singur rege",
                queen: "o singură damă",
                rook: "cel mult două turnuri",
                bishop: "cel mult doi nebuni",
                knight: "cel mult doi cai",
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
                Expected::HelpCounts => "patru numere despărțite prin virgulă".into(),
            };
            format!("Opțiunea {name} nu poate fi „{value}”. Se acceptă: {expected}.")
        }
        Problem::TooLong(name) => format!("Opțiunea {name} este prea lungă: are peste 8 KB."),
        Problem::BadPosition(error) => format!("Poziția (fen) nu se poate juca. {}", position_error(*error)),
        Problem::BadMoves(RecordError::TooLong) => "Linkul are prea multe mutări (moves): peste 1000.".into(),
        Problem::BadMoves(RecordError::Unreadable { number, text }) => {
            format!("Mutarea {number} (moves) nu se poate citi: „{text}”. O mutare se scrie ca b1c3.")
        }
        Problem::BadMoves(RecordError::Illegal(IllegalMove { number, played, refusal: cause })) => {
            format!("Mutarea {number} (moves), {played}, nu este permisă. {}", refusal(*cause))
        }
        Problem::MessageTooLarge => "Mesajul este prea mare: are peste 64 KB.".into(),
        Problem::MalformedMessage => "În mesajul load, options trebuie să fie un obiect.".into(),
    }
}

pub static TEXTS: Texts = Texts {
    code: "ro",
    name: "Română",
    chess: CHESS,
    problems: ProblemTexts {
        position: position_error,
        option: problem,
        storage_set_aside: "Datele salvate nu se pot citi. Le păstrăm neatinse și începem din nou.",
    },
    page: PAGE,
    board: BOARD,
    panel: PANEL,
    course: COURSE,
    menu: MENU,
    teacher: TEACHER,
    rules: RULES,
    lessons: LESSONS,
    race: RACE,
    setup: SETUP,
};

const CHESS: ChessTexts = ChessTexts {
    sides: BySide { white: "Alb", black: "Negru" },
    kinds: ByKind { king: "Regele", queen: "Dama", rook: "Turnul", bishop: "Nebunul", knight: "Calul" },
    piece: name,
    letters: ByKind { king: "R", queen: "D", rook: "T", bishop: "N", knight: "C" },
    how_it_moves: ByKind {
        king: "Regele face un singur pas, în orice parte.",
        queen: "Dama merge drept sau pe diagonală.",
        rook: "Turnul merge drept, pe linie sau pe coloană.",
        bishop: "Nebunul merge numai pe diagonală.",
        knight: "Calul sare în L: două pătrate drept și unul într-o parte.",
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
    close: "Închide",
    read_aloud: "Citește cu voce tare",
    rules: "Cum se joacă",
};

const BOARD: BoardTexts = BoardTexts {
    label: "Tabla de șah. Săgețile aleg pătratul, Enter ridică și pune piesa.",
    caption: "linia 1 (alb) · linia 8 (negru)",
    empty: "liber",
    home: "acasă",
    away: "nu e acasă",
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
    done: "Gata!",
    target: "Țintă:",
    par: "se poate în",
    time_left: "Timp rămas",
};

const COURSE: CourseTexts = CourseTexts {
    variants: "Variante",
    variant: |number| format!("Varianta {number}"),
    lessons: "Lecții",
    lesson: |number| format!("Lecția {number}"),
    memory: "Din memorie",
    random: "La întâmplare",
    restart: "Restart",
    bring_back: "Jocul dinainte",
    brought_back: "Jocul dinainte a revenit.",
    back_to_game: "Înapoi la joc",
    another: "Altă poziție",
    again: "Joacă din nou",
    next_game: "Jocul următor",
    see_results: "Rezultatele",
    closing: "Ai ajuns la capăt!",
    not_played: "nejucată",
    wins: |winner| format!("Câștigă {}!", SIDES[winner]),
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
    which_level: "Cât de bine joacă?",
    level: |level| match level {
        Level::Beginner => "Ușor",
        Level::Steady => "Mediu",
        Level::Perfect => "Perfect",
    },
    time: "Timp pentru fiecare jucător",
    no_clock: "Fără ceas",
    minutes: |count| format!("{count} min"),
    play: "Joacă",
    learn: "Învață",
    settings: "Setări",
    hints: "Indicii și mutări înapoi",
    ghosts: "Arată casele pieselor",
    face_to_face: "Față în față",
    which_theme: "Culori",
    theme: |theme| match theme {
        Theme::Auto => "Automat",
        Theme::Light => "Zi",
        Theme::Dark => "Noapte",
    },
    language: "Limba",
    new_player: "Jucător nou",
    new_player_question: "Ștergem stelele, recordurile și jocurile salvate pe acest dispozitiv?",
    new_player_yes: "Da, șterge",
    new_player_no: "Nu, păstrează",
};

const RACE: RaceTexts = RaceTexts {
    new_game: |first| format!("Joc nou. Începe {}.", SIDES[first]),
    begin: |first| format!("Du piesele acasă! Începe {}.", SIDES[first]),
    begin_alone: "Du piesele acasă în cât mai puține mutări!",
    turn: BySide { white: "E rândul albului.", black: "E rândul negrului." },
    your_turn: "E rândul tău.",
    computers_turn: "Mută calculatorul…",
    plays_on: |finished| {
        format!("{} e gata! {} joacă mai departe.", capital(SIDES[finished]), capital(SIDES[finished.other()]))
    },
    clock_waits: "Ceasul pornește la prima mutare.",
    paused: "Jocul este în pauză.",
    pause: "Pauză",
    resume: "Continuă",
    resumed: "Jocul continuă.",
    wait_for_computer: "Așteaptă puțin, acum mută calculatorul.",
    computers_piece: "Aceasta e piesa calculatorului.",
    queen_slip: |side, home| {
        format!(
            "{} stă pe culoarea ei, pe {home}. Aici e casa regelui.",
            capital(name(Piece { side, kind: Kind::Queen }))
        )
    },
    king_slip: |home| format!("Aici e casa damei, pe culoarea ei. Regele stă pe {home}."),
    can_go: |squares| format!("Poate merge pe {squares}."),
    stuck: "Nu are unde să meargă.",
    moved: |piece, Move { from, to }| format!("{}, de pe {from} pe {to}.", capital(name(piece))),
    moved_home: |piece, Move { from, to }| format!("{}, de pe {from} pe {to}, acasă.", capital(name(piece))),
    coach: COACH,
    result: RESULT,
};

const COACH: CoachTexts = CoachTexts {
    hint: "Indiciu",
    undo: "Înapoi",
    took_back: "Mutarea a fost luată înapoi.",
    hint_piece: |piece, from| format!("Mută {} de pe {from}.", name(piece)),
    hint_square: |piece, Move { from, to }| format!("Mută {} de pe {from} pe {to}.", name(piece)),
    makes_room: "Așa face loc.",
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
    you_win: "Ai câștigat!",
    computer_wins: "Câștigă calculatorul.",
    solved_by_another: "Rezolvat!",
    fewer_moves: |winners, losers| format!("Acasă în mai puține mutări: {winners} față de {losers}."),
    same_moves: |count| format!("Fiecare a făcut {}.", moves(count)),
    out_of_time: |loser| format!("{} a rămas fără timp.", capital(SIDES[loser])),
    solved_in: |count| format!("Toate acasă, după {}.", moves(count)),
    try_again: "Mai încearcă o dată!",
    used_help: |side, help| format!("{} a avut ajutor: {help}.", capital(SIDES[side])),
    hints: |count| counted(count, ["indiciu", "indicii", "de indicii"]),
    undos: |count| counted(count, ["mutare luată înapoi", "mutări luate înapoi", "de mutări luate înapoi"]),
    best: |count| format!("Recordul tău: {}.", moves(count)),
    replay: "Joc deschis dintr-un link.",
};

const SETUP: SetupTexts = SetupTexts {
    task: "Așază piesele ca la începutul unei partide de șah.",
    both: "Ambele",
    take_from_tray: "Alege mai întâi o piesă.",
    check: "Verifică",
    missing: |count| format!("Mai ai de așezat {}.", counted(count, ["piesă", "piese", "de piese"])),
    mend: "Mută piesele marcate cu X, apoi verifică din nou.",
    passed: "Toate piesele sunt la locul lor.",
    mistake: |piece, square, rule| format!("{} de pe {square}: {rule}", capital(name(piece))),
    back_rank: BySide { white: "Piesele albe stau pe linia 1.", black: "Piesele negre stau pe linia 8." },
    queen_on_her_colour: "Dama stă pe culoarea ei, pe coloana d, iar regele pe coloana e.",
    where_it_lives: ByKind {
        king: "Regele stă pe coloana e, lângă damă.",
        queen: "Dama stă pe coloana d, pe culoarea ei.",
        rook: "Turnurile stau în colțuri, pe a și h.",
        bishop: "Nebunii stau lângă cai, pe c și f.",
        knight: "Caii stau lângă turnuri, pe b și g.",
    },
};

const TEACHER: TeacherTexts = TeacherTexts {
    title: "Pentru profesori",
    editor: "Creează o poziție",
    guide: "Ghidul profesorului",
    guide_page: "ghid.html",
    clear: "Golește",
    fill: "Toate acasă",
    fen: "Poziția ca FEN",
    unfair: |favoured| format!("Întrecerea nu este echilibrată: {} are nevoie de mai puține mutări.", SIDES[favoured]),
    share: "Distribuie",
    link: "Link",
    embed_code: "Cod pentru site",
    copy: "Copiază",
    copied: "Copiat!",
    copy_by_hand: "Textul este selectat. Copiază-l tu.",
    qr: "Cod QR cu linkul",
    enlarge: "Cod QR mare",
    qr_too_long: "Linkul este prea lung pentru un cod QR.",
    homework: "Trimite jocul",
    homework_note: "Linkul arată mutările, ajutorul folosit și rezultatul.",
    homework_too_long: "Jocul are peste 1000 de mutări și nu încape într-un link.",
    only_here: "Această adresă se deschide doar pe acest calculator. Pentru elevi, puneți jocul pe un site.",
    address_question: "Adresa acestei copii nu se deschide la alții. La ce adresă publică se află jocul?",
    address_refused: "Scrie o adresă web, de exemplu https://scoala.example/sah/",
    save: "Salvează",
    change_address: "Schimbă adresa",
    worksheet: "Fișă de lucru",
    print: "Tipărește",
    name: "Nume:",
    instructions: |example| {
        format!("Du piesele acasă în cât mai puține mutări. Scrie fiecare mutare, de exemplu {example}.")
    },
    answer_key: "Răspunsuri",
    other_answers: "Orice alt drum cu tot atâtea mutări este la fel de bun.",
};

const RULES: RuleTexts = RuleTexts {
    start: Topic {
        title: "Poziția inițială",
        idea: "Așa stau piesele la începutul unei partide de șah. Acum s-au amestecat. Du-le înapoi acasă!",
    },
    squares: Topic {
        title: "Linii, coloane, pătrate",
        idea: "Liniile au cifre, de la 1 la 8. Coloanele au litere, de la a la h. Coloana e și linia 2 se întâlnesc pe pătratul e2.",
    },
    corners: Topic {
        title: "De la colțuri spre mijloc",
        idea: "Turnurile stau în colțuri. Lângă ele stau caii, apoi nebunii. Albul stă pe linia 1, negrul pe linia 8.",
    },
    royals: Topic {
        title: "Dama pe culoarea ei",
        idea: "Dama albă stă pe pătrat deschis, dama neagră pe pătrat închis. Regele stă lângă ea. Damele stau față în față, la fel și regii.",
    },
    bishops: Topic {
        title: "Fiecare nebun cu casa lui",
        idea: "Un nebun nu își schimbă niciodată culoarea. Cel de pe pătrate închise merge la c1 sau f8. Cel de pe pătrate deschise merge la f1 sau c8.",
    },
    turns: Topic {
        title: "Pe rând",
        idea: "Albul începe. Fiecare mută o piesă, pe un pătrat liber. Atinge piesa, apoi pătratul, sau trage-o acolo. Numai calul sare peste piese.",
    },
    halves: Topic {
        title: "Linia de mijloc",
        idea: "Albul rămâne pe liniile 1–4, negrul pe liniile 5–8. Nimeni nu trece de mijloc, deci nu se iau piese și nu se dă șah.",
    },
    green: Topic {
        title: "Pătratele verzi",
        idea: "Când o piesă e acasă, pătratul ei se face verde. Poate pleca, să facă loc. Atunci verdele dispare.",
    },
    panel: Topic {
        title: "Panoul tău",
        idea: "Numărul mare arată mutările tale. Bara arată câte piese sunt acasă. „Țintă” arată ordinea lor. „Gata!” înseamnă că au ajuns toate.",
    },
    winning: Topic {
        title: "Cine câștigă?",
        idea: "Cine e gata așteaptă, iar celălalt joacă mai departe. Câștigă cine a făcut mai puține mutări. La tot atâtea mutări e egalitate.",
    },
    clock: Topic {
        title: "Ceasul",
        idea: "Puteți juca și cu ceas. El pornește la prima mutare și merge doar pentru cel aflat la rând. Cine rămâne fără timp pierde.",
    },
    stars: Topic {
        title: "Stelele",
        idea: "„Se poate în 8” înseamnă că drumul cel mai scurt are 8 mutări. Dacă îl găsești fără ajutor, când joci doar tu sau cu calculatorul, iei trei stele.",
    },
    variants: Topic {
        title: "Variantele",
        idea: "La 1, 2 și 3, piesele sunt amestecate pe linia lor. La 4 sunt împrăștiate. Zarul dă mereu o poziție nouă.",
    },
};

const LESSONS: [Topic; Lesson::COUNT] = [
    Topic { title: "Turnul", idea: "Turnul merge drept. Du-l acasă, în colț!" },
    Topic { title: "Două turnuri", idea: "Fiecare turn merge într-un colț. Oricare colț e bun." },
    Topic { title: "Nebunul", idea: "Nebunul merge pe diagonală. Du-l acasă, pe c1!" },
    Topic { title: "Culoarea nebunului", idea: "Un nebun rămâne pe culoarea lui. Care merge la c1 și care la f1?" },
    Topic { title: "Dama", idea: "Dama merge drept sau pe diagonală. Casa ei e pe d1." },
    Topic { title: "Regele", idea: "Regele face câte un pas. Casa lui e pe e1." },
    Topic { title: "Calul", idea: "Calul sare în L. Casa lui e lângă colț, pe b1 sau g1." },
    Topic { title: "Doi cai", idea: "Fiecare cal are nevoie de două sărituri. Care casă e mai aproape?" },
    Topic { title: "Calul sare", idea: "Numai calul sare peste alte piese. Încearcă!" },
    Topic { title: "Dama pe culoarea ei", idea: "Dama albă stă pe pătratul deschis. Regele stă lângă ea." },
    Topic { title: "Dama neagră", idea: "Acum joci cu negrul. Dama neagră stă pe pătratul închis, d8." },
    Topic {
        title: "Schimb de locuri", idea: "Regele și dama și-au încurcat casele. Unul trebuie să iasă primul."
    },
    Topic { title: "Ocolul", idea: "Turnul nu poate sări. Găsește un drum pe ocolite!" },
    Topic { title: "Cine mută primul?", idea: "Mută întâi piesa care stă în calea alteia." },
    Topic { title: "Fă loc!", idea: "Uneori o piesă se depărtează de casă, ca să treacă alta." },
    Topic { title: "De la colț", idea: "Ține minte ordinea: turn, cal, nebun." },
    Topic { title: "Toată armata", idea: "Fiecare piesă e la o mutare de casă. Alege bine ordinea!" },
    Topic { title: "Linia amestecată", idea: "Acum știi tot. Pune toată linia în ordine!" },
];
