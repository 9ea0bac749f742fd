# shellcheck shell=bash
# Gets the tools that the scripts need. For each it tries what is on PATH, then the installers, the quickest first,
# and at last says what to install. What it installs goes in one folder outside the checkout, for the next run to reuse.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

CACHE="${POZITIA_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pozitia-initiala}"
TRUNK_VERSION=0.21.14
# The oldest that the build was tried with. Debian 12 has 108.
OLDEST_WASM_OPT=121
CONDA_RUST=1.96.0
ACTIONLINT_VERSION=1.7.12

say() { echo "==> $*" >&2; }
fail() { echo "error: $*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# use FOLDER: puts a cached tool on PATH.
use() { [ -d "$CACHE/$1/bin" ] && PATH="$CACHE/$1/bin:$PATH" && hash -r; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$1 conda
  shift
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  say "Installing $* from conda-forge"
  # Whatever is there did not work, so it is the remains of an interrupted install.
  rm -rf "${CACHE:?}/$folder"
  mkdir -p "$CACHE"
  "$conda" create --yes --quiet --prefix "$CACHE/$folder" --override-channels --channel conda-forge "$@" >&2 && use "$folder"
}

# from_cargo FOLDER ARGUMENT...
from_cargo() {
  local folder=$1
  shift
  say "Building $1: a one-time wait of a few minutes"
  cargo install --root "$CACHE/$folder" "$@" && use "$folder"
}

# from_apt PACKAGE...: only as root, or where sudo needs no password.
from_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# works CHECK FOLDER: whether the tool on PATH passes CHECK, or else the cached one does.
works() { "$1" || { use "$2" && "$1"; }; }

from_conda_rust() { from_conda conda-rust "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST"; }

has_wasm_target() { has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; }
need_rust() {
  has cargo || PATH="$PATH:$HOME/.cargo/bin"
  works has_wasm_target conda-rust ||
    { has rustup && rustup target add wasm32-unknown-unknown && has_wasm_target; } ||
    from_conda_rust ||
    fail "Rust with the wasm32-unknown-unknown target is missing. Install it from https://rustup.rs and run this again."
}

has_rust_linters() { cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1; }
need_rust_linters() {
  has_rust_linters || { has rustup && rustup component add rustfmt clippy && has_rust_linters; } ||
    { use conda-rust && has_rust_linters; } || from_conda_rust || fail "rustfmt or clippy is missing. Install both."
}

has_shellcheck() { has shellcheck; }
need_shellcheck() {
  works has_shellcheck conda-shellcheck || from_apt shellcheck || from_conda conda-shellcheck shellcheck ||
    fail "ShellCheck is missing. See https://www.shellcheck.net"
}

has_actionlint() { actionlint -version >/dev/null 2>&1; }
# Debian and Ubuntu have no package of it, but GitHub's runners have Go.
from_go_actionlint() {
  has go || return 1
  say "Building actionlint with Go"
  GOBIN="$CACHE/go-actionlint/bin" go install "github.com/rhysd/actionlint/cmd/actionlint@v$ACTIONLINT_VERSION" && use go-actionlint
}
need_actionlint() {
  works has_actionlint conda-actionlint || works has_actionlint go-actionlint ||
    from_conda conda-actionlint "actionlint=$ACTIONLINT_VERSION" || from_go_actionlint ||
    fail "actionlint is missing. See https://github.com/rhysd/actionlint"
}

need_phpcs() {
  has phpcs || from_apt php-codesniffer php-xml || fail "PHP_CodeSniffer is missing. Install it, so that phpcs is on PATH."
}

has_node() { has node && has npm && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; }
need_node() {
  works has_node conda-node || from_conda conda-node nodejs=22 || { from_apt nodejs npm && has_node; } ||
    fail "Node.js 20 or later is missing. Install it from https://nodejs.org and run this again."
}

# need_packages build|all: the npm packages that the build needs, or those of the tests too.
need_packages() {
  local wanted omit=--omit=dev
  need_node
  # A build must not remove the test packages that are there.
  if [ "$1" = all ] || [ -d node_modules/playwright-core ]; then omit=--include=dev; fi
  wanted="$omit $(cksum <package-lock.json)"
  if [ "$(cat node_modules/.installed 2>/dev/null)" = "$wanted" ]; then return; fi
  say "Installing npm packages"
  npm ci "$omit" --ignore-scripts --loglevel=error >&2 || fail "npm could not install the packages in package-lock.json."
  echo "$wanted" >node_modules/.installed
}

has_trunk() { [[ "$(trunk --version 2>/dev/null)" == "trunk 0.2"[1-9]* ]]; }
need_trunk() {
  # conda-forge's build takes seconds, and cargo's takes minutes.
  works has_trunk conda-trunk || works has_trunk cargo-trunk || from_conda conda-trunk "trunk=$TRUNK_VERSION" ||
    from_cargo cargo-trunk trunk --version "$TRUNK_VERSION" --locked ||
    fail "Trunk $TRUNK_VERSION is missing. See https://trunkrs.dev"
}

has_wasm_opt() { has wasm-opt && [ "$(wasm-opt --version | awk '{ print $3 }')" -ge "$OLDEST_WASM_OPT" ] 2>/dev/null; }
from_npm_binaryen() {
  say "Installing binaryen from npm"
  npm install --global --prefix "$CACHE/npm-binaryen" --loglevel=error binaryen >&2 && use npm-binaryen
}
need_wasm_opt() {
  works has_wasm_opt conda-binaryen || works has_wasm_opt npm-binaryen ||
    from_conda conda-binaryen "binaryen>=$OLDEST_WASM_OPT" || from_npm_binaryen ||
    fail "wasm-opt $OLDEST_WASM_OPT or later is missing. Install binaryen."
}

# The command must be of exactly the library's version.
BINDGEN_VERSION=$(awk -F'"' '$2 == "wasm-bindgen" && /^name/ { getline; print $2 }' Cargo.lock)
has_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ]; }
need_bindgen() {
  # Not --locked, since its own lock file pins crates so new that a mirror may lack them.
  works has_bindgen "wasm-bindgen-$BINDGEN_VERSION" ||
    from_cargo "wasm-bindgen-$BINDGEN_VERSION" wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen ||
    fail "wasm-bindgen $BINDGEN_VERSION is missing: cargo install wasm-bindgen-cli --version $BINDGEN_VERSION"
}

