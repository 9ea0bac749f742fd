//! Hungarian. A model translated it, and no native speaker has read it.

use super::capital;
use super::table::*;

/// Inside a sentence.
const SIDES: BySide<Text> = BySide { white: "világos", black: "sötét" };

/// A noun stays singular after a number.
fn moves(count: usize) -> String {
    format!("{count} lépés")
}

/// The article is "az" before a vowel's sound, as in "az f1" (ef) and "az 5." (ötödik). It knows numbers up to 99.
fn the(word: impl ToString) -> String {
    let word = word.to_string();
    let starts_with_vowel = match word.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default() {
        "" => word.starts_with(['a', 'e', 'f']),
        number => number == "1" || number.starts_with('5'),
    };
    format!("{} {word}", if starts_with_vowel { "az" } else { "a" })
}

/// Like `a 2., 3. és 4.`
fn ordinals(numbers: &[usize]) -> String {
    let mut numbers: Vec<String> = numbers.iter().map(|number| format!("{number}.")).collect();
    let last = numbers.pop().unwrap_or_default();
    the(if numbers.is_empty() { last } else { format!("{} és {last}", numbers.join(", ")) })
}

fn name(piece: Piece) -> Text {
    let white = ByKind {
        king: "világos király",
        queen: "világos vezér",
        rook: "világos bástya",
        bishop: "világos futó",
        knight: "világos huszár",
        pawn: "világos gyalog",
    };
    let black = ByKind {
        king: "sötét király",
        queen: "sötét vezér",
        rook: "sötét bástya",
        bishop: "sötét futó",
        knight: "sötét huszár",
        pawn: "sötét gyalog",
    };
    BySide { white, black }[piece.side][piece.kind]
}

/// A piece as the object of a verb.
fn object(piece: Piece) -> String {
    let kinds = ByKind {
        king: "királyt",
        queen: "vezért",
        rook: "bástyát",
        bishop: "futót",
        knight: "huszárt",
        pawn: "gyalogot",
    };
    format!("a {} {}", SIDES[piece.side], kinds[piece.kind])
}

/// With each ending for a file, a rank and a square.
fn place(place: Place, [file, rank, square]: [Text; 3]) -> String {
    match place {
        Place::File(_) => format!("{} {file}", the(place)),
        Place::Rank(_) => format!("{}. {rank}", the(place)),
        Place::Square(_) => format!("{} {square}", the(place)),
    }
}

fn named(named: Place) -> String {
    place(named, ["vonal", "sor", "mező"])
}

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::GameOver => "A játék véget ért.".into(),
        Refusal::NoPiece => "Ott nincs bábu.".into(),
        Refusal::NotYourTurn(mover) => format!("Nem te jössz. Most {} lép.", SIDES[mover]),
        Refusal::Finished(side) => format!("{} már hazaért, nem lép többet.", capital(SIDES[side])),
        Refusal::OtherHalf => "Az a másik térfél. Maradj a sajátodon!".into(),
        Refusal::OtherBishopsHome(own_home) => {
            format!("Ez a másik futó háza. Ez a futó a saját színén marad, a háza {}.", the(own_home))
        }
        Refusal::NotHowItMoves(kind) => TEXTS.chess.how_it_moves[kind].into(),
        Refusal::Taken => "A mező foglalt.".into(),
        Refusal::Blocked => "Egy bábu az utadban áll. Csak a huszár ugrik.".into(),
    }
}

fn position_error(error: PositionError) -> String {
    match error {
        PositionError::Fen(FenError::RankCount { found, expected }) => {
            format!("{expected} sor kell, „/” jellel elválasztva, nem {found}.")
        }
        PositionError::Fen(FenError::RankLength(rank)) => {
            format!("{}. sorban nem pontosan 8 mező van.", capital(&the(rank)))
        }
        PositionError::Fen(FenError::Letter(letter)) => {
            format!("Ez nem bábu: „{letter}”. A FEN az angol K, Q, R, B, N betűket használja.")
        }
        PositionError::Fen(FenError::Pawn) => "Van benne gyalog, de ebben a játékban nincsenek gyalogok.".into(),
        PositionError::Fen(FenError::NoneInLink) => "A linkben nincs állás.".into(),
        PositionError::Fen(FenError::TooLong) => "A szöveg túl hosszú: több mint 8 KB.".into(),
        PositionError::TooMany(piece) => format!("Legfeljebb {} {} lehet.", piece.kind.in_full_army(), name(piece)),
        PositionError::WrongHalf { piece, square } => format!("A {} ({square}) rossz térfélen áll.", name(piece)),
        PositionError::BishopsOnOneColour(side) => {
            format!("A két {} futó azonos színen áll, így az egyik nem érhet haza.", SIDES[side])
        }
        PositionError::NoPieces => "Nincs bábu a táblán.".into(),
        PositionError::AllHome => "Már minden bábu otthon van.".into(),
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::BadValue { name, value, expected } => {
            let expected = match expected {
                Expected::Number { least, most } => format!("egész szám {least} és {most} között"),
                Expected::OneOf(words) => words.join(", "),
                Expected::Address => "webcím (http vagy https)".into(),
                Expected::WholeAddress => {
                    "teljes cím (https://…) vagy / jellel kezdődő, mert a játék más webhelyen van, mint az oldal".into()
                }
                Expected::SecondsUsed => "két szám másodpercben, vesszővel elválasztva".into(),
                Expected::HelpCounts => "négy szám, vesszővel elválasztva".into(),
                Expected::Text => "szöveg".into(),
                Expected::Step => "az út egyik állomásának neve, például rook-2".into(),
                Expected::Colour => "hexadecimális színkód, például 17607a".into(),
                Expected::ColourOrTransparent => "hexadecimális színkód, például ffffff, vagy transparent".into(),
                Expected::TwoColours => "két színkód, elöl a világosabb, például f0d9b5,b58863".into(),
                Expected::Stars { count } => format!("feladatonként egy szám 0 és 3 között, összesen {count}"),
            };
            format!("Hibás beállítás: {name} nem lehet „{value}”. Elfogadott érték: {expected}.")
        }
        Problem::Misspelt { given, meant } => {
            format!("Nincs „{given}” nevű beállítás. A helyes név valószínűleg {meant}.")
        }
        Problem::TooLong(name) => format!("Túl hosszú beállítás: {name} több mint 8 KB."),
        Problem::BadPosition(error) => format!("Az állás (fen) nem játszható. {}", position_error(*error)),
        Problem::BadTask { place, text, cause } => {
            let (variants, lessons, rungs) = (limits::VARIANTS, limits::LESSONS, limits::RUNGS);
            let known = format!(
                "Elfogadott érték: variant-1…{variants}, lesson-1…{lessons}, rung-1…{rungs}, memory, pawns, egy állomás (rook-2) vagy FEN-állás."
            );
            format!("A lista (tasks) {place}. eleme kimaradt: „{text}”. {}", cause.map_or(known, position_error))
        }
        Problem::TooManyTasks(count) => {
            format!("A listában (tasks) {count} feladat van. Legfeljebb {} lehet.", limits::MOST_TASKS)
        }
        Problem::TitleTooLong => format!("A cím (title) túl hosszú: több mint {} karakter.", limits::LONGEST_TITLE),
        Problem::BadMoves(RecordError::TooLong) => "A linkben túl sok a lépés (moves): több mint 1000.".into(),
        Problem::BadMoves(RecordError::Unreadable { number, text }) => {
            format!("A link {number}. lépése (moves) olvashatatlan: „{text}”. Egy lépést így kell írni: b1c3.")
        }
        Problem::BadMoves(RecordError::Illegal(IllegalMove { number, played, refusal: cause })) => {
            format!("A link {number}. lépése (moves), {played}, szabálytalan. {}", refusal(*cause))
        }
        Problem::BadChallenge(flaw) => String::from(match flaw {
            Flaw::CutShort => "A kihívás linkje csonka. Kérd el újra, egészben.",
            Flaw::Altered | Flaw::OneGame => "A kihívás linkjét módosították. Kérd el újra.",
            Flaw::FromLaterRelease => "A kihívás a játék újabb változatából jött. Töltsd újra az oldalt.",
            Flaw::BreaksRules => "A kihívás lépései szabálytalanok.",
        }),
        Problem::MessageTooLarge => "Az üzenet túl nagy: több mint 64 KB.".into(),
        Problem::MalformedMessage => {
            "Az üzenetben az options olyan objektum legyen, amelyben szöveg, szám, true vagy false áll.".into()
        }
    }
}

