//! Web addresses that a site or a teacher gives.

/// An http(s) or relative address. Browsers skip control characters inside a scheme, so those are refused too.
pub fn link_target(text: &str) -> Option<String> {
    let has_scheme = text.split(['/', '?', '#']).next().is_some_and(|head| head.contains(':'));
    let is_plain = !text.bytes().any(|byte| byte.is_ascii_control());
    (is_plain && (!has_scheme || origin_of(text).is_some())).then(|| text.into())
}

/// The origin of an http(s) address, as a browser spells it.
pub fn origin_of(address: &str) -> Option<String> {
    let address = address.to_ascii_lowercase();
    let (scheme, default_port) =
        [("http://", ":80"), ("https://", ":443")].into_iter().find(|it| address.starts_with(it.0))?;
    let host = address[scheme.len()..].split(['/', '?', '#']).next()?;
    let host = host.strip_suffix(default_port).unwrap_or(host);
    let is_host_letter = |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"-._:[]".contains(&byte);
    (!host.is_empty() && host.bytes().all(is_host_letter)).then(|| format!("{scheme}{host}"))
}

/// What a teacher typed as the game's public address, without any options. `None` unless it is a web address.
pub fn public_address(typed: &str) -> Option<String> {
    let address = typed.trim().split(['?', '#']).next()?;
    let is_bare_host = address.split('/').next().is_some_and(|host| host.contains('.') && !host.contains(':'));
    let address = if is_bare_host { format!("https://{address}") } else { address.into() };
    let is_plain = !address.contains([' ', '"', '<', '>']);
    origin_of(&address).filter(|_| is_plain).map(|_| address)
}
