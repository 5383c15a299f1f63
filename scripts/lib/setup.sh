# shellcheck shell=bash
# Sourced by the scripts: installing what is missing, and building.

project_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

compiler_packages=(g++ cmake ninja-build)
qt_packages=(
    qt6-base-dev qt6-declarative-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins libgl-dev
    qml6-module-{qtqml,qtqml-models,qtqml-workerscript}
    qml6-module-{qtquick-controls,qtquick-dialogs,qt-labs-folderlistmodel}
    qml6-module-{qtquick,qtquick-layouts,qtquick-templates,qtquick-window}
    qt6-multimedia-dev qml6-module-qtmultimedia
)

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

has() { command -v "$1" >/dev/null; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing.
ensure_packages() {
    local package missing=()
    has apt-get || fail "These Debian packages, or their equivalents, are needed: $*"
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local advice="Run this as root, then try again: apt-get install ${missing[*]}"
    ((EUID == 0)) || has sudo || fail "Some packages are missing, and there is no sudo. $advice"
    say "Installing: ${missing[*]}"
    # One unreachable third-party source must not stop the installation.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
        fail "The packages could not be installed. $advice"
}

ensure_build_tools() {
    if ! has apt-get; then
        has cmake || fail "$(needs)"
        return
    fi
    local packages=("${compiler_packages[@]}")
    # Someone who points CMake at a Qt of their own does not need the system's.
    [[ -n ${CMAKE_PREFIX_PATH:-} ]] || packages+=("${qt_packages[@]}")
    [[ -n $(fc-list :lang=zh-cn 2>/dev/null) ]] || packages+=(fonts-noto-cjk)
    ensure_packages "${packages[@]}"
}

needs() {
    echo "Twenty48 needs a C++20 compiler, CMake 3.22 or later, a Chinese font, and Qt 6.4 or" \
        "later with Qt Quick and the Linguist tools. Debian 12 and Ubuntu 24.04 have them all." \
        "For a Qt installed elsewhere, set CMAKE_PREFIX_PATH to its folder."
}

processor_count() { getconf _NPROCESSORS_ONLN; }

# configure PRESET [CMAKE OPTIONS]
configure() {
    local log
    if has ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    log=$(cmake -S "$project_dir" --preset "$@" 2>&1) || fail "$log"$'\n'"$(needs)"
}

# build PRESET [TARGETS]
build() {
    (cd "$project_dir" &&
        cmake --build --preset "$1" --parallel "$(processor_count)" ${2:+--target "${@:2}"} >&2)
}

# run_tests PRESET [CTEST OPTIONS]
run_tests() {
    (cd "$project_dir" && ctest --parallel "$(processor_count)" --preset "$@")
}

# Prints the folder of a conda-forge environment with the given packages, and makes it if need be.
conda_environment() {
    local name folder
    name=$(printf '%s' "$*" | tr -c 'a-zA-Z0-9.' '-')
    folder=${XDG_CACHE_HOME:-$HOME/.cache}/twenty48/$name
    if [[ ! -e $folder/.complete ]]; then
        has micromamba || fail "micromamba is needed, to install from conda-forge: $*"
        say "Installing from conda-forge: $*"
        micromamba create -y -q -p "$folder" --override-channels -c conda-forge "$@" >&2 || return
        touch "$folder/.complete"
    fi
    echo "$folder"
}

# Installs the packages of package.json, and puts their programs on the path.
ensure_node_modules() {
    # Debian 12's is too old for them.
    has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' ||
        PATH=$(conda_environment nodejs=22)/bin:$PATH
    [[ $project_dir/node_modules/.package-lock.json -nt $project_dir/package-lock.json ]] ||
        (cd "$project_dir" && npm ci --silent >&2)
    PATH=$project_dir/node_modules/.bin:$PATH
}

# Pinned, so that a new release cannot change the verdict. Debian's are too old: its qmlformat
# corrupts pragmas, and its clang-tidy is several times slower.
lint_tools() { conda_environment qt6-main=6.12 clang-tools=22 clang=22 actionlint; }

# Runs clang-tidy on our sources as the given build folder compiles them, singly or in batches.
tidy() {
    local clang_tidy file config
    clang_tidy=$(lint_tools)/bin/clang-tidy
    sed -n 's/^ *"file": "\([^"]*\)".*/\1/p' "$1/compile_commands.json" | sort -u |
        while read -r file; do
            case $file in
            */Unity/*) grep -qE "\"$project_dir/(app|core|tests)/" "$file" || continue ;;
            "$project_dir/$1"/*) continue ;;
            esac
            config=.clang-tidy
            if [[ ${file#"$project_dir"} == */tests/* ]]; then config=tests/.clang-tidy; fi
            printf '%s\0' "--config-file=$config" "$file"
        done |
        # Against the system's own headers, as the compiler saw them.
        xargs -0 -n 2 -P "$(processor_count)" "$clang_tidy" -p "$1" --quiet \
            --extra-arg=-Wno-error --extra-arg=-Wno-unknown-warning-option \
            --extra-arg=--no-default-config --extra-arg=--sysroot=/ \
            --extra-arg="--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
}
