# shellcheck shell=bash
# Bash completion for secsort.

# The plain names in the first line of the first file on the command line. Any other name would need quotes.
_secsort_columns() {
  local word line
  for word in "${COMP_WORDS[@]:1}"; do
    if [[ -f $word ]] && IFS= read -r -n 4096 line <"$word" && [[ $line != PAR1* && $line != ORC[^[:print:]]* && $line != Obj$'\001'* ]]; then
      tr ',;|\t' '\n' <<<"$line" | tr -d '"\r' | grep -Ex '[[:alnum:]_.-]+'
      return
    fi
  done
}

_secsort() {
  local current=${COMP_WORDS[COMP_CWORD]} before='' words='' word
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    # @VALUES@
    *) [[ $current != -* ]] || words=$(tr ' ' '\n' <<<'@NAMES@') ;;
  esac
  [[ $current != *,* ]] || before=${current%,*},
  COMPREPLY=()
  while IFS= read -r word; do
    [[ -z $word || $before$word != "$current"* ]] || COMPREPLY+=("$before$word")
  done <<<"$words"
}

complete -o default -F _secsort secsort run-streaming.sh
