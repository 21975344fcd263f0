#compdef trivet
# Completion for zsh. `trivet complete` answers from the schemas of the plugins installed now.

local -a offers
offers=(${(f)"$(${~words[1]} complete -- "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
offers=(${${${offers//:/\\:}%$'\t'}/$'\t'/:})
if (( $#offers )); then
    _describe trivet offers
else
    compset -P '--*='
    _files
fi
