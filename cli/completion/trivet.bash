# shellcheck shell=bash
# Completion for bash. `trivet complete` answers from the schemas of the plugins installed now.

_trivet() {
    local line=${COMP_LINE:0:COMP_POINT} words offer
    # COMP_WORDS is split at '=' and ':' as well. The added x keeps an empty last word.
    # shellcheck disable=SC2162 # a backslash does escape a blank here
    read -a words <<<"${line}x"
    words[-1]=${words[-1]%x}
    COMPREPLY=()
    while IFS=$'\t' read -r offer _; do
        # Only the part of the word that is $2 gets replaced.
        COMPREPLY+=("${offer#"${words[-1]%"$2"}"}")
    done < <("${1/#\~\//$HOME/}" complete -- "${words[@]:1}" 2>/dev/null)
}

complete -o default -F _trivet trivet
