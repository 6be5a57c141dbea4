# shellcheck shell=bash
# Finds or installs the tools that ./run needs: from PATH, rustup and cargo, or micromamba.
# They go in the user's cache folder, so that a second clone reuses them.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/small-realms
TRUNK_VERSION=0.21.14
CONDA_RUST=1.96.0
BINARYEN=121
BINDGEN_VERSION=$(grep -A1 '^name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)".*/\1/p')
export PATH=$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$PATH:$HOME/.cargo/bin:$TOOLS/bin:$TOOLS/geckodriver/bin

say() { printf '\n==> %s\n' "$*"; }
has() { command -v "$1" >/dev/null; }
fail() { echo "run: $*" >&2 && exit 1; }

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

has_conda_tools() { [ -e "$TOOLS/conda/.complete" ]; }

# conda-forge has the whole set ready built, with a Rust that is known to suit it.
use_conda_tools() {
  if ! has_conda_tools; then
    has micromamba || return 1
    say "Installing Rust for wasm32, Trunk and Binaryen from conda-forge (2 GB, in $TOOLS)"
    rm -rf "$TOOLS/conda"
    micromamba create --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge \
      "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST" \
      "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN" actionlint || return 1
    touch "$TOOLS/conda/.complete"
  fi
  export PATH=$TOOLS/conda/bin:$PATH
}

add_wasm_target() {
  has rustup && say "Adding Rust's wasm32 target" && rustup target add wasm32-unknown-unknown && has_wasm_target
}

need_rust() {
  if ! has wasm2js && use_conda_tools; then return; fi
  has_wasm_target || add_wasm_target || use_conda_tools ||
    fail "Rust with the wasm32 target is missing. Install rustup (https://rustup.rs) or micromamba."
}

# Installs Debian packages as root, or after asking.
apt_install() {
  local sudo=() answer
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    [ -t 0 ] && has sudo || return 1
    read -rp "Install $* with sudo apt-get? [y/N] " answer
    [[ $answer == [yY]* ]] || return 1
    sudo=(sudo)
  fi
  say "Installing $*"
  "${sudo[@]}" apt-get update -qq &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# Trunk can download wasm-opt, but not the wasm2js that the downloads need. npm's build is slower.
install_binaryen() {
  local folder=$TOOLS/binaryen-$BINARYEN
  if [ ! -e "$folder/node_modules/.bin/wasm2js" ]; then
    has npm || return 1
    say "Installing Binaryen from npm"
    npm install --no-audit --no-fund --prefix "$folder" "binaryen@$BINARYEN.0.0" || return 1
  fi
  export PATH=$folder/node_modules/.bin:$PATH
}

need_site_tools() {
  need_rust
  has cc || apt_install build-essential || fail "Rust needs a C linker (cc), and there is none."
  if ! has trunk; then
    say "Installing Trunk (several minutes, once)"
    cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS" || use_conda_tools
  fi
  has wasm2js || install_binaryen || fail "Binaryen $BINARYEN is missing. Install it, or micromamba, or Node.js with npm."
  if has wasm-opt; then export TRUNK_OFFLINE=true; fi
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN_VERSION" ]; then
    say "Installing wasm-bindgen $BINDGEN_VERSION (about five minutes, once)"
    cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen \
      --root "$TOOLS/wasm-bindgen-$BINDGEN_VERSION"
  fi
}

has_browser() {
  node --input-type=module --eval \
    'import { launchOptions } from "./tests/support/chromium.js"; process.exit(launchOptions.executablePath ? 0 : 1)'
}

need_browser_tools() {
  has npm || fail "The browser tests need Node.js 20.19 or later, with npm."
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing ESLint, TypeScript and Playwright"
    npm ci --no-audit --no-fund
  fi
  has_browser || apt_install chromium fonts-liberation fonts-noto-core || npx playwright install chromium ||
    fail "Chromium is missing. Install it, or set CHROMIUM to its path."
}

install_geckodriver() {
  say "Installing geckodriver"
  if has micromamba; then
    micromamba create --yes --quiet --prefix "$TOOLS/geckodriver" --override-channels --channel conda-forge geckodriver
  else
    cargo install geckodriver --locked --root "$TOOLS"
  fi
}

need_other_engines() {
  has firefox || [ -d /Applications/Firefox.app ] || apt_install firefox-esr || fail "The tests need Firefox."
  has geckodriver || install_geckodriver || fail "The tests need geckodriver."
  if [ "$(uname)" = Linux ] && ! { has WebKitWebDriver && has xvfb-run; }; then
    apt_install webkit2gtk-driver xvfb xauth || fail "The tests need WebKitWebDriver and xvfb-run."
  fi
}
