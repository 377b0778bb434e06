# shellcheck shell=bash
# The user's own folder of toolchains, and how one gets into it whole or not at all.

toolchains=$(realpath -m \
    "${JUDGE_TOOLCHAINS:-${XDG_DATA_HOME:-$HOME/.local/share}/interview-judge/toolchains}")

# install_once NAME INSTALLER [ARGUMENT]...: runs `INSTALLER PREFIX ARGUMENT...` unless it has
# already succeeded with those arguments.
#
# A conda environment cannot be moved, so it cannot be published by renaming. Instead the files
# live in .store/NAME, and NAME is a link to them that exists only while they are complete.
install_once() (
    local name=$1 installer=$2 recipe="${*:2}"
    local link=$toolchains/$name prefix=$toolchains/.store/$name
    finished() { grep -qsxF -- "$recipe" "$link/.recipes"; }

    finished && return
    { mkdir -p "$toolchains/.store" && exec 9>"$prefix.lock"; } ||
        fail "cannot write to $toolchains; set JUDGE_TOOLCHAINS to a folder of yours"
    flock 9
    finished && return

    if [[ $(readlink "$link") == ".store/$name" ]]; then
        rm "$link"
    elif [[ -e $link || -L $link ]]; then
        fail "$link was not made by this script; move it away and try again"
    elif [[ -e $prefix ]]; then
        say "removing an unfinished install of $name"
        local remove=(rm -rf --one-file-system "$prefix")
        "${remove[@]}" 2>/dev/null || as_root "${remove[@]}" # Half a Swift tree belongs to root.
    fi
    "$installer" "$prefix" "${@:3}"
    # An installer's earlier recipe no longer describes what is there.
    touch "$prefix/.recipes"
    sed -i "/^$installer\b/d" "$prefix/.recipes"
    echo "$recipe" >>"$prefix/.recipes"
    ln -s ".store/$name" "$link"
)