fn clash(clash: Clash) -> String {
    match clash {
        Clash::LeftOut(name) => format!("A link egyszerre két játékot kér. Ez a beállítás kimaradt: {name}."),
        Clash::OneArmy => "Minden bábu azonos színű, ezért itt egy gyerek játszik.".into(),
    }
}

pub static TEXTS: Texts = Texts {
    long_code: "hun",
    name: "Magyar",
    chess: CHESS,
    problems: ProblemTexts {
        position: position_error,
        option: problem,
        clash,
        set_aside: "Néhány mentett adat nem olvasható. Érintetlenül megőrizzük, és nélkülük megyünk tovább.",
        unsaved: "Ezen az eszközön nem tudunk menteni. A csillagok és a játék elvesznek, ha bezárod az oldalt.",
        unrecorded: "A platform most nem rögzíti az eredményeidet. Ha ez házi feladat, szólj a tanárodnak.",
        in_review: "Ezt már befejezted, ezért az eredményeket nem rögzítjük. Jobb jegyért indíts új próbálkozást a platformon.",
        title: "Hibák a linkben",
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
    sides: BySide { white: "Világos", black: "Sötét" },
    kinds: ByKind {
        king: "Király", queen: "Vezér", rook: "Bástya", bishop: "Futó", knight: "Huszár", pawn: "Gyalog"
    },
    piece: name,
    letters: ByKind { king: "K", queen: "V", rook: "B", bishop: "F", knight: "H", pawn: "" },
    how_it_moves: ByKind {
        king: "A király egyet lép, bármerre.",
        queen: "A vezér egyenesen vagy átlósan lép.",
        rook: "A bástya egyenesen lép, soron vagy vonalon.",
        bishop: "A futó csak átlósan lép.",
        knight: "A huszár L alakban ugrik: kettőt egyenesen, egyet oldalra.",
        pawn: "A gyalog egyet lép előre. Az első lépésénél kettőt is léphet.",
    },
    refusal,
    moves,
    moves_unit: |_| "lépés",
    stars: |count| format!("{count} csillag"),
};

const PAGE: PageTexts = PageTexts {
    title: "Alapállás",
    flip: "Tábla megfordítása",
    sound: "Hang",
    fullscreen: "Teljes képernyő",
    menu: "Menü",
    more: "Továbbiak",
    close: "Bezárás",
    read_aloud: "Felolvasás",
    rules: "Így játssz",
};

const BOARD: BoardTexts = BoardTexts {
    moved: |piece, Move { from, to }| format!("{}, {from} mezőről {to} mezőre.", capital(name(piece))),
    label: "Sakktábla. A nyilak mezőt választanak, az Enter felemeli és leteszi a bábut.",
    caption: "1. sor (világos) · 8. sor (sötét)",
    empty: "üres",
    thing: |thing| match thing {
        Thing::Apple => "kincs",
        Thing::Rock => "kő",
        Thing::House => "üres ház",
        Thing::Riddle => "a keresett bábu",
    },
    tinted: "színezett",
    home: "otthon van",
    away: "nincs otthon",
    its_home: "a felemelt bábu háza",
    target: "ide léphetsz",
    hinted: "tipp",
    mistake: "hiba",
    tray: "Felállítandó bábuk",
    in_tray: |piece, left| format!("{}, még {left}", name(piece)),
    eraser: "Bábu levétele",
    picked_up: |piece, from| format!("Felemelted {} {} mezőről.", object(piece), the(from)),
    let_go: "Elengedted a bábut.",
    placed: |piece, square| format!("Letetted {} {} mezőre.", object(piece), the(square)),
    removed: |piece| format!("Levetted {}.", object(piece)),
};

const PANEL: PanelTexts = PanelTexts {
    computer: "Gép",
    to_move: "következik",
    home: "otthon:",
    progress: "Hazaért bábuk",
    share_done: "Ennyi van kész",
    done: "Kész!",
    target: "Cél:",
    par: "legalább",
    time_left: "Hátralévő idő",
};

const HELP: HelpTexts = HelpTexts {
    hint: "Tipp",
    undo: "Visszavon",
    hint_square: |piece, Move { from, to }| format!("Vidd {} {} mezőről {} mezőre.", object(piece), the(from), the(to)),
    hints: |count| format!("{count} tipp"),
    undos: |count| format!("{count} visszalépés"),
    you_had: |help| format!("Segítséget kaptál: {help}."),
};

const COURSE: CourseTexts = CourseTexts {
    variants: "Változatok",
    variant: |number| format!("{number}. változat"),
    tasks: "Feladatok",
    task: |place| format!("{place}. feladat"),
    lesson: |number| format!("{number}. lecke"),
    memory: "Fejből",
    random: "Véletlen állás",
    restart: "Újra",
    bring_back: "Előző játék",
    brought_back: "Visszatértél az előző játékhoz.",
    back_to_game: "Vissza a játékhoz",
    go_on: "Tovább",
    another: "Másik állás",
    again: "Játssz újra",
    next_game: "Következő játék",
    linked: "A link állása",
    results: "Eredmények",
    complete: "A végére értél!",
    missing_tasks: |places| format!("Még hátravan {} feladat.", ordinals(places)),
    missing_variants: |places| format!("Még hátravan {} változat.", ordinals(places)),
    finished: "kész",
    not_finished: "hátravan",
    afresh: "Elölről",
    wins: |winner| format!("{} nyert!", capital(SIDES[winner])),
    you_win: "Nyertél!",
    computer_wins: "A gép nyert.",
    computer_joins: |child| {
        format!("A gép a {} bábukkal játszik, te a {} bábukkal.", SIDES[child.other()], SIDES[child])
    },
    out_of_time: |loser| format!("{} ideje lejárt.", capital(SIDES[loser])),
    you_as: |side| format!("Te ({})", SIDES[side]),
    all_home: "Mind otthon!",
    draw: "Döntetlen!",
    solved: "Ügyes vagy, sikerült!",
    unsolved: "Lejárt az idő.",
};

const MENU: MenuTexts = MenuTexts {
    who_plays: "Ki játszik?",
    players: |players| match players {
        Players::Duel => "Ketten",
        Players::Solo => "Egyedül",
        Players::Computer => "Gép ellen",
    },
    which_side: "Melyik színnel?",
    which_level: "Szint",
    level: |level| match level {
        Level::Beginner => "Könnyű",
        Level::Steady => "Közepes",
        Level::Perfect => "Nehéz",
    },
    time: "Idő játékosonként",
    no_clock: "Óra nélkül",
    minutes: |count| format!("{count} perc"),
    play: "Játék",
    learn: "Tanulj",
    grown_ups: "Felnőtteknek",
    hints: "Tippek és visszalépés",
    ghosts: "Mutasd a bábuk házát",
    face_to_face: "Szemtől szemben",
    which_theme: "Színek",
    theme: |theme| match theme {
        Theme::Auto => "Automatikus",
        Theme::Light => "Nappal",
        Theme::Dark => "Éjjel",
    },
    language: "Nyelv",
    erase: "Csillagok törlése",
    erase_question: |name| format!("Töröljük {name} összes csillagát, házi feladatát és játékát?"),
    erase_yes: "Igen, töröld",
    erase_no: "Nem, maradjon",
};

const PLAYERS: PlayerTexts = PlayerTexts {
    title: "Játékosok",
    animal: |animal| match animal {
        Animal::Fox => "Róka",
        Animal::Bear => "Medve",
        Animal::Cat => "Cica",
        Animal::Rabbit => "Nyuszi",
        Animal::Frog => "Béka",
        Animal::Panda => "Panda",
        Animal::Pig => "Malac",
        Animal::Owl => "Bagoly",
        Animal::Lion => "Oroszlán",
        Animal::Mouse => "Egér",
        Animal::Dog => "Kutya",
        Animal::Chick => "Csibe",
    },
    playing: |name| format!("Most {name} játszik."),
    add: "Új játékos",
    edit: |name| format!("Módosítás: {name}"),
    which_animal: "Válassz egy állatot",
    name: "A neved, ha szeretnéd",
    confirm: "Kész",
    cancel: "Vissza",
    remove: "Játékos törlése",
    remove_question: |name| format!("Töröljük ezt a játékost minden csillagával és játékával: {name}?"),
    gate: |one, other| format!("Mennyi {one} × {other}?"),
    wrong_answer: "A válasz nem jó. Hívj egy felnőttet.",
    name_too_long: |most| format!("A név legfeljebb {most} karakter lehet."),
    too_many: |most| format!("Egy eszközön legfeljebb {most} játékos lehet."),
};

const RACE: RaceTexts = RaceTexts {
    new_game: |first| format!("Új játék. {} kezd.", capital(SIDES[first])),
    begin: |first| format!("Vidd haza a bábukat! {} kezd.", capital(SIDES[first])),
    begin_alone: "Vidd haza a bábukat minél kevesebb lépésből!",
    turn: BySide { white: "Világos következik.", black: "Sötét következik." },
    your_turn: "Te jössz.",
    computers_turn: "A gép lép…",
    plays_on: |finished| {
        format!("{} hazaért! {} tovább játszik.", capital(SIDES[finished]), capital(SIDES[finished.other()]))
    },
    clock_waits: "Az óra az első lépéssel indul.",
    paused: "A játék szünetel.",
    pause: "Szünet",
    resume: "Folytatás",
    resumed: "A játék folytatódik.",
    wait_for_computer: "Várj egy kicsit, most a gép lép.",
    computers_piece: "Ez a gép bábuja.",
    not_your_piece: "Ez nem a te bábud.",
    call_computer: "Nincs kivel játszanod? Hívd a gépet!",
    queen_slip: |side, home| {
        format!("Ez a király háza. A {} vezér a saját színén áll, {} mezőn.", SIDES[side], the(home))
    },
    king_slip: |home| format!("Ez a vezér háza, a saját színén. A király {} mezőn áll.", the(home)),
    can_go: |squares| format!("Ide léphet: {squares}."),
    stuck: "Nincs hová lépnie.",
    moved_home: |piece, Move { from, to }| format!("{}, {from} mezőről {to} mezőre, hazaért.", capital(name(piece))),
    coach: COACH,
    result: RESULT,
};

const COACH: CoachTexts = CoachTexts {
    took_back: "Visszavetted a lépést.",
    hint_piece: |piece, from| format!("Mozdítsd meg {} {} mezőn.", object(piece), the(from)),
    makes_room: "Így helyet adsz egy másik bábunak.",
    review: "Lépések",
    played: "A játék menete",
    shortest: "A legrövidebb út",
    first: "Az elejére",
    previous: "Előző lépés",
    following: "Következő lépés",
    last: "A végére",
    good_move: |played| format!("{played} jó lépés."),
    wasted_move: |played, waste, better| format!("{played}: {} veszteség. Jobb: {better}.", moves(waste)),
    end_of_line: "Itt ér véget a játék.",
    end_of_shortest: "Ennél gyorsabban nem lehet!",
    no_waste: |side| format!("{}: egy fölösleges lépés sem volt!", CHESS.sides[side]),
    waste_sum: |side, count, par| format!("{}: {count} − {par} = {} fölösleges lépés", CHESS.sides[side], count - par),
    waste_so_far: |side, waste| format!("{}: eddig {waste} fölösleges lépés", CHESS.sides[side]),
};

const RESULT: ResultTexts = ResultTexts {
    solved_by_another: "Megoldva!",
    fewer_moves: |winners, losers| format!("Kevesebbet lépett: {winners} lépést tett, a másik {losers} lépést."),
    your_fewer_moves: |winners, losers| format!("Kevesebbet léptél: {winners} lépést tettél, a gép {losers} lépést."),
    same_moves: |count| format!("Mindkét fél {count} lépést tett."),
    solved_in: |count| format!("{count} lépésből hazavitted a bábukat!"),
    solved_by_another_in: |count| format!("{count} lépésből vitte haza a bábukat."),
    perfect_draw: "Tökéletes játék! Ennél jobb nincs.",
    try_again: "Próbáld meg újra!",
    used_help: |side, help| format!("{} segítséget kapott: {help}.", capital(SIDES[side])),
    best: |count| format!("A rekordod: {}.", moves(count)),
    replay: "Linkből megnyitott játék.",
    shortest: |count| format!("A legrövidebb út {count} lépés."),
    shortest_each: |white, black| format!("A legrövidebb út világosnak {white}, sötétnek {black} lépés."),
};

const SETUP: SetupTexts = SetupTexts {
    task: "Állítsd fel a bábukat úgy, mint egy sakkparti elején.",
    both: "Mindkettő",
    take_from_tray: "Előbb válassz egy bábut.",
    hint: |piece, home| format!("Tedd {} {} mezőre.", object(piece), the(home)),
    check: "Ellenőrzés",
    missing: |count| format!("Még {count} bábut kell felállítanod."),
    mend: "Tedd át az X-szel jelölt bábukat, aztán ellenőrizd újra.",
    passed: "Minden bábu a helyén van.",
    side_passed: BySide {
        white: "A világos bábuk a helyükön vannak.", black: "A sötét bábuk a helyükön vannak."
    },
    partial: "A harmadik csillagért állítsd fel a másik színt is: nyomd meg a „Mindkettő” gombot.",
    mistake: |piece, square, rule| format!("{} ({square}): {rule}", capital(name(piece))),
    back_rank: BySide {
        white: "A világos bábuk az 1. soron állnak.", black: "A sötét bábuk a 8. soron állnak."
    },
    queen_on_her_colour: "Összecserélted a királyt és a vezért. A vezér a saját színén áll.",
    where_it_lives: ByKind {
        king: "A király az e vonalon áll, a vezér mellett.",
        queen: "A vezér a d vonalon áll, a saját színén.",
        rook: "A bástyák a sarkokban állnak, az a és a h vonalon.",
        bishop: "A futók a huszárok mellett állnak, a c és az f vonalon.",
        knight: "A huszárok a bástyák mellett állnak, a b és a g vonalon.",
        pawn: "A gyalogok a többi bábu előtt állnak: a világosak a 2., a sötétek a 7. soron.",
    },
    unlabelled: UnlabelledTexts {
        hint: |piece| format!("Tedd {} a megjelölt mezőre.", object(piece)),
        back_rank: BySide {
            white: "A világos bábuk a tábla szélén állnak, világos oldalán.",
            black: "A sötét bábuk a tábla szélén állnak, sötét oldalán.",
        },
        where_it_lives: ByKind {
            king: "A király középen áll, a vezér mellett.",
            queen: "A vezér középen áll, a saját színén.",
            rook: "A bástyák a sarkokban állnak.",
            bishop: "A futók a huszárok mellett állnak, beljebb.",
            knight: "A huszárok a bástyák mellett állnak.",
            pawn: "A gyalogok közvetlenül a saját tisztjeik előtt állnak.",
        },
    },
};

const COLLECT: CollectTexts = CollectTexts {
    scene: |piece, at, apples| format!("A {} {} mezőn áll. Kincsek: {apples}.", name(piece), the(at)),
    gathered: "Felvettél egy kincset.",
    on_rock: "Ott egy kő van.",
    blocked: "Valami az utadban áll. Csak a huszár ugrik.",
    done: |count| format!("{count} lépésből összeszedted az összes kincset!"),
};

const QUIZ: QuizTexts = QuizTexts {
    home: |piece| format!("Hol lakik a {}?", name(piece)),
    two_homes: "Két háza van.",
    bishops_home: "Melyik ennek a futónak a háza? Nézd meg, milyen színen áll!",
    find: |wanted| format!("Keresd meg {}!", place(wanted, ["vonalat", "sort", "mezőt"])),
    that_is: |found| format!("Ott {} van.", named(found)),
    swapped: "Két bábu helyet cserélt. Keresd meg őket!",
    stands_well: |piece| format!("A {} jó helyen áll. Keress tovább!", name(piece)),
    reach: |kind| format!("Hová léphet a {}? Keresd meg az összes mezőt!", name(Piece { side: Side::White, kind })),
    takes: |kind| format!("Melyik kincset éri el a {} egy lépésből?", name(Piece { side: Side::White, kind })),
    missing: "Melyik bábu áll a kérdőjel helyén?",
    mover: "Melyik bábu lép így?",
    name: "Mi a neve a színes résznek?",
    not_named: |chosen| format!("{} máshol van.", capital(&named(chosen))),
    lies: "Melyik tábla áll jól?",
    light_corner: "A jobb kezednél lévő sarok világos legyen.",
    board: |is_turned| {
        if is_turned {
            "a tábla, amelynek sötét a jobb alsó sarka"
        } else {
            "a tábla, amelynek világos a jobb alsó sarka"
        }
    },
    row: "Melyik sorban állnak jól a bábuk?",
    choices: "Válaszok",
    hint: |answer| format!("Ezt válaszd: {answer}."),
    right: "Úgy van!",
    more: |count| format!("Még {count}."),
    dots: "pöttyök",
    done: |mistakes| if mistakes == 0 { "Egy hiba sem volt!" } else { "Minden választ megtaláltál!" },
};
const CAPTURES: CaptureTexts = CaptureTexts {
    scene: |piece, at, pawns| format!("{}: {at}. Sötét gyalogok: {pawns}.", capital(name(piece))),
    captured: "Leütöttél egy gyalogot.",
    all_captured: "Minden sötét gyalogot leütöttél!",
    own_piece: "Ez a te bábud. Nem ütheted le.",
    prey: "Melyik sötét bábut tudod leütni?",
    hunter: "Melyik világos bábu ütheti le a sötétet?",
    unguarded: "Üsd le azt a bábut, amelyiket senki sem véd!",
    guarded: "Ezt a bábut védik. Te is elveszítenél egyet.",
};

const PAWNS: PawnTexts = PawnTexts {
    title: "Gyalogháború",
    begin: "Juttass el egy gyalogot a tábla végére!",
    how_many: "Gyalogok száma oldalanként",
    taken: "leütve:",
    progress: "Leütött gyalogok",
    captured: |pawn, Move { from, to }| format!("{} üt: {from}–{to}.", capital(name(pawn))),
    never_back: "A gyalog soha nem lép hátra.",
    blocked: "A gyalog elakadt. Egyenesen előre nem üthet.",
    nothing_to_take: "A gyalog csak akkor lép átlósan, ha üt.",
    two_steps: "A gyalog csak az első lépésénél léphet kettőt.",
    how_it_takes: "A gyalog átlósan üt, egy mezőt előre.",
    dead_end: "Innen már nem érsz a tábla végére. Vond vissza a lépést!",
    promoted: "A gyalog beért, és vezér lett belőle!",
    all_taken: "Az utolsó gyalogot is leütötték.",
    no_move: "Aki soron van, nem tud lépni.",
    start: "A világos gyalogok a 2., a sötétek a 7. sorról indulnak. Világos kezd, aztán felváltva léptek.",
    winning: "Az nyer, aki elsőként ér be egy gyaloggal a tábla végére, ahol az vezérré változik. Az is nyer, aki leüti a másik összes gyalogját.",
    drawing: "Ha a soron következő nem tud lépni, a játék döntetlen.",
    en_passant: "A sakkban az éppen kettőt lépő gyalogot a mellette álló gyalog „menet közben” (en passant) leütheti. Itt e szabály nélkül játszunk.",
};

const PATH: PathTexts = PathTexts {
    title: "Tanulj Tropival",
    chapter: |chapter| match chapter {
        Chapter::Rook => "Bástya",
        Chapter::Bishop => "Futó",
        Chapter::Queen => "Vezér",
        Chapter::King => "Király",
        Chapter::Knight => "Huszár",
        Chapter::Board => "Tábla",
        Chapter::Row => "Sorrend",
        Chapter::Room => "Adj helyet",
        Chapter::Races => "Verseny",
        Chapter::Real => "Igazi sakk",
        Chapter::Capture => "Az ütés",
        Chapter::Pawn => "A gyalog",
    },
    idea: |idea| match idea {
        Idea::RookGoes => "A bástya nehéz és kereke van, ezért csak egyenesen megy. Vedd fel az almát!",
        Idea::RookGoesFar => "A bástya előre és hátra is lép, bármilyen messzire.",
        Idea::RookTurns => "Almáról almára, mindig egyenesen!",
        Idea::TwoMoves => "Nem érsz oda egy lépésből? Lépj kétszer!",
        Idea::RoundRocks => "A köveken nem mehetsz át. Kerüld ki őket!",
        Idea::NoDots => "Most pöttyök nélkül. Szedd össze a kincseket!",
        Idea::GatherAll => "Szedd össze az összes kincset!",
        Idea::BringHome => "Még egy ilyen! Vidd haza a bábukat.",
        Idea::FewestMoves => "Vidd haza a bábukat, egyetlen fölös lépés nélkül!",
        Idea::BishopGoes => "A futó átlósan surran a fák között. Vedd fel a gombát!",
        Idea::BishopZigzags => "Cikcakkban! A futó mindig a saját színén marad.",
        Idea::QueenGoes => "A vezér úgy sétál, ahogy akar: egyenesen is, átlósan is. Szedd le a virágokat!",
        Idea::QueenGoesFar => "A vezér egy lépéssel átszeli az egész táblát!",
        Idea::ChooseOrder => "Melyik virággal kezded? Minden lépéssel vegyél fel egyet.",
        Idea::KingGoes => "A király koronája nehéz, ezért mindig csak egyet lép.",
        Idea::KingGoesEveryWay => "A király bármerre léphet.",
        Idea::KingCutsCorners => "Átlósan a király hamarabb odaér.",
        Idea::KnightGoes => "A huszár átugorja a kerítést: kettőt előre, egyet oldalra.",
        Idea::KnightGoesSideways => "Az L betű fekhet is.",
        Idea::KnightGoesEveryWay => "A huszár minden irányba ugrik, még hátra is.",
        Idea::KnightClearsRocks => "A huszár átugorja a köveket!",
        Idea::KnightClearsPieces => "A huszár a futó házában áll. Lépj vele! A huszár átugorhatja a bábukat.",
        Idea::FromTheCorners => "A saroktól befelé: bástya, huszár, futó.",
        Idea::Mirror => "A másik oldal olyan, mint a tükörben.",
        Idea::QueenOnHerColour => "A vezér a saját színén áll, a király mellette.",
        Idea::WhitesRow => "Állítsd a világos bábukat a házukba!",
        Idea::BlacksRow => "A sötét bábuk ugyanígy állnak, a túloldalon.",
        Idea::StepAside => "A vezér a bástya házában áll. Előbb vele lépj!",
        Idea::FirstRace => "Győzd le a gépet! Felváltva léptek.",
        Idea::LongerRace => "Négy-négy bábu! Az nyer, aki kevesebbet lép.",
        Idea::RaceWithRoyals => "A király és a vezér házat cserélt. Ki viszi őket előbb haza?",
        Idea::WholeRowAlone => "Tedd rendbe az összes bábut, minél kevesebb lépésből.",
        Idea::WholeRace => "Igazi verseny! Vidd haza az összes bábut.",
        Idea::WhitesPawns => "A gyalogok a kis katonák. Elöl állnak, és vigyáznak a többiekre.",
        Idea::BlacksPawns => "Hol állnak a sötét gyalogok?",
        Idea::AllPieces => "Állítsd fel mind a 32 bábut!",
        Idea::NoLabels => "Ezen a táblán nincsenek betűk és számok. Boldogulsz?",
        Idea::BlacksSeat => "Most sötéttel játszol. A vezér itt is a saját színén áll!",
        Idea::Captures => "A bábu úgy üt, ahogy lép, és a másik helyére áll. Üsd le a sötét gyalogot!",
        Idea::CaptureAll => "Üsd le az összes sötét gyalogot!",
        Idea::OwnPiecesBlock => "A saját bábuid az utadban állnak. Kerüld meg őket!",
        Idea::PawnGoes => "A gyalog csak előre megy. Vidd el a tábla végére!",
        Idea::PawnIsBlocked => "Az egyik gyalog elakadt. Menj a másikkal!",
        Idea::PawnTakes => "A gyalog egyenesen lép, de átlósan üt.",
        Idea::PawnChooses => "Jól válassz! A gyalog nem fordulhat vissza.",
        Idea::FirstPawnGame => "Most a gép is lép. Érj be elsőként!",

        Idea::FromMemory => "Az utolsó próba: sötéttel játszol. Állítsd fel az összes bábut!",
    },
    medal: "Megszerzett érem",
    medal_to_win: "Megszerezhető érem",
    medal_won: "Segítség nélkül sikerült, érmet nyertél!",
    practice: "Gyakorlás",
    diploma: "Oklevél",
    print: "Nyomtatás",
    diploma_says: "Fel tudja állítani mind a 32 bábut a sakktáblán!",
    no_diploma_yet: "Az oklevélért segítség nélkül, kevés hibával állítsd fel a bábukat.",
    place: |chapter| match chapter {
        Chapter::Rook => "Gyümölcsös",
        Chapter::Bishop => "Erdő",
        Chapter::Queen => "Kert",
        Chapter::King => "Hegy",
        Chapter::Knight => "Tanya",
        Chapter::Row => "Falu",
        Chapter::Room => "Kikötő",
        Chapter::Races => "Pálya",
        Chapter::Board => "Tengerpart",
        Chapter::Real => "Város",
        Chapter::Capture => "A szavanna",
        Chapter::Pawn => "Az Északi-sark",
    },
    diploma_earned: "Segítség nélkül felállította mind a 32 bábut a sakktáblán!",
    greeting: "Szia! Tropi vagyok, a csikó. Építsünk egy várat!",
    end: "Az út végére értél! A sakkadást és a mattot itt nem tanítjuk. Ezeket tanuld meg ezután, egy tanárral.",
    goodbye: "Nézd, mennyi csillagot gyűjtöttél! Mára ennyi elég. Viszlát!",
    test: "Próba",
    know_it: "Már tudom",
    test_begins: "Mutasd meg, mit tudsz, segítség nélkül!",
    test_missed: "Tanuljuk meg együtt, lépésről lépésre.",
    again: "Még egyet",
    offer_again: "Kéred az összes csillagot? Nyomd meg a csillagot, és próbáld segítség nélkül.",
};

const LADDER: LadderTexts = LadderTexts {
    title: "A létra",
    climb: "Mássz fel a létrán, fokról fokra!",
    rung: |number| format!("{number}. fok"),
    opponents: ["Cincin", "Breki", "Tapsi", "Cirmi", "Vörös", "Huhu"],
    daily: "A nap állása",
    how_hard: "Milyen nehéz legyen?",
    own_levels: "Mindenkinek saját szint",
    challenge: "Hívd ki egy barátodat",
    challenge_note: "Küldd el a linket egy barátodnak. Ő a te lépéseiddel fog versenyezni.",
    answer: "Küldd vissza",
    answer_note: "Küldd vissza a linket, hogy a barátod lássa az egész versenyt.",
    friend: "Barát",
};

const TEACHER: TeacherTexts = TeacherTexts {
    title: "Tanároknak",
    editor: "Állás készítése",
    clear: "Ürítés",
    fill: "Mind haza",
    from_game: "A játékból",
    play: "Játék",
    fen: "Az állás FEN-ként vagy linkként",
    remove_pawns: "Gyalogok levétele",
    one_army: "Minden bábu azonos színű. Két játékoshoz vagy a gép ellen mindkét színből tegyen fel bábut.",
    unfair: |favoured| format!("A verseny nem igazságos: {} kevesebb lépésből hazaér.", SIDES[favoured]),
    share: "Megosztás",
    link: "Link",
    to_teacher: Requests {
        copy: "Másolás",
        copy_by_hand: "A szöveg ki van jelölve. Másolja ki.",
        address_refused: "Írjon be egy webcímet, például https://iskola.example/sakk/",
        save: "Mentés",
        change_address: "Cím módosítása",
    },
    to_child: Requests {
        copy: "Másolás",
        copy_by_hand: "A szöveg ki van jelölve. Másold ki.",
        address_refused: "Írj be egy webcímet, például https://iskola.example/sakk/",
        save: "Mentés",
        change_address: "Cím módosítása",
    },
    copied: "Kimásolva!",
    qr: "A link QR-kódja",
    enlarge: "Nagy QR-kód",
    qr_too_long: "A link túl hosszú egy QR-kódhoz.",
    send_game: "Játék küldése",
    send_game_note: "A link a lépéseket, a segítséget és az eredményt mutatja.",
    game_too_long: "A játék több mint 1000 lépés, nem fér el egy linkben.",
    send: "Küldd el a házit",
    your_name: "Hogy hívnak?",
    no_name: "Írd be a neved, hogy a tanárod tudja, ki vagy.",
    whose_work: |name| format!("Ezt a házi feladatot {name} készítette. Te másik gyerek vagy?"),
    another_child: "Igen, én is megcsinálom",
    same_child: "Nem, csak javítom a nevem",
    send_by_app: "Küldés",
    show_code: "Mutasd meg a kódot a tanárodnak!",
    report_note: "A linkben a neved és az eredményeid vannak. Csak a tanárodnak add oda.",
    only_here: "Ez a cím csak ezen a gépen nyílik meg. A tanulóknak tegye fel a játékot egy weboldalra.",
    address_question: "Ez a cím más eszközön nem nyílik meg. Milyen nyilvános címen van a játék?",
    name: "Név:",
    signed: "Dátum és aláírás:",
    copied_instead: "A linket kimásoltuk. Illeszd be egy üzenetbe.",
    copy_instead: "Innen nem lehet elküldeni. Másold ki az alábbi linket.",
};

const RULES: RuleTexts = RuleTexts {
    headings: [
        "Az alapállás",
        "Hol állnak a bábuk?",
        "Hogyan lépnek a bábuk?",
        "Felváltva, mindenki a saját térfelén",
        "A zöld mezők",
        "Ki nyer?",
        "A változatok",
    ],
    same_start: "Így állnak a bábuk minden sakkparti elején, elöl a gyalogokkal.",
    no_pawns: "Itt nincsenek gyalogok, csak a nyolc nagy bábu. Összekeveredtek: vidd haza őket!",
    squares: "A sorok balról jobbra futnak, és számuk van. A vonalak fölfelé futnak, és betűjük van. Az e vonal és a 2. sor az e2 mezőn találkozik.",
    corners: "A sarkoktól befelé: a bástyák helye a1, h1 és a8, h8. A huszároké b1, g1 és b8, g8. A futóké c1, f1 és c8, f8.",
    royals: "A vezér a saját színén áll: a világos a világos d1, a sötét a sötét d8 mezőn. A királyok helye e1 és e8. A vezérek szemben állnak egymással, a királyok is.",
    target: "A „Cél” mutatja a sorrendet, a-tól h-ig.",
    moves: ByKind {
        king: "A király egyet lép, bármerre.",
        queen: "A vezér bástya és futó egyben: egyenesen vagy átlósan lép, bármilyen messzire.",
        rook: "A bástya egyenesen lép, bármilyen messzire.",
        bishop: "A futó átlósan lép, bármilyen messzire, mindig ugyanazon a színen. A sötét mezőn járó futók háza c1 és f8, a többié f1 és c8.",
        knight: "A huszár L alakban ugrik: kettőt egyenesen, egyet oldalra.",
        pawn: "A gyalog egyet lép előre. Az első lépésénél kettőt is léphet.",
    },
    jumping: "Csak a huszár ugorja át a bábukat. Egy bábu sem léphet rá egy másikra.",
    taking_turns: "Világos kezd. Felváltva léptek, egy-egy bábuval: érintsd meg a bábut, aztán a mezőt.",
    halves: "Világos az 1–4., sötét az 5–8. soron marad. Senki sem hagyja el a térfelét, még útközben sem, ezért nincs ütés.",
    green: "A hazaért bábu alatt zöld a mező. A bábu elléphet, hogy helyet adjon; ilyenkor a zöld eltűnik.",
    panel: "A sáv és az „otthon: 3 / 8” a hazaért bábukat számolják. A „Kész!” azt jelenti, hogy mind otthon van.",
    fewer_moves: "Aki kész, vár. Az nyer, aki kevesebbet lép, vagyis többnyire az, aki előbb hazaér. Ha sötét rögtön világos után ér haza, döntetlen.",
    clock: "Az óra az első lépéssel indul, és csak annak jár, aki következik. Akinek elfogy az ideje, veszít.",
    stars: "„Legalább 8”: a legrövidebb út 8 lépés. Találd meg segítség nélkül, egyedül vagy a gép ellen, és három csillagot kapsz.",
    starts: "Az 1., 2. és 3. változatban a bábuk a saját sorukon keveredtek össze. A 4.-ben szétszóródtak. A dobókocka új állást ad.",
    buttons: "Az „Újra” elölről kezdi a változatot. A végén a nyilas gomb a következő változathoz visz, a 4. után pedig a következő játékhoz.",
};

const LESSONS: [Topic; limits::LESSONS] = [
    Topic { title: "A bástya", idea: "A bástya egyenesen lép. Vidd haza, az a1 sarokba!" },
    Topic { title: "Két bástya", idea: "Vidd a bástyákat az a1 és a h1 sarokba!" },
    Topic { title: "A futó", idea: "A futó átlósan lép. Vidd haza, a c1 mezőre!" },
    Topic {
        title: "A futó színe",
        idea: "A futó mindig ugyanazon a színen jár. Melyiknek a háza a c1, és melyiké az f1?",
    },
    Topic { title: "A vezér", idea: "A vezér egyenesen vagy átlósan lép. Vidd haza, a d1 mezőre." },
    Topic { title: "A király", idea: "A király egyesével lépked. Vidd haza, az e1 mezőre." },
    Topic { title: "A huszár", idea: "A huszár L alakban ugrik. Vidd haza a sarok mellé, a b1 vagy a g1 mezőre." },
    Topic { title: "Két huszár", idea: "Vidd haza mindkét huszárt két-két ugrással. Jól válassz házat!" },
    Topic { title: "A huszár ugrik", idea: "Csak a huszár ugorja át a többi bábut. Próbáld ki!" },
    Topic {
        title: "A vezér a saját színén",
        idea: "Vidd haza a világos vezért a világos mezőre, a királyt pedig mellé.",
    },
    Topic { title: "A sötét vezér", idea: "Most sötéttel játszol. Vidd a sötét vezért a sötét d8 mezőre." },
    Topic { title: "Helycsere", idea: "A király és a vezér házat cserélt. Az egyik adjon helyet a másiknak." },
    Topic { title: "Kerülőút", idea: "A bástya nem tud ugrani. Keress kerülőutat!" },
    Topic { title: "Melyikkel kezdesz?", idea: "Előbb azzal a bábuval lépj, amelyik egy másik útjában áll." },
    Topic { title: "Adj helyet!", idea: "Néha egy bábu eltávolodik a házától, hogy egy másik elférjen." },
    Topic { title: "A saroktól", idea: "Jegyezd meg a sorrendet: bástya, huszár, futó." },
    Topic {
        title: "Az egész sereg", idea: "Minden bábu egy lépésre van a házától. Jól válaszd meg a sorrendet!"
    },
    Topic { title: "Összekevert sor", idea: "Az utolsó próba! Tedd rendbe az egész sort!" },
];

pub static TEACHER_PAGE: TeacherPageTexts = TeacherPageTexts {
    view: |view| match view {
        View::Homework => "Házi feladat",
        View::Class => "Osztály",
        View::Print => "Feladatlapok",
        View::Slides => "Vetítés",
        View::Site => "Weboldalra",
    },
    to_game: "A játék",
    unsaved: "Ezen az eszközön nem tudunk menteni. Mentse fájlba az osztályt, mielőtt bezárja az oldalt.",
    homework: HOMEWORK,
    class: CLASS,
    print: PRINT,
    site: SITE,
    slides: SlideTexts {
        capturing: "A bábu úgy üt, ahogy lép: az ellenfél bábujának helyére áll, az pedig lekerül a tábláról. A saját bábuid az utadban állnak.",
        guarding: "Az egyik gyalogot egy másik védi: ha leütöd, elveszíted a bástyád. Melyiket ütheted le bátran?",
        move_pieces: "Lépés",
        draw: "Nyíl",
        reset: "A tábla visszaállítása",
        previous: "Vissza",
        next: "Tovább",
        close: "A vetítés bezárása",
    },
    lock: LockTexts {
        choose: "Ezen az eszközön több gyerek játszik. Válasszon egy kódot, hogy csak Ön nyithassa meg az osztályt.",
        shut: "Az osztály az Ön által választott kóddal nyílik meg.",
        code: "Az osztály kódja",
        open: "Az osztály megnyitása",
        too_short: |least| format!("A kód legalább {least} karakterből álljon."),
        wrong: "A kód nem helyes.",
        forgot: "Elfelejtettem a kódot",
        forgotten: "Az osztály nem vész el. 20 óra múlva itt új kódot választhat. Addig fájlba mentheti, és másik eszközön betöltheti.",
    },
    guide: "Tanári útmutató (románul)",
    guide_page: "ghid.html",
};

const HOMEWORK: HomeworkTexts = HomeworkTexts {
    ready: "Kész feladatsorok",
    set: |ready, number| match ready {
        Ready::InClass => format!("{number}. óra"),
        Ready::Week => format!("{number}. hét"),
    },
    topics: [
        "Bástya és futó",
        "Vezér, király és huszár",
        "A tábla és a sorrend",
        "Verseny és teljes tábla",
        "Az ütés",
        "A gyalog és a gyalogháború",
    ],
    pick: "Vagy jelölje be a feladatokat",
    races: "A változatok, az emlékezetpróba és a gyalogháború",
    own: "Saját állás",
    add: "Hozzáadás",
    to_editor: "Készítse el az állást a szerkesztőben, majd másolja ide a linkjét",
    chosen: |count| format!("Házi feladat: {count} feladat"),
    empty: "Válasszon egy hetet, vagy jelöljön be feladatokat. A link és a QR-kód itt jelenik meg.",
    full: |most| format!("Egy házi feladat legfeljebb {most} feladatból állhat."),
    title: "A házi feladat címe",
    against_computer: "Verseny a gép ellen",
    which_class: "Melyik osztálynak",
    for_parents: "Üzenet a szülőknek",
    message: |title, link| {
        let title = title.map(|title| format!(" („{title}”)")).unwrap_or_default();
        format!(
            "Jó napot! Itt a sakk házi feladat{title}:\n{link}\nBöngészőben nyílik meg, fiók nem kell hozzá. A végén a gyerek megnyomja a „Küldd el a házit” gombot, beírja a nevét, és elküldi nekem az eredményt."
        )
    },
};

const CLASS: ClassTexts = ClassTexts {
    paste: "Vagy illessze be az üzeneteket, akár az egész beszélgetést",
    scan: "Kódok beolvasása",
    stop_scanning: "Kamera leállítása",
    scan_note: "Mutassa a kamerának sorban a gyerekek kódját. Mindegyiknél hangjelzés szól.",
    no_camera: "A kamera nem indult el. Engedélyezze ennek az oldalnak a böngésző beállításaiban, vagy illessze be a linkeket alább.",
    chat_file: "Exportált beszélgetés",
    read_reports: "Beolvasás",
    read: |added, repeated| format!("Új: {added}. Már megvolt: {repeated}."),
    no_links: "A szövegben nincs beküldött házi feladat. Az ilyen linkben szerepel ez: „teacher.html#”.",
    refused: |line, lead, flaw| {
        let cause = match flaw {
            Flaw::CutShort => "a link csonka. Kérje el újra, egészben.",
            Flaw::Altered => "a linket megváltoztatták. Kérje el újra.",
            Flaw::FromLaterRelease => "a link a játék újabb verziójából való. Töltse újra ezt az oldalt.",
            Flaw::BreaksRules => "a lépései vagy a csillagai szabálytalanok.",
            Flaw::OneGame => "a link egyetlen játékot mutat, név nélkül. Nyissa meg külön.",
        };
        format!("{line}. sor, „{lead}…”, nem számít be: {cause}")
    },
    more_refused: |count| format!("További be nem számított linkek: {count}."),
    chat_error: |error| match error {
        ChatError::TooLong => "A szöveg több mint 5 MB, ezért nem olvastuk be. Illessze be részletekben.",
        ChatError::TooLarge => "A zip több mint 50 MB, ezért nem olvastuk be. Exportálja a beszélgetést média nélkül.",
        ChatError::Unreadable => {
            "A fájl sérült, vagy nincs benne beszélgetés. Exportálja újra, .txt vagy .zip formában."
        }
    },
    empty: "Adjon hozzá egy osztályt, és illessze be a névsort, hogy lássa, ki nem küldte el a feladatot. Névsor nélkül is kezdheti: minden gyerek, aki beküldi, kap egy sort.",
    first_class: "Az osztályom",
    add_class: "Új osztály",
    edit_class: "Névsor",
    class_name: "Az osztály neve",
    register: "A tanulók, soronként egy",
    register_note: "Illessze be a névsort úgy, ahogy megvan: táblázatból, naplóból vagy üzenetből. Csak ebben a böngészőben marad meg.",
    register_edit_note: "Akinek van beküldött feladata vagy pipája, akkor is megmarad, ha kiveszi a névsorból. Őt a saját lapján nevezheti át vagy törölheti.",
    register_error: |error| match error {
        RegisterError::NoName => "Adjon nevet az osztálynak.".into(),
        RegisterError::NameTaken => "Már van ilyen nevű osztálya.".into(),
        RegisterError::TooManyClasses => {
            format!("Legfeljebb {} osztálya lehet. Előbb töröljön egy régit.", limits::MOST_CLASSES)
        }
        RegisterError::TooManyPupils => format!("Egy osztályban legfeljebb {} tanuló lehet.", limits::MOST_PUPILS),
        RegisterError::NameTooLong(name) => {
            format!("„{name}” túl hosszú. Egy név legfeljebb {} karakter lehet.", Profile::LONGEST_NAME)
        }
    },
    save: "Mentés",
    no_homework: "Ez az osztály még nem kapott házi feladatot. Adjon egyet a „Házi feladat” résznél.",
    untitled: "Házi feladat",
    own_play: "Ezen az eszközön játszották",
    sent: |count, all| format!("{all} tanulóból {count} küldte be"),
    missing: |names| format!("Még hiányzik: {names}"),
    not_sent: "nem küldte be",
    remove_homework: "Házi feladat törlése",
    waiting: |count| format!("Ki küldte? Tisztázandó: {count}"),
    waiting_note: "Egyszer válassza ki a tanulót. A további feladatok már maguktól hozzá kerülnek.",
    choose_pupil: "Tanuló kiválasztása",
    has_device: |name| format!("{name}, másik eszközről"),
    new_pupil: "Új tanuló",
    remove_sender: "Törlés",
    move_sender: "Ez másik tanuló",
    set_aside: "A mentett osztály nem olvasható. Érintetlenül megőriztük, és újat kezdtünk.",
    next: "Ezt érdemes gyakorolni",
    all_well: "Nincs javítanivaló hiba. Jöhet a következő óra!",
    well_so_far: "Az eddig beküldött feladatokban nincs javítanivaló.",
    unfinished: |count| format!("{count} tanuló csak a feladatok egy részét küldte be."),
    advice: |slip, count, steps| format!("„{}”: ez a hiba {count} tanulónál fordul elő. Gyakorlásra: {steps}.", slip),
    hard_task: |task, count| format!("{task}: {count} tanuló csak egy csillagot kapott. Vegyék át együtt."),
    set_practice: "Ismétlő házi feladat készítése",
    which_homework: "A megjelenített házi feladat",
    table: "Tanulók és feladatok",
    pupil: "Tanuló",
    pupils: |count| format!("{count} tanuló"),
    position: |number| format!("{number}. állás"),
    help: "Igénybe vett segítség",
    with_help: "segítséggel",
    slips: "Hibák",
    slip: |slip| match slip {
        Slip::KingAndQueenSwapped => "összecseréli a királyt és a vezért",
        Slip::KnightAndBishopSwapped => "összecseréli a huszárt és a futót",
        Slip::OtherBishopsHome => "a másik futó házába viszi a futót",
        Slip::KingMove => "rosszul lép a királlyal",
        Slip::QueenMove => "rosszul lép a vezérrel",
        Slip::RookMove => "rosszul lép a bástyával",
        Slip::BishopMove => "rosszul lép a futóval",
        Slip::KnightMove => "rosszul lép a huszárral",
        Slip::BoardTurned => "rosszul fordítja a táblát",
        Slip::SquareName => "összekeveri a mezők nevét",
        Slip::PawnMove => "rosszul lép a gyaloggal",
        Slip::Capture => "rossz ütést választ",
        Slip::Unknown => "",
    },
    review: "A lépések megtekintése",
    proof: "A versenyek lépéseit a szabályok szerint ellenőrizzük. A beküldött feladat azonban nem bizonyítja, ki oldotta meg, és milyen külső segítséggel.",
    open_sheet: "A tanuló lapjának megnyitása",
    pupils_name: "A tanuló neve",
    year: |sent, all| format!("Beküldött házi feladatok: {sent} / {all}"),
    skills: "Igazi táblán megmutatta",
    skill: |skill| match skill {
        Skill::Rook => "Lép a bástyával",
        Skill::Bishop => "Lép a futóval",
        Skill::Queen => "Lép a vezérrel",
        Skill::King => "Lép a királlyal",
        Skill::Knight => "Lép a huszárral",
        Skill::SetUp => "Felállítja a bábukat",
        Skill::SquareNames => "Megnevezi a mezőket",
        Skill::Captures => "Tud ütni",
        Skill::Pawn => "Lép a gyaloggal",
    },
    cancel: "Mégse",
    remove_pupil: "A tanuló és feladatai törlése",
    sure: "Igen, végleges törlés",
    keep: "Osztályok megőrzése",
    keep_note: "Az osztályok csak ebben a böngészőben vannak meg, és a Safari hét nap kihagyás után törölheti őket. A mentett fájlban az eszköz játékosai is benne vannak.",
    export: "Táblázat Excelhez",
    table_file: "osztaly.csv",
    save_file: "Mentés fájlba",
    backup_file: "osztaly-es-jatekosok",
    restore: "Mentett fájl betöltése",
    restored: |count| {
        if count == 0 {
            "Betöltöttük a fájlt.".into()
        } else {
            format!("Betöltöttük a fájlt, {count} játékossal.")
        }
    },
    restore_error: |error| match error {
        RestoreError::TooLarge => "A fájl több mint 20 MB, ezért nem olvastuk be.",
        RestoreError::NotOurs => {
            "Ezt a fájlt nem erről az oldalról mentették. Ezt keresse: „osztaly-es-jatekosok-….json”."
        }
        RestoreError::FromLaterRelease => "A fájl a játék újabb verziójából való. Töltse újra ezt az oldalt.",
        RestoreError::Damaged => "A fájl csonka vagy sérült. Semmi sem változott.",
        RestoreError::NotUtf8 => "A fájlt nem UTF-8 kódolással mentették újra. Töltse be az eredetit.",
    },
    loss: |loss| {
        let named = |name: &str| if name.is_empty() { "Névtelen gyerek".into() } else { name.to_owned() };
        match loss {
            Loss::Report(name) => {
                format!("{}: egy beküldött feladat sérült, ezért kimaradt. Kérje el újra.", named(name))
            }
            Loss::Item(name) => format!("{}: egy mentett eredmény vagy játék sérült, ezért kimaradt.", named(name)),
            Loss::NoRoom(name) => format!("{}: nem fér el, mert ezen az eszközön már 40 játékos van.", named(name)),
            Loss::Record => "Egy osztály, tanuló vagy házi feladat adatai sérültek, ezért kimaradtak.".into(),
        }
    },
    own_rows: |names| {
        format!(
            "Ezen az eszközön játszott: {names}. Az eredményeik addig látszanak itt, amíg a játék menüjében nem törli őket."
        )
    },
    no_class_here: "Ebben a böngészőben nem volt osztály, ezért a feladat újat kezdett. Ha a linket Messengerből vagy más alkalmazásból nyitotta meg, másolja ki, és illessze be az „Osztály” lapon abban a böngészőben, ahol az osztályát tartja.",
    filed_here: "A feladat ennek a böngészőnek az osztályába került. Ha az osztályát másik böngészőben tartja, másolja ki a linket, és illessze be ott.",
    remove_class: "Osztály törlése",
};

const PRINT: PrintTexts = PrintTexts {
    which: "Feladatlap",
    name: |sheet| match sheet {
        Sheet::Arrows => "Rajzolj nyilat",
        Sheet::Mistakes => "Karikázd be a hibát",
        Sheet::Glue => "Vágd ki és ragaszd fel",
        Sheet::Captures => "Üsd le a bábut",
        Sheet::Notation => "Írd le a lépéseket",
        Sheet::Diplomas => "Oklevelek",
    },
    task: |sheet| match sheet {
        Sheet::Arrows => "Rajzolj nyilat minden bábutól a házáig. Mindegyiknek egy lépés elég.",
        Sheet::Mistakes => "Minden sorban két bábu helyet cserélt. Karikázd be őket!",
        Sheet::Glue => "Vágd ki a bábukat, és ragaszd őket a házukba, az 1. és a 8. sorra.",
        Sheet::Captures => "A világos bábu csak egy sötét bábut üthet le. Rajzolj hozzá nyilat!",
        Sheet::Notation | Sheet::Diplomas => "",
    },
    another: "Másik feladatlap",
    names: "A gyerekek neve, soronként egy",
    too_many: |most| format!("Egyszerre legfeljebb {most} oklevél nyomtatható."),
    worksheet: "Feladatlap",
    print: "Nyomtatás",
    instructions: |example| {
        format!("Vidd haza a bábukat minél kevesebb lépésből. Írd le a lépéseket, például így: {example}.")
    },
    answer_key: "Megoldások",
    other_answers: "Minden más, ugyanennyi lépésből álló út ugyanilyen jó.",
};

const SITE: SiteTexts = SiteTexts {
    title: "A játék az Ön weboldalán",
    next: "A következő játék címe",
    next_note: "A végén ide vezet a „Következő játék” gomb. Üresen is hagyhatja.",
    next_refused: "Ez nem egy oldal címe. Másolja ki a teljes címet a böngésző címsorából; https:// áll az elején.",
    what: "Mit játsszanak",
    offer: |offer| match offer {
        SiteOffer::Race => "Verseny ketten",
        SiteOffer::Computer => "A gép ellen",
        SiteOffer::Solo => "Egy gyerek egyedül",
        SiteOffer::Path => "A tanulóút",
        SiteOffer::Homework => "A kiválasztott házi feladat",
        SiteOffer::Linked => "A kiválasztott játék",
    },
    list_note: "Feladatlistához jelölje be a feladatokat a „Házi feladat” lapon, majd itt válassza ezt: „A kiválasztott házi feladat”.",
    colours: "Színek",
    paint: |paint| match paint {
        Paint::Accent => "Gombok",
        Paint::Background => "Háttér",
        Paint::LightSquares => "Világos mezők",
        Paint::DarkSquares => "Sötét mezők",
    },
    own_colours: "Vissza a játék színeihez",
    code: "Az oldalba illesztendő kód",
    code_note: "Illessze be a kódot az oldal egyik HTML-blokkjába.",
    guide: "WordPress, Moodle és más felületek (románul)",
    preview: "Így fog kinézni",
};
