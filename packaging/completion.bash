# Completion for cub3D. Commands, options and codes come from the program, so they cannot go stale.
# shellcheck shell=bash

_cub3D() {
    local program=$1 typed=$2 before=$3 command='' words='' files=cub
    local commands extension
    commands=$("$program" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -e "${COMP_WORDS[1]}" <<<"$commands"; then
        command=${COMP_WORDS[1]}
    fi

    case $command:$before:$typed in
    *:--rules:*) words='default subject strict flood' files= ;;
    *:--filter:*) words='mipmap nearest' files= ;;
    *:--faces:*) words='inward outward' files= ;;
    *:--kind:*) words='maze rooms game' files= ;;
    *:--mouse:*) words='capture follow' files= ;;
    check:--format:*) words='text short json sarif' files= ;;
    render:--format:*) words='png bmp ppm' files= ;;
    test:--format:*) words='text json junit' files= ;;
    test:--door-key:*) words='e space f click right-click walk' files= ;;
    test:--minimap-key:*) words='m Tab' files= ;;
    test:--door:* | test:--sprite:* | test:--header:* | test:--start:*) files= ;;
    *:--allow:* | *:--warn:* | *:--deny:* | explain:explain:*)
        words=$("$program" explain | sed -n 's/^\([a-z0-9-]*\)  *\([EW-] \)\{4\}.*/\1/p') files=
        [[ $before == explain ]] || words+=' warnings'
        ;;
    *:--use:*) files=legend ;;
    *:-o:* | *:--output:* | *:--depth:* | *:--video:* | *:--record:* | \
        *:--write-save:* | *:--report:* | *:--keep:*) files='*' ;;
    *:*:-*)
        words=$("$program" ${command:+"$command"} --help |
            sed -n 's/^  \(-., \|    \)\(--[a-z-]*\).*/\2/p') files=
        ;;
    lsp:*) files= ;;
    replay:*) files=demo ;;
    stock:*) words=$("$program" stock | sed -n 's/^stock:\(.*\.legend\)$/\1/p') files= ;;
    test:*) files='*' ;;
    :*)
        files='cub demo save'
        ((COMP_CWORD > 1)) || words=$commands
        ;;
    esac

    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$typed"
        case $files in
        '') ;;
        '*') compgen -f -- "$typed" ;;
        *)
            compgen -d -- "$typed"
            for extension in $files; do
                compgen -f -X "!*.$extension" -- "$typed"
            done
            ;;
        esac
    )
}

complete -o filenames -F _cub3D cub3D
