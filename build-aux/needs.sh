# shellcheck shell=bash
# Installs what is missing. Sourced by the scripts beside it, from the top of the source tree.

# A need is: its group; a command that succeeds if it is there; its Debian, Fedora and Arch packages.
needs=(
  'build;command -v cc;build-essential;gcc;gcc'
  'build;command -v meson && command -v ninja;meson ninja-build;meson;meson'
  'build;command -v pkg-config;pkg-config;pkgconf-pkg-config;pkgconf'
  'build;command -v msgfmt && command -v xgettext;gettext;gettext;gettext'
  'build;pkg-config --atleast-version=4.8 gtk4;libgtk-4-dev;gtk4-devel;gtk4 glib2-devel'
  'build;pkg-config --exists json-glib-1.0;libjson-glib-dev;json-glib-devel;json-glib'
  'build;pkg-config --exists gmp;libgmp-dev;gmp-devel;gmp'
  'build;cc -E -include gif_lib.h -x c /dev/null;libgif-dev;giflib-devel;giflib'
  'build;has_package librsvg2-common;librsvg2-common;;'
  'build;has_package shared-mime-info;shared-mime-info;;'
  'build;fc-list :lang=en | grep .;fontconfig fonts-cantarell;abattis-cantarell-fonts;cantarell-fonts'
  'build;fc-list :lang=zh-cn | grep .;fonts-wqy-microhei;wqy-microhei-fonts;wqy-microhei'
  'test;command -v Xvfb && command -v xauth;xvfb xauth;xorg-x11-server-Xvfb xorg-x11-xauth;xorg-server-xvfb xorg-xauth'
  'test;command -v xwininfo;x11-utils;xwininfo;xorg-xwininfo'
  'test;command -v xdotool;xdotool;xdotool;xdotool'
  'test;command -v xclip;xclip;xclip;xclip'
  'test;command -v pdftoppm;poppler-utils;poppler-utils;poppler'
  'test;command -v rsvg-convert;librsvg2-bin;librsvg2-tools;librsvg'
  'test;command -v desktop-file-validate;desktop-file-utils;desktop-file-utils;desktop-file-utils'
  'test;command -v appstreamcli;appstream;appstream;appstream'
  'test;test -e /usr/share/i18n/locales/zh_CN;locales;glibc-locale-source;glibc'
  'test;command -v groff;groff-base;groff-base;groff'
  'test;command -v openbox;openbox;openbox;openbox'
  'test;command -v dbus-daemon;dbus;dbus-daemon;dbus'
  'test;command -v gdbus;libglib2.0-bin;glib2;glib2'
  'test;command -v import;imagemagick;ImageMagick;imagemagick'
  'test;test -e /usr/share/dbus-1/services/org.a11y.Bus.service;at-spi2-core;at-spi2-core;at-spi2-core'
  'test;/usr/bin/python3 -c "import pyatspi";python3-pyatspi;python3-pyatspi;python-atspi'
  'lint;command -v clang-format;clang-format;clang-tools-extra;clang'
  'lint;command -v clang-tidy;clang-tidy;clang-tools-extra;clang'
  'lint;command -v shellcheck;shellcheck;ShellCheck;shellcheck'
  'lint;/usr/bin/python3 -m flake8 --version;flake8;python3-flake8;flake8'
  'package;command -v dpkg-shlibdeps;dpkg-dev;dpkg-dev;dpkg'
  'fuzz;clang --print-runtime-dir | xargs test -d;clang libclang-rt-dev;clang compiler-rt;clang compiler-rt'
  'bench;test -e /usr/include/boost/graph/astar_search.hpp;libboost-graph-dev;boost-devel gcc-c++;boost'
  'bench;pkg-config --exists igraph;libigraph-dev;igraph-devel;igraph'
)

# For what only Debian leaves out of GTK's own needs.
has_package() {
  ! command -v dpkg-query || dpkg-query -W -f '${Status}' "$1" | grep 'ok installed'
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Usage: install_needs GROUP...
install_needs() {
  local manager need group check debian fedora arch packages missing=()

  manager=$(command -v apt-get || command -v dnf || command -v pacman || true)
  for need in "${needs[@]}"; do
    IFS=';' read -r group check debian fedora arch <<<"$need"
    if [[ " $* " == *" $group "* ]] && ! eval "$check" >/dev/null 2>&1; then
      case $manager in
        */dnf) read -ra packages <<<"$fedora" ;;
        */pacman) read -ra packages <<<"$arch" ;;
        *) read -ra packages <<<"$debian" ;;
      esac
      missing+=("${packages[@]}")
    fi
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  if [ -z "$manager" ] || { [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; }; then
    echo "Please install these packages, or your system's equivalents: ${missing[*]}" >&2
    return 1
  fi

  echo "Installing: ${missing[*]}" >&2
  case $manager in
    */dnf) as_root dnf install -y "${missing[@]}" ;;
    */pacman) as_root pacman -S --needed --noconfirm "${missing[@]}" ;;
    *)
      as_root apt-get update -qq || true
      as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
      ;;
  esac >&2
}

# Usage: build FOLDER [MESON-OPTION...]
build() {
  local folder=$1

  shift
  if [ ! -e "$folder/build.ninja" ]; then
    meson setup "$folder" "$@"
  elif [ $# -gt 0 ]; then
    meson configure "$folder" "$@"
  fi
  meson compile -C "$folder"
}
