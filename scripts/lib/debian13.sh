# shellcheck shell=bash
# Sourced after setup.sh: downloads from Debian 13, without touching the system's own packages.

# debian13 FOLDER APT_GET_ARGUMENTS...
# Runs apt-get as if on an empty Debian 13, with its lists and archives in FOLDER.
debian13() {
    local folder=$1 mirror
    local apt=(apt-get -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State="$folder" -o Dir::State::status="$folder/status" -o Dir::Cache="$folder"
        -o APT::Sandbox::User="$(id -un)")
    if [[ ! -e $folder/status ]]; then
        ensure_packages debian-archive-keyring
        # shellcheck disable=SC2016 # The variable is apt's.
        mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Component: main' |
            grep '/debian/$' | sed -n 1p) || fail "This needs Debian: apt knows no mirror of it."
        mkdir -p "$folder"/{lists,archives}/partial
        printf "%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main\n" \
            deb deb-src >"$folder/sources.list"
        "${apt[@]}" update -qq --error-on=any
        touch "$folder/status"
    fi
    "${apt[@]}" "${@:2}"
}
