# shellcheck shell=bash
# Sourced by the scripts that build the game: makes sure that the machine has what they need.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)

wasm=wasm32-unknown-unknown

say() {
    printf '%s\n' "$@" >&2
}

has() {
    command -v "$1" >/dev/null
}

# Stops, saying how to get Rust, unless cargo is as new as Cargo.toml asks.
need_rust() {
    local wanted found
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    # A shell that was open while rustup installed does not have it on its path yet.
    has cargo || PATH=$PATH:${CARGO_HOME:-${HOME:-}/.cargo}/bin
    if ! has cargo; then
        say "Polterex is built with Rust $wanted or newer, and cargo was not found." \
            "Install Rust from https://rustup.rs, then run this again."
        exit 1
    fi
    found=$(cargo --version | cut -d ' ' -f 2)
    if ! printf '%s\n' "$wanted" "$found" | sort -C -t . -k 1,1n -k 2,2n; then
        say "Polterex is built with Rust $wanted or newer, and this is $found." \
            "Run 'rustup update', or install Rust from https://rustup.rs, then run this again."
        exit 1
    fi
}

# What the game needs to build and to open its window and its file dialog, and any other packages named.
need_game() {
    need_rust
    need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev \
        libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 zenity "$@"
}

# What the page needs to be built.
need_web() {
    need_rust
    need_packages gcc libc6-dev
    [[ -d $(rustc --print target-libdir --target "$wasm") ]] && return
    if ! has rustup || ! rustup target add "$wasm" >&2; then
        say "The page needs Rust's standard library for $wasm, and rustup could not add it." \
            "Install it with your Rust, then run this again. conda-forge calls it rust-std-$wasm."
        exit 1
    fi
}

# The page's linter, type checker and tests, and the browser that those drive.
need_web_tools() {
    has npm || need_packages nodejs npm
    need_packages chromium
    [[ $root/web/node_modules -nt $root/web/package-lock.json ]] || (cd "$root/web" && npm ci --no-audit --no-fund >&2)
}

# Takes Debian's names. Installs those that are missing, or on another Linux names them all.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! has apt-get || ! has dpkg-query; then
        say "This is not Debian or Ubuntu, so nothing will be installed. If the build or the game" \
            "fails, install your system's equivalents of: $*"
        return
    fi
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "Installing the missing system packages with apt-get: ${missing[*]}"
    # One unreachable repository fails the update, but seldom matters to the install.
    apt_get update || true
    if ! apt_get install --yes --no-install-recommends "${missing[@]}"; then
        say "They could not be installed. As root, run this, then try again:" \
            "    apt-get install ${missing[*]}"
        exit 1
    fi
}

is_installed() {
    [[ $(dpkg-query --show --showformat '[${db:Status-Status}]' "$1" 2>/dev/null) == *'[installed]'* ]]
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@")
    ((EUID == 0)) || command=(sudo "${command[@]}")
    "${command[@]}" >&2
}
