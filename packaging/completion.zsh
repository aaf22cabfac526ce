#compdef cub3D
# Commands, options and codes come from the program, so they cannot go stale.

local program=${(Q)words[1]} command
local -a verbs names choices
verbs=(${(f)"$($program --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\)  *\(.*\)/\1:\2/p')"})
names=(${verbs%%:*})
if (( CURRENT > 2 && ${names[(Ie)${words[2]}]} )); then
    command=$words[2]
fi

case $command:$words[CURRENT-1]:$PREFIX in
*:--rules:*) compadd default subject strict flood ;;
*:--filter:*) compadd mipmap nearest ;;
*:--faces:*) compadd inward outward ;;
*:--kind:*) compadd maze rooms game ;;
*:--mouse:*) compadd capture follow ;;
check:--format:*) compadd text short json sarif ;;
render:--format:*) compadd png bmp ppm ;;
test:--format:*) compadd text json junit ;;
test:--door-key:*) compadd e space f click right-click walk ;;
test:--minimap-key:*) compadd m Tab ;;
test:--(door|sprite|header|start):*) ;;
*:--(allow|warn|deny):*) compadd warnings ;&
explain:explain:*)
    compadd ${(f)"$($program explain | sed -n 's/^\([a-z0-9-]*\)  *\([EW-] \)\{4\}.*/\1/p')"} ;;
*:--use:*) _files -g '*.legend' ;;
*:(-o|--output|--depth|--video|--record|--write-save|--report|--keep):*) _files ;;
*:*:-*)
    choices=(${(f)"$($program $command --help |
        sed -n 's/^  \(-., \|    \)\(--[a-z-]*\).*  \([^ ].*\)/\2:\3/p')"})
    _describe option choices ;;
lsp:*) ;;
replay:*) _files -g '*.demo' ;;
stock:*) compadd ${(f)"$($program stock | sed -n 's/^stock:\(.*\.legend\)$/\1/p')"} ;;
test:*) _files ;;
:*)
    (( CURRENT == 2 )) && _describe command verbs
    _files -g '*.(cub|demo|save)' ;;
*) _files -g '*.cub' ;;
esac
