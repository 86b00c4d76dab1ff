#!/bin/sh
# Builds the library for 64-bit Arm, and runs the kernels' tests on it under qemu-user. Needs Debian,
# whose package sources also serve Arm. Arguments go to pytest.
set -eu
cd "$(dirname "$0")/.."
work=$PWD/build/arm64
root=$work/root

arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o Debug::NoLocking=1 \
        -o APT::Sandbox::User="$(id -un)" -o Dir::State="$work/apt" -o Dir::State::status=/dev/null \
        -o Dir::Cache="$work/apt" "$@"
}

arm_python() {
    qemu-aarch64 -L "$root" "$root/usr/bin/python3" "$@"
}

# The packages are unpacked beside the build, and never installed.
if [ ! -e "$root/ready" ]; then
    mkdir -p "$work/apt/lists/partial" "$work/apt/archives/partial" "$root/usr/lib"
    ln -sfn usr/lib "$root/lib"
    arm_apt update
    arm_apt install -y --download-only --no-install-recommends python3 libpython3-dev libc6-dev \
        libcglm-dev libdeflate-dev libglfw3-dev libisal-dev libjson-c-dev liblz4-dev libopenal-dev libstb-dev \
        libvorbis-dev libxxhash-dev libyaml-dev libzip-dev libzstd-dev zlib1g-dev
    for package in "$work"/apt/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar -x -C "$root" --keep-directory-symlink
    done
    find "$root" -type l -lname '/*' | while read -r link; do
        ln -sfn "$root$(readlink "$link")" "$link"
    done
    version=$(arm_python -c 'import sys; print(*sys.version_info[:2], sep=".")')
    .venv/bin/python -m pip install --quiet --disable-pip-version-check --upgrade --target "$work/site" \
        --platform manylinux2014_aarch64 --platform manylinux_2_28_aarch64 --python-version "$version" \
        --only-binary :all: cffi hypothesis lz4 nbtlib numpy pillow pytest python-xlib pyyaml tqdm xxhash
    touch "$root/ready"
fi

PKG_CONFIG_SYSROOT_DIR=$root \
    PKG_CONFIG_LIBDIR=$root/usr/lib/aarch64-linux-gnu/pkgconfig:$root/usr/share/pkgconfig \
    cmake -S . -B "$work/build" -G Ninja --log-level=WARNING -DPython_EXECUTABLE="$PWD/.venv/bin/python" \
    -DPython_INCLUDE_DIR="$(dirname "$root"/usr/include/python3*/Python.h)" \
    -DPython_NumPy_INCLUDE_DIR="$work/site/numpy/_core/include" \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_SYSROOT="$root" \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCRATON_WERROR=ON >/dev/null
cmake --build "$work/build"

# The game's tests start programs, which the emulator does not follow.
PYTHONPATH=$work/build/python:$work/site arm_python -m pytest -m "not slow" "$@" \
    tests/gen/test_determinism.py tests/gen/test_noise.py tests/gen/test_shortcuts.py tests/light tests/mesh \
    tests/chunk/test_sections.py tests/bulk/test_find.py tests/bulk/test_scans.py tests/bulk/test_surface.py \
    tests/storage/test_native.py::test_sections_of_each_palette_size_are_saved_cell_for_cell