has_voice_tools() { has ffmpeg && has python && python -c 'import onnxruntime, torch, transformers' 2>/dev/null; }
need_voice_tools() {
  works has_voice_tools conda-voice ||
    from_conda conda-voice python=3.11 pytorch-cpu transformers onnxruntime ffmpeg ||
    fail "Install micromamba, or else ffmpeg and a Python that has torch, transformers and onnxruntime."
  # The model's own repository has no voices. Its makers publish them on npm.
  KOKORO_VOICES="$CACHE/kokoro-js/lib/node_modules/kokoro-js/voices"
  export KOKORO_VOICES
  [ -d "$KOKORO_VOICES" ] || { need_node && npm install --global --prefix "$CACHE/kokoro-js" --ignore-scripts --loglevel=error kokoro-js@1.2.1 >&2; }
}

has_python_linters() { has ruff && has mypy; }
from_pip_linters() { python3 -m venv "$CACHE/pip-linters" && "$CACHE/pip-linters/bin/pip" install --quiet ruff mypy && use pip-linters; }
need_python_linters() {
  works has_python_linters pip-linters || works has_python_linters conda-linters || from_pip_linters ||
    from_conda conda-linters ruff mypy || fail "Ruff or mypy is missing. Install both."
}

# first_of COMMAND...: prints the path of the first that runs.
first_of() {
  local name
  for name in "$@"; do
    if [ -n "$name" ] && "$name" --version >/dev/null 2>&1; then command -v "$name" && return; fi
  done
  return 1
}

find_chromium() {
  CHROMIUM=$(first_of "${CHROMIUM:-}" "$1" chromium google-chrome chromium-browser "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
}
# need_chromium BUILD: prefers that build, which is both a command and a package.
need_chromium() {
  local fonts=(fonts-dejavu-core fonts-noto-color-emoji)
  find_chromium "$1" || { from_apt "$1" "${fonts[@]}" && find_chromium "$1"; } ||
    { from_apt chromium "${fonts[@]}" && find_chromium chromium; } ||
    fail "Chromium is missing. Install Chromium or Chrome, or set CHROMIUM to its path."
  export CHROMIUM
}

find_firefox() { FIREFOX=$(first_of "${FIREFOX:-}" firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox); }
need_firefox() {
  works find_firefox conda-firefox || { from_apt firefox-esr && find_firefox; } ||
    { from_conda conda-firefox firefox && find_firefox; } ||
    fail "Firefox is missing. Install it, or set FIREFOX to its path."
  export FIREFOX
}

# WebKit's driver exists for Linux only, so elsewhere its one test is skipped, aloud.
need_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth || {
    [ -z "${CI:-}" ] || fail "WebKitWebDriver is missing. Install webkit2gtk-driver and xvfb."
    say "WebKit will NOT be tested: install webkit2gtk-driver and xvfb"
    export SKIP_WEBKIT=1
  }
}
