//! The file letters and rank numbers around the board.

use super::Labels;
use super::sight::Sight;
use crate::components::art;
use crate::core::Place;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub sight: Sight,
    pub labels: Labels,
}

/// A drawing whose squares are 100 wide.
#[component]
pub fn Frame(&FrameProps { sight, ref labels }: &FrameProps) -> Html {
    let height = sight.rows().len() as i32 * 100;
    let lit = if let Labels::Large(lit) = labels { Some(lit) } else { None };
    // Large ones reach over the squares' edge.
    let (inset, drop) = if lit.is_some() { (12, 15) } else { (0, 9) };
    let letter = |column| {
        let square = sight.square_at(column, 0);
        (Place::File(square.file()), square.file_letter(), i32::from(column) * 100 + 50, height + 14 - inset)
    };
    let digit = |(index, row)| {
        let square = sight.square_at(0, row);
        (Place::Rank(square.rank()), square.rank_digit(), inset - 15, index * 100 + 50)
    };
    let lines: Vec<_> = (0..8).map(letter).chain((0..).zip(sight.rows()).map(digit)).collect();
    // A page translator would take the row of file letters for a word.
    html! {
        <div translate="no">
            <svg class={classes!("frame", lit.and(Some("large")))} viewBox={format!("-30 -30 860 {}", height + 60)}
                aria-hidden="true">
                if let Some(lit) = lit {
                    for &(line, _, x, y) in &lines {
                        <circle class={lit.contains(&line).then_some("lit")} cx={x.to_string()} cy={y.to_string()} r="27" />
                    }
                }
                if *labels != Labels::Hidden {
                    { art::labels(&lines.iter().map(|&(_, sign, x, y)| (sign, x, y + drop)).collect::<Vec<_>>()) }
                }
            </svg>
        </div>
    }
}
