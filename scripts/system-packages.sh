# Sourced by the other scripts: installs the system packages that are missing, saying so first.
# shellcheck shell=bash

# Each row: a command that succeeds if it is there | Debian | Fedora | Arch | Homebrew
PLAY_NEEDS='command -v cc|build-essential|gcc|gcc|
command -v pkg-config|pkg-config|pkgconf-pkg-config|pkgconf|pkgconf
pkg-config --exists sdl2|libsdl2-dev|SDL2-devel|sdl2|sdl2
pkg-config --exists SDL2_image|libsdl2-image-dev|SDL2_image-devel|sdl2_image|sdl2_image
pkg-config --exists SDL2_mixer|libsdl2-mixer-dev|SDL2_mixer-devel|sdl2_mixer|sdl2_mixer
pkg-config --exists SDL2_ttf|libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf'

# macOS comes with one. The tests need this very family, whose Chinese and Japanese forms they compare.
CHINESE_FONT='fonts-noto-cjk|google-noto-sans-cjk-fonts|noto-fonts-cjk|'

WINDOW_TEST_NEEDS='command -v Xvfb|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|
command -v openbox|openbox|openbox|openbox|
command -v xdotool|xdotool|xdotool|xdotool|
command -v xwininfo|x11-utils|xwininfo|xorg-xwininfo|
command -v xprop|x11-utils|xprop|xorg-xprop|
command -v wmctrl|wmctrl|wmctrl|wmctrl|
command -v setxkbmap|x11-xkb-utils|setxkbmap|xorg-setxkbmap|
has_library libGL.so.1|libgl1|mesa-libGL|libglvnd|
has_library dri/swrast_dri.so|libgl1-mesa-dri|mesa-dri-drivers|mesa|'

has_library() {
    compgen -G "/usr/lib*/$1" || compgen -G "/usr/lib/*/$1"
}

has_font_for() {
    [ -n "$(fc-list ":lang=$1")" ]
}

has_noto_cjk() {
    [ -n "$(find /usr/share/fonts -name 'NotoSansCJK*')" ]
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    local manager column=0 check packages missing=()
    for manager in apt-get dnf pacman brew none; do
        column=$((column + 1))
        command -v "$manager" >/dev/null && break
    done
    [ "$manager" != none ] || column=1
    while IFS='|' read -r check packages; do
        packages=$(cut -d'|' -f"$column" <<<"$packages")
        [ -z "$packages" ] || $check >/dev/null 2>&1 || missing+=("$packages")
    done <<<"$1"
    [ ${#missing[@]} -gt 0 ] || return 0

    if [ "$manager" = none ]; then
        echo "Install your system's packages for these, then run this again: ${missing[*]}" >&2
        return 1
    fi
    echo "Minofall needs these packages, and installs them now with $manager: ${missing[*]}" >&2
    case $manager in
        apt-get)
            # One broken source must not keep the others from being used.
            as_root apt-get update -qq || true
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
            ;;
        dnf) as_root dnf install -y "${missing[@]}" ;;
        pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
        brew) brew install "${missing[@]}" ;;
    esac >&2
}

prepare_to_build() {
    if ! command -v cargo >/dev/null; then
        echo "Minofall is built with Rust. Install it from https://rustup.rs, then run this again." >&2
        return 1
    fi
    install_missing "$PLAY_NEEDS"
}

prepare_for_window_tests() {
    install_missing "$WINDOW_TEST_NEEDS"
    install_missing "has_noto_cjk|$CHINESE_FONT"
}

# The arguments are the game's.
prepare_for_language() {
    case "${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}} $*" in
        zh* | *--lang[\ =]zh*) install_missing "has_font_for zh-cn|$CHINESE_FONT" ;;
    esac
}

prepare_to_package() {
    prepare_to_build
    install_missing 'command -v python3|python3|python3|python|python'
}
