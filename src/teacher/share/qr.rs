//! A link as a QR code.

use crate::i18n::use_texts;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// Longer links make a code too fine for a camera to read across a room, and too slow to draw.
pub const LONGEST_QR_LINK: usize = 600;
/// The empty margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct QrProps {
    pub link: AttrValue,
}

#[component]
pub fn Qr(QrProps { link }: &QrProps) -> Html {
    let label = use_texts().teacher.qr;
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return Html::default() };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let outline: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    html! { <svg class="qr" role="img" aria-label={label} viewBox={view_box} data-qr=""><path d={outline} /></svg> }
}
