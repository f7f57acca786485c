# shellcheck shell=bash
# Completion for mazewright-cli. The words come from its --help, so they cannot fall behind.

_mazewright_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help choices=

  if ((COMP_CWORD == 1)); then
    choices=$(LC_ALL=C "$1" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
  else
    # Bash makes the "=" of --name=value a word of its own.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=
    help=$(LC_ALL=C "$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
    if [[ $word == -* ]]; then
      choices=$(grep -o '^ *\(-., \)\?--[a-z-]*' <<<"$help" | sed 's/.* //')
    elif [[ $previous == --* ]]; then
      choices=$(grep -F -e " $previous=" <<<"$help" |
        sed -n -e 's/^[^=]*=\([^ ]*|[^ ]*\).*/\1/p' -e 's/.*[Oo]ne of \([^(]*\).*/\1/p' |
        tr '|,' '  ')
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _mazewright_cli mazewright-cli
