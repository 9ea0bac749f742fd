//! What the Romanian clips say. Only `scripts/voice` and the tests read it, so none of it is in the wasm.

#[cfg(test)]
mod tests;

use super::{capital, ro};
use crate::core::{Kind, Place};
use crate::model::{Line, OfKind, OfSide, Phrase, ShortForm};

/// The text of voice/ro/lines.csv: each clip's file, its words, and whether a race can say it or only the path.
pub fn voice_script() -> String {
    let mut table = csv::Writer::from_writer(Vec::new());
    let row = |line| [format!("{line}.mp3"), words(line), if is_in_race(line) { "race" } else { "path" }.into()];
    for record in [["file", "words", "part"].map(String::from)].into_iter().chain(Line::all().into_iter().map(row)) {
        table.write_record(record).expect("memory takes it");
    }
    String::from_utf8(table.into_inner().expect("memory takes it")).expect("it was text")
}

fn words(line: Line) -> String {
    let name = |kind: Kind| ro::TEXTS.chess.kinds[kind].to_lowercase();
    match line {
        Line::Short(form) => short_form(form).into(),
        Line::Kind(OfKind::MovePiece, kind) => format!("Acum mută {}.", name(kind)),
        Line::Kind(OfKind::MoveThere, kind) => format!("Mută {} pe pătratul marcat.", name(kind)),
        Line::Kind(OfKind::Put, kind) => format!("Pune {} pe pătratul marcat.", name(kind)),
        // Whisper misheard these as they are shown, so the clips word them otherwise.
        Line::Phrase(Phrase::YourTurn) => "Acum este rândul tău.".into(),
        Line::Phrase(Phrase::TakeFromTray) => "Mai întâi trebuie să alegi o piesă.".into(),
        Line::Side(OfSide::Turn, side) => format!("Acum mută {}.", ro::SIDES[side]),
        Line::Side(OfSide::OutOfTime, side) => format!("{} nu mai are timp.", capital(ro::SIDES[side])),
        Line::Find(rank @ Place::Rank(_)) => format!("Găsește linia cu numărul {rank}!"),
        shown => ro::TEXTS.wording(shown).expect("every other line is shown too"),
    }
}

fn short_form(form: ShortForm) -> &'static str {
    match form {
        ShortForm::OtherBishopsHome => "Aceasta este casa celuilalt nebun. Nebunul rămâne pe culoarea lui.",
        ShortForm::QueenSlip => "Aici este casa regelui. Dama stă pe culoarea ei.",
        ShortForm::KingSlip => "Aici este casa damei. Regele stă lângă ea.",
        ShortForm::FewerMoves => "A făcut mai puține mutări.",
        ShortForm::YourFewerMoves => "Ai făcut mai puține mutări.",
        ShortForm::SameMoves => "Amândoi ați făcut la fel de multe mutări.",
        ShortForm::BroughtHome => "Ai dus toate piesele acasă!",
        ShortForm::BroughtHomeByAnother => "Toate piesele sunt acasă.",
        ShortForm::GoodMove => "Aceasta este o mutare bună.",
        ShortForm::WastedMove => "Săgeata verde arată o mutare mai bună.",
        ShortForm::PiecesLeft => "Mai ai piese de așezat.",
        ShortForm::Gathered => "Ai strâns toate comorile!",
        ShortForm::NotThere => "Nu este acolo. Caută în altă parte!",
        ShortForm::NotThatName => "Nu se numește așa. Mai încearcă!",
        ShortForm::StandsWell => "Piesa aceasta stă bine. Caută mai departe!",
        ShortForm::ChooseThis => "Apasă pe răspunsul marcat.",
    }
}

/// The packages that must stay small hold only these.
fn is_in_race(line: Line) -> bool {
    match line {
        Line::Phrase(phrase) => phrase as u8 <= Phrase::TryAgain as u8,
        Line::Short(form) => form as u8 <= ShortForm::WastedMove as u8,
        Line::Kind(_, Kind::Pawn) => false,
        Line::Kind(of, _) => matches!(of, OfKind::HowItMoves | OfKind::MovePiece | OfKind::MoveThere),
        Line::Side(of, _) => !matches!(of, OfSide::BackRank | OfSide::SidePassed),
        Line::Idea(_) | Line::Lesson(_) | Line::AskHome(_) | Line::Find(_) => false,
    }
}
