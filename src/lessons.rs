//! The lessons: each is a position for one side, with its words beside it.

use crate::core::Position;

/// Links and stored games name a lesson by its number, so new ones go at the end and a released position stays as it is.
const LESSONS: &[Entry] = &[
    Entry {
        fen: "8/8/8/8/R7/8/8/8",
        ro: topic("Turnul", "Turnul merge drept. Du-l acasă, în colț!"),
        en: topic("The rook", "The rook moves straight. Bring it home to the corner!"),
    },
    Entry {
        fen: "8/8/8/8/8/2R5/5R2/8",
        ro: topic("Două turnuri", "Fiecare turn merge într-un colț. Oricare colț e bun."),
        en: topic("Two rooks", "Each rook goes to a corner. Either corner will do."),
    },
    Entry {
        fen: "8/8/8/8/5B2/8/8/8",
        ro: topic("Nebunul", "Nebunul merge pe diagonală. Du-l acasă, pe c1!"),
        en: topic("The bishop", "The bishop moves diagonally. Bring it home to c1!"),
    },
    Entry {
        fen: "8/8/8/8/8/8/2B2B2/8",
        ro: topic("Culoarea nebunului", "Un nebun rămâne pe culoarea lui. Care merge la c1 și care la f1?"),
        en: topic("The bishop’s colour", "A bishop keeps to its colour. Which goes to c1, and which to f1?"),
    },
    Entry {
        fen: "8/8/8/8/6Q1/8/8/8",
        ro: topic("Dama", "Dama merge drept sau pe diagonală. Casa ei e pe d1."),
        en: topic("The queen", "The queen moves straight or diagonally. Her home is d1."),
    },
    Entry {
        fen: "8/8/8/8/2K5/8/8/8",
        ro: topic("Regele", "Regele face câte un pas. Casa lui e pe e1."),
        en: topic("The king", "The king takes one step at a time. His home is e1."),
    },
    Entry {
        fen: "8/8/8/8/8/2N5/8/8",
        ro: topic("Calul", "Calul sare în L. Casa lui e lângă colț, pe b1 sau g1."),
        en: topic("The knight", "The knight jumps in an L. Its home is next to a corner, on b1 or g1."),
    },
    Entry {
        fen: "8/8/8/8/3NN3/8/8/8",
        ro: topic("Doi cai", "Fiecare cal are nevoie de două sărituri. Care casă e mai aproape?"),
        en: topic("Two knights", "Each knight needs two jumps. Which home is nearer?"),
    },
    Entry {
        fen: "8/8/8/8/8/2N5/RBQ5/8",
        ro: topic("Calul sare", "Numai calul sare peste alte piese. Încearcă!"),
        en: topic("The knight jumps", "Only the knight jumps over other pieces. Try it!"),
    },
    Entry {
        fen: "8/8/8/8/8/8/3KQ3/2B2B2",
        ro: topic("Dama pe culoarea ei", "Dama albă stă pe pătratul deschis. Regele stă lângă ea."),
        en: topic(
            "The queen on her colour",
            "The white queen stands on the light square. The king stands next to her.",
        ),
    },
    Entry {
        fen: "2b2b2/8/3kq3/8/8/8/8/8",
        ro: topic("Dama neagră", "Acum joci cu negrul. Dama neagră stă pe pătratul închis, d8."),
        en: topic("The black queen", "Now you play Black. The black queen stands on the dark square, d8."),
    },
    Entry {
        fen: "8/8/8/8/8/8/8/2BKQB2",
        ro: topic("Schimb de locuri", "Regele și dama și-au încurcat casele. Unul trebuie să iasă primul."),
        en: topic("Swapped", "The king and the queen have mixed up their homes. One must step out first."),
    },
    Entry {
        fen: "8/8/8/8/8/8/8/1NR1K3",
        ro: topic("Ocolul", "Turnul nu poate sări. Găsește un drum pe ocolite!"),
        en: topic("The way round", "The rook can’t jump. Find a way round!"),
    },
    Entry {
        fen: "8/8/8/8/R2Q4/N7/3B4/8",
        ro: topic("Cine mută primul?", "Mută întâi piesa care stă în calea alteia."),
        en: topic("Who moves first?", "First move the piece that stands in another’s way."),
    },
    Entry {
        fen: "8/8/8/8/8/8/8/1NBKRBN1",
        ro: topic("Fă loc!", "Uneori o piesă se depărtează de casă, ca să treacă alta."),
        en: topic("Make room!", "Sometimes a piece steps away from home to let another pass."),
    },
    Entry {
        fen: "8/8/8/8/8/8/8/BRN5",
        ro: topic("De la colț", "Ține minte ordinea: turn, cal, nebun."),
        en: topic("From the corner", "Remember the order: rook, knight, bishop."),
    },
    Entry {
        fen: "8/8/8/8/R2Q3R/N3B2N/4K1B1/8",
        ro: topic("Toată armata", "Fiecare piesă e la o mutare de casă. Alege bine ordinea!"),
        en: topic("The whole army", "Every piece is one move from home. Choose the order well!"),
    },
    Entry {
        fen: "8/8/8/8/8/8/8/RBNKQNBR",
        ro: topic("Linia amestecată", "Acum știi tot. Pune toată linia în ordine!"),
        en: topic("The jumbled row", "Now you know it all. Put the whole row in order!"),
    },
];

struct Entry {
    fen: &'static str,
    ro: Topic,
    en: Topic,
}

/// A title and a sentence or two: a lesson, or a part of the rules.
#[derive(Clone, Copy, Debug)]
pub struct Topic {
    pub title: &'static str,
    pub idea: &'static str,
}

const fn topic(title: &'static str, idea: &'static str) -> Topic {
    Topic { title, idea }
}

/// One language's words for every lesson, in order. A further language lists them in its own file.
pub type Words = [Topic; Lesson::COUNT];

pub const ROMANIAN: Words = WRITTEN.0;
pub const ENGLISH: Words = WRITTEN.1;

const WRITTEN: (Words, Words) = {
    let (mut ro, mut en) = ([topic("", ""); Lesson::COUNT], [topic("", ""); Lesson::COUNT]);
    let mut index = 0;
    while index < Lesson::COUNT {
        (ro[index], en[index]) = (LESSONS[index].ro, LESSONS[index].en);
        index += 1;
    }
    (ro, en)
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    number: usize,
    position: Position,
}

impl Lesson {
    pub const COUNT: usize = LESSONS.len();

    pub fn numbered(number: usize) -> Option<Lesson> {
        let Entry { fen, .. } = LESSONS.get(number.checked_sub(1)?)?;
        Some(Lesson { number, position: Position::from_fen(fen).ok()? })
    }

    pub fn first() -> Lesson {
        Lesson::numbered(1).expect("the tests read every lesson")
    }

    pub fn all() -> impl Iterator<Item = Lesson> {
        (1..=Lesson::COUNT).filter_map(Lesson::numbered)
    }

    pub fn number(self) -> usize {
        self.number
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::numbered(self.number + 1)
    }

    pub fn position(self) -> Position {
        self.position
    }

    /// Lessons with a single kind of piece are where its home is learnt, so they show it.
    pub fn shows_homes(self) -> bool {
        let setup = self.position.setup();
        setup.pieces().all(|(_, piece)| setup.count(piece) == setup.pieces().count())
    }
}
