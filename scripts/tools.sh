# shellcheck shell=bash
# Finds or installs the tools that ./run needs: from PATH, rustup, cargo and npm, or micromamba.
# They go in the user's cache folder, so that a second clone reuses them.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/small-realms
TRUNK_VERSION=0.21.14
CONDA_RUST=1.96.0
CONDA_NODE=22
BINARYEN=121
FIRST_RELEASE=0db761a
BINDGEN_VERSION=$(grep -A1 '^name = "wasm-bindgen"' Cargo.lock | sed -n 's/^version = "\(.*\)".*/\1/p')
export PATH=$TOOLS/wasm-bindgen-$BINDGEN_VERSION/bin:$PATH:$HOME/.cargo/bin:$TOOLS/bin:$TOOLS/geckodriver/bin
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '\n==> %s\n' "$*"; }
has() { command -v "$1" >/dev/null; }
fail() { echo "run: $*" >&2 && exit 1; }

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

# Puts a folder of packages from conda-forge on the PATH, and installs them the first time.
use_conda() {
  local folder=$TOOLS/$1 description=$2
  if [ ! -e "$folder/.complete" ]; then
    has micromamba || return 1
    say "Installing $description from conda-forge, in $folder"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "${@:3}" || return 1
    touch "$folder/.complete"
  fi
  export PATH=$folder/bin:$PATH
}

# conda-forge has the whole set ready built, with a Rust that is known to suit it.
use_conda_tools() {
  use_conda conda "Rust for wasm32, Trunk and Binaryen (2 GB)" "rust=$CONDA_RUST" \
    "rust-std-wasm32-unknown-unknown=$CONDA_RUST" "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN" actionlint
}

add_wasm_target() {
  has rustup && say "Adding Rust's wasm32 target" && rustup target add wasm32-unknown-unknown && has_wasm_target
}

need_rust() {
  if ! { has trunk && has wasm2js; } && use_conda_tools; then return; fi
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

# npm's build of Binaryen is slower than a native one.
install_binaryen() {
  local folder=$TOOLS/binaryen-$BINARYEN
  if [ ! -e "$folder/node_modules/.bin/wasm2js" ]; then
    say "Installing Binaryen from npm"
    npm install --no-audit --no-fund --prefix "$folder" "binaryen@$BINARYEN.0.0" || return 1
  fi
  export PATH=$folder/node_modules/.bin:$PATH
}

has_node() {
  has npm && node --eval 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)'
}

# Installs the npm packages, unless the one named is there and up to date. Further arguments go to npm.
need_npm_packages() {
  has_node || use_conda node Node.js "nodejs=$CONDA_NODE" ||
    fail "Node.js 20.19 or later is missing. Install it with npm (https://nodejs.org), or install micromamba."
  if [ ! -d "node_modules/$1" ] || [ package-lock.json -nt node_modules/.package-lock.json ]; then
    say "Installing packages from npm"
    npm ci --no-audit --no-fund --ignore-scripts "${@:2}"
  fi
}

# Trunk downloads a ready-built wasm-bindgen from GitHub, and keeps it in its own cache.
trunk_can_get_bindgen() {
  local cache
  for cache in "${XDG_CACHE_HOME:-$HOME/.cache}/trunk" "$HOME/Library/Caches/dev.trunkrs.trunk"; do
    [ -x "$cache/wasm-bindgen-$BINDGEN_VERSION/wasm-bindgen" ] && return
  done
  [ "${TRUNK_OFFLINE:-}" != true ] && has curl && curl --fail --silent --head --location --max-time 5 \
    --output /dev/null "https://github.com/wasm-bindgen/wasm-bindgen/releases/tag/$BINDGEN_VERSION"
}

# Only the crates that read and write a module are worth optimising.
install_bindgen() {
  local crate settings=(debug=false debug-assertions=false incremental=false)
  for crate in walrus wasmparser wasm-encoder; do settings+=("package.$crate.opt-level=1"); done
  say "Installing wasm-bindgen $BINDGEN_VERSION (about two minutes, once)"
  cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen --debug \
    --root "$TOOLS/wasm-bindgen-$BINDGEN_VERSION" "${settings[@]/#/--config=profile.dev.}"
}

need_site_tools() {
  need_rust
  need_npm_packages esbuild --omit=dev
  has cc || apt_install build-essential || fail "Rust needs a C linker (cc), and there is none."
  if ! has trunk; then
    say "Installing Trunk (several minutes, once)"
    cargo install trunk --version "$TRUNK_VERSION" --locked --debug --root "$TOOLS" || use_conda_tools
  fi
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN_VERSION" ] ||
    trunk_can_get_bindgen || install_bindgen
}

need_release_tools() {
  need_site_tools
  has wasm2js || install_binaryen || fail "Binaryen $BINARYEN is missing. Install it, or micromamba."
}

has_browser() {
  node --input-type=module --eval \
    'import { launchOptions } from "./tests/support/chromium.js"; process.exit(launchOptions.executablePath ? 0 : 1)'
}

need_browser_tools() {
  need_npm_packages @playwright/test --include=dev
  has_browser || apt_install chromium fonts-liberation || npx playwright install chromium ||
    fail "Chromium is missing. Install it, or set CHROMIUM to its path."
}

# Without these, the tests would measure empty boxes in place of Chinese and Tamil.
need_fonts() {
  has fc-list && [ -n "$(fc-list :lang=zh-cn)" ] && [ -n "$(fc-list :lang=ta)" ] && return
  [ "$(uname)" != Linux ] || apt_install fontconfig fonts-noto-core fonts-noto-cjk ||
    fail "The tests need fonts for Chinese and Tamil, such as Noto's."
}

# The tests run the example bot.
need_python() {
  has python3 || apt_install python3 || fail "The tests need Python 3."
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
    # Newer systems have renamed the package.
    apt_install webkit2gtk-driver xvfb xauth || apt_install webkitgtk-webdriver xvfb xauth ||
      fail "The tests need WebKitWebDriver and xvfb-run."
  fi
}

# The site as it was first released, which is built once from the repository's history.
need_released_site() {
  local source
  export REALMS_RELEASED_SITE=$TOOLS/site-$FIRST_RELEASE
  [ ! -d "$REALMS_RELEASED_SITE" ] || return 0
  git cat-file -e "$FIRST_RELEASE" || fail "The test of upgrading needs the whole history. Get it with: git fetch --unshallow"
  say "Building the first release's site (several minutes, once)"
  source=$(mktemp -d)
  git archive "$FIRST_RELEASE" | tar -x -C "$source"
  (cd "$source" && unset CARGO_TARGET_DIR && trunk build --release --locked)
  mkdir -p "$TOOLS"
  mv "$source/dist" "$REALMS_RELEASED_SITE"
  rm -rf "$source"
}
