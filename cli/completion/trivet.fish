# Completion for fish. `trivet complete` answers from the schemas of the plugins installed now.

function __trivet_offers
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l last (commandline --current-token --cut-at-cursor)
    set -l offers ($words[1] complete -- $words[2..] "$last" 2>/dev/null)
    if set -q offers[1]
        printf '%s\n' $offers
    else
        __fish_complete_path "$last"
    end
end

complete --command trivet --no-files --arguments '(__trivet_offers)'
