# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash disable=SC2034
# Reads the table of modes, and their exceptions. The caller sets "here" to this folder.

declare -A options_of flags_of exceptions_of
all_modes=()
while IFS='|' read -r mode options flags exceptions; do
  mode=${mode// /}
  [[ -n $mode && $mode != '#'* ]] || continue
  all_modes+=("$mode")
  options_of[$mode]=$options flags_of[$mode]=$flags exceptions_of[$mode]=$exceptions
done <"$here/modes"

# Usage: is_excepted MODE TEST LOG. A line of an exceptions file starts with the name of a test, or
# with a /PATTERN/ for the message of a refusal. The rest of the line is the reason.
is_excepted() {
  local file line
  for file in ${exceptions_of[$1]}; do
    while read -r line; do
      if [[ $line =~ ^/([^/]+)/ ]]; then
        grep -qE -- "${BASH_REMATCH[1]}" "$3" && ! grep -q 'internal compiler error' "$3" && return
      elif [ "${line%% *}" = "$2" ]; then
        return
      fi
    done <"$here/exceptions/$file"
  done
  return 1
}
