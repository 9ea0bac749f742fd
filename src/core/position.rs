//! A setup that has been checked: both armies stand in their own halves and can get home.

use super::{Army, BySide, FenError, Kind, Move, Piece, Setup, Side, Square, half};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub armies: BySide<Army>,
}

/// Why a setup can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    Fen(FenError),
    TooMany(Piece),
    WrongHalf(Piece, Square),
    BishopsOnOneColour(Side),
    NoPieces,
    AllHome,
}

impl Position {
    /// A position to start a game from, which needs a piece away from home.
    pub fn playable(setup: &Setup) -> Result<Position, PositionError> {
        let position = Position::solvable(setup)?;
        if Side::BOTH.iter().all(|&side| position.armies[side].is_home()) {
            return Err(PositionError::AllHome);
        }
        Ok(position)
    }

    pub fn from_fen(fen: &str) -> Result<Position, PositionError> {
        Position::playable(&Setup::from_fen(fen).map_err(PositionError::Fen)?)
    }

    /// Like `playable`, but every piece may be home already.
    pub fn solvable(setup: &Setup) -> Result<Position, PositionError> {
        if *setup == Setup::EMPTY {
            return Err(PositionError::NoPieces);
        }
        let mut armies = BySide::from_fn(|_| Army::EMPTY);
        for (square, piece) in setup.pieces() {
            if setup.count(piece) > piece.kind.in_full_army() {
                return Err(PositionError::TooMany(piece));
            }
            if square.half() != piece.side {
                return Err(PositionError::WrongHalf(piece, square));
            }
            // With the counts right, only a second bishop of one colour finds no slot.
            let grown = armies[piece.side].with(piece.kind, square.cell());
            armies[piece.side] = grown.ok_or(PositionError::BishopsOnOneColour(piece.side))?;
        }
        Ok(Position { armies })
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::EMPTY;
        Square::all().for_each(|square| setup[square] = self.piece_on(square));
        setup
    }

    pub fn fen(&self) -> String {
        self.setup().fen()
    }

    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let side = square.half();
        self.armies[side].kind_on(square.cell()).map(|kind| Piece { side, kind })
    }

    /// Where the piece on `from` can go, whoever's turn it is.
    pub fn destinations(&self, from: Square) -> Vec<Square> {
        let side = from.half();
        half::each(self.armies[side].reach(from.cell())).map(|cell| Square::of_cell(side, cell)).collect()
    }

    /// The homes that a piece which is still away could take.
    pub fn awaited_homes(&self) -> Vec<Square> {
        let awaits = |home: Square, from: Square, piece: Piece| {
            let can_arrive = piece.kind != Kind::Bishop || from.is_dark() == home.is_dark();
            piece.is_home_on(home) && !piece.is_home_on(from) && can_arrive
        };
        let setup = self.setup();
        let is_vacant = |home: Square| setup[home] != Piece::living_on(home);
        Square::all()
            .filter(|&home| is_vacant(home) && setup.pieces().any(|(on, piece)| awaits(home, on, piece)))
            .collect()
    }

    /// The position after a legal move.
    pub fn after(mut self, played: Move) -> Position {
        self.armies[played.side()] = self.armies[played.side()].after(played.step());
        self
    }

    /// The same position with the other side taken off the board.
    pub fn only(mut self, side: Side) -> Position {
        self.armies[side.other()] = Army::EMPTY;
        self
    }

    /// The side that has the board to itself, if one has.
    pub fn lone_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.armies[side.other()] == Army::EMPTY)
    }
}
