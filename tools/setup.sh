#!/bin/sh
# Installs whatever these groups are missing: setup.sh [build] [test] [lint] [bench] [full] [fuzz] [wheel] [arm]
set -eu
cd "$(dirname "$0")/.."

debian_packages() {
    case $1 in
    build) echo gcc libc6-dev cmake ninja-build pkg-config python3 python3-dev python3-venv ca-certificates \
        libcglm-dev libdeflate-dev libglfw3-dev libisal-dev libjson-c-dev liblz4-dev libstb-dev libxxhash-dev \
        libopenal-dev libvorbis-dev vorbis-tools libxi6 \
        libyaml-dev libzip-dev libzstd-dev zlib1g-dev libegl1 libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri fonts-lato ;;
    test) echo xvfb xdotool glslang-tools ;;
    lint) echo clang-format clang-tidy ;;
    full) echo clang ;;
    fuzz) echo clang libclang-rt-dev ;;
    arm) echo gcc-aarch64-linux-gnu qemu-user ;;
    esac
}

programs() {
    case $1 in
    build) echo cc cmake ninja oggenc pkg-config python3 ;;
    test) echo gcc Xvfb xdotool glslangValidator ;;
    lint) echo clang-format clang-tidy ;;
    full | fuzz) echo clang ;;
    arm) echo aarch64-linux-gnu-gcc qemu-aarch64 ;;
    esac
}

libraries() {
    [ "$1" != build ] || echo cglm glfw3 json-c libdeflate libisal liblz4 libxxhash libzip libzstd openal stb vorbisfile yaml-0.1 zlib
}

has() {
    command -v "$1" >/dev/null 2>&1
}

has_python_headers() {
    python3 -c 'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null
}

stop() {
    echo "$*" >&2
    exit 1
}

# Newer releases have pkgconf in pkg-config's place.
is_installed() {
    { [ "$1" = pkg-config ] && has pkg-config; } ||
        dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q 'ok installed'
}

install_with_apt() {
    missing=
    for package in $(debian_packages "$1"); do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    as_root=
    if [ "$(id -u)" != 0 ]; then
        has sudo || stop "These packages are missing. As root, run: apt-get install$missing"
        as_root=sudo
    fi
    echo "Installing${as_root:+ with sudo}:$missing"
    $as_root apt-get update -qq || echo "Some package lists could not be updated; going on." >&2
    # shellcheck disable=SC2086 # one word for each package
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

name_what_is_missing() {
    missing=
    for program in $(programs "$1"); do
        has "$program" || missing="$missing $program"
    done
    for library in $(libraries "$1"); do
        pkg-config --exists "$library" 2>/dev/null || missing="$missing $library"
    done
    [ "$1" != build ] || has_python_headers || missing="$missing Python.h"
    [ -z "$missing" ] || stop "Install these (libraries with their headers), then try again:$missing"
}

# A copy of each requirements file in the environment records that it has been installed.
install_with_pip() {
    if ! .venv/bin/python -c 'import pip' 2>/dev/null; then
        echo "Making a virtual environment in .venv"
        python3 -m venv --clear .venv
    fi
    requirements=tools/requirements/$1.txt
    if [ -f "$requirements" ] && ! cmp -s "$requirements" ".venv/$1.txt"; then
        echo "Installing into .venv:" $(cat "$requirements")
        .venv/bin/python -m pip install --quiet --disable-pip-version-check -r "$requirements"
        cp "$requirements" ".venv/$1.txt"
    fi
}

# Writes a file only if it differs, since a running test may be reading it.
keep() {
    text=$(cat)
    [ "$text" = "$(cat "$1" 2>/dev/null)" ] || printf '%s\n' "$text" >"$1"
}

for group in "$@"; do
    if has apt-get && has dpkg-query; then install_with_apt "$group"; else name_what_is_missing "$group"; fi
    install_with_pip "$group"
done

# So that .venv/bin/python imports the package that make builds, and has its commands beside it.
site=$(.venv/bin/python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
echo "$PWD/build/release/python" | keep "$site/craton-build.pth"
for tool in world pack; do
    printf '#!/bin/sh\nexec "$(dirname "$0")/python" -m craton._commands.%s "$@"\n' $tool | keep .venv/bin/craton-$tool
    chmod +x .venv/bin/craton-$tool
done
