# shellcheck shell=bash
# Bash completion for parlor. Commands and options come from its own --help.
_parlor() {
  local word=${COMP_WORDS[COMP_CWORD]} choices=""
  if ((COMP_CWORD == 1)); then
    choices="--help --version $("$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\) .*/\1/p')"
  elif [[ $word == -* ]]; then
    choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
  elif ((COMP_CWORD == 2)) && [[ ${COMP_WORDS[1]} =~ ^(grade|verify|handout|gradescope)$ ]]; then
    local tests
    tests=$(dirname "$(readlink -f "$(command -v "$1")")")/../share/parlor/tests
    choices=$(find "$tests" "$tests/lessons" -mindepth 1 -maxdepth 1 ! -name lessons -printf '%f\n' 2>/dev/null)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _parlor parlor
