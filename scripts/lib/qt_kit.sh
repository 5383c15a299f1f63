# shellcheck shell=bash
# Sourced after setup.sh, with the kit's name: the common steps of building Qt for another platform.
#
# Qt's source and tools come from Debian 13. They are unpacked into the cache, so the system's own
# packages stay as they are.

# shellcheck source=scripts/lib/debian13.sh
source "$(dirname "${BASH_SOURCE[0]}")/debian13.sh"

qt_version=6.8.2
kit=${XDG_CACHE_HOME:-$HOME/.cache}/twenty48/$1-kit-$qt_version
tools=$kit/tools
work=$kit/work

tool_libraries() { echo "$tools/usr/lib/$(g++ -print-multiarch)"; }

# download_qt [MORE PACKAGES]
download_qt() {
    debian13 "$work/apt" install -y --download-only --no-install-recommends \
        qt6-{base,declarative,shadertools,tools}-dev qt6-l10n-tools "$@"
    debian13 "$work/apt" source --download-only qt6-base
    debian13 "$work/apt" source --tar-only qt6-declarative
}

# The programs need Debian 13's C library, so they are pointed at the copy beside them.
relocate() {
    local libraries file
    libraries=$(tool_libraries)
    for file in "$@"; do
        if [[ -L $file ]] || ! patchelf --print-interpreter "$file" &>/dev/null; then continue; fi
        patchelf --force-rpath --set-rpath "$libraries:$libraries/libproxy" \
            --set-interpreter "$libraries/$(basename "$(patchelf --print-interpreter "$file")")" "$file"
    done
}

unpack_tools() {
    rm -rf "$tools"
    mkdir "$tools"
    printf '%s\0' apt/archives/*.deb | xargs -0 -P "$(processor_count)" -I {} dpkg-deb -x {} "$tools"
    relocate "$tools"/usr/lib/qt6/{bin,libexec}/*
    # A library with a search path of its own would ignore that one.
    patchelf --remove-rpath "$(tool_libraries)"/lib{LLVM.so.19.1,proxy.so.1,proxy/libpxbackend-1.0.so}
}

unpack_sources() {
    local module patch
    for module in base declarative; do
        rm -rf $module
        mkdir $module
        tar -xf "qt6-${module}_$qt_version+dfsg.orig.tar.xz" -C $module --strip-components=1
    done
    # Qt's later fixes, security fixes among them, as Debian carries them.
    tar -xf qt6-base_*.debian.tar.xz -C base
    grep '^upstream_' base/debian/patches/series | while read -r patch; do
        patch -d base -p1 --silent <"base/debian/patches/$patch"
    done
    # Qt Gui refuses unity builds on Unix because of X11's macros, which no kit has.
    sed -i '/Gui PROPERTIES UNITY_BUILD OFF/d' base/src/gui/CMakeLists.txt
}

# configure_qt_base OPTIONS -- CMAKE OPTIONS
configure_qt_base() {
    mkdir -p base-build && cd base-build || return
    ../base/configure -prefix "$kit/qt" -qt-host-path "$tools/usr" -release -unity-build \
        -no-feature-{concurrent,dbus,printsupport,sql,widgets,xml,vulkan} \
        -no-feature-{gif,jpeg,movie,pdf,filesystemmodel,standarditemmodel,undocommand} \
        -no-feature-{textmarkdownreader,textmarkdownwriter,textodfwriter,sortfilterproxymodel} \
        -no-feature-{jalalicalendar,islamiccivilcalendar} \
        "$@" -DQT_HOST_PATH_CMAKE_DIR="$(tool_libraries)/cmake"
}

# configure_qt_declarative FOLDERS [OPTIONS]
# FOLDERS is a pattern for more parts to leave out, of those that have no switch.
configure_qt_declarative() {
    sed -i -E "/add_subdirectory\((assets|core|effects|plugins|qmlcompiler|qmldom|$1)\)/d" \
        declarative/src/CMakeLists.txt
    mkdir -p declarative-build && cd declarative-build || return
    "$kit/qt/bin/qt-configure-module" ../declarative \
        -no-feature-qml-{debug,table-model,worker-script,xmllistmodel} \
        -no-feature-quicktemplates2-calendar \
        -no-feature-quick-{canvas,designer,flipable,particles,pathview,sprite,tableview,treeview} \
        "${@:2}"
}

install_module() { cmake --build "$1-build" --parallel "$(processor_count)" && cmake --install "$1-build"; }
build_base() { install_module base; }
build_declarative() { install_module declarative; }

# make_kit TITLE STEPS...
# Runs the steps that are not done yet, and prints the kit's folder.
make_kit() {
    local step number=0
    if [[ ! -e $kit/complete ]]; then
        ensure_packages g++ cmake ninja-build dpkg-dev patchelf python3
        mkdir -p "$work"
        for step in "${@:2}"; do
            ((++number))
            [[ ! -e $work/$step.done ]] || continue
            say "$1, step $number of $(($# - 1)): ${step//_/ }"
            (
                cd "$work" || exit
                # shellcheck disable=SC1091 # Written by an earlier step.
                [[ ! -e $kit/environment ]] || source "$kit/environment"
                $step >&2
            )
            touch "$work/$step.done"
        done
        touch "$kit/complete"
        rm -rf "$work"
    fi
    echo "$kit"
}
