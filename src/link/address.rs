//! Web addresses that a site or a teacher gives.

use super::clean;

/// A first part that ends in one of these is a file, and not a host.
const FILE_ENDINGS: [&str; 12] =
    ["htm", "html", "xhtml", "shtml", "php", "asp", "aspx", "jsp", "cgi", "pdf", "md", "txt"];

/// An http(s) or relative address. Browsers skip control characters inside a scheme, so those are refused too.
pub fn link_target(text: &str) -> Option<String> {
    let address = with_scheme(&clean::address(text));
    let is_plain = !address.bytes().any(|byte| byte.is_ascii_control());
    (is_plain && (!first_part(&address).contains(':') || origin_of(&address).is_some())).then_some(address)
}

/// Whether an address starts like `www.school.example/chess`, as people write one. web/embed.js tells it in the same way.
pub fn starts_with_host(address: &str) -> bool {
    let host = first_part(address).trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches(':');
    let Some((name, ending)) = host.rsplit_once('.') else { return false };
    let is_label =
        |label: &str| !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let is_domain = ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_alphabetic());
    name.split('.').all(is_label) && is_domain && !FILE_ENDINGS.iter().any(|file| file.eq_ignore_ascii_case(ending))
}

fn with_scheme(address: &str) -> String {
    if starts_with_host(address) { format!("https://{address}") } else { address.into() }
}

fn first_part(address: &str) -> &str {
    address.split(['/', '?', '#']).next().unwrap_or_default()
}

/// The origin of an http(s) address, as a browser spells it.
pub fn origin_of(address: &str) -> Option<String> {
    let address = address.to_ascii_lowercase();
    let (scheme, default_port) =
        [("http://", ":80"), ("https://", ":443")].into_iter().find(|it| address.starts_with(it.0))?;
    let host = first_part(&address[scheme.len()..]);
    let host = host.strip_suffix(default_port).unwrap_or(host);
    let is_host_letter = |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"-._:[]".contains(&byte);
    (!host.is_empty() && host.bytes().all(is_host_letter)).then(|| format!("{scheme}{host}"))
}

/// What a teacher typed as the game's public address, without any options. `None` unless it is a web address.
pub fn public_address(typed: &str) -> Option<String> {
    let address = with_scheme(clean::address(typed).split(['?', '#']).next()?);
    let is_plain = !address.contains([' ', '"', '<', '>']);
    origin_of(&address).filter(|_| is_plain).map(|_| address)
}
