# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds one of the RH850 programs beside this file, and runs it in the simulator. The caller sets
# "cc", "link" and an empty folder "work".
# shellcheck disable=SC2154
programs=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
target=("$cc" -mv850e3v5 -msoft-float)

run_program() ( # NAME FLAGS...; prints the bytes of code, the instructions and the program's checksum
  cd "$(mktemp -d -p "$work")" || exit
  "${target[@]}" "${@:2}" -c "$programs/$1"/*.c
  "$link" --cc "${target[*]}" --startup ./*.o -output=image -rom='*data=*data.R' \
    -start='.text,.const,*data/100000,.tbss4,.tbss5,.tbss8,*data.R,.sbss,.bss,.stack.bss/febd0000'
  "${cc%gcc}size" -A ./*.o | awk '$1 ~ /^\.text/ { bytes += $2 } END { printf "%d ", bytes }'
  "${cc%gcc}run" --memory-region 0xfebd0000,0x10000 --memory-region 0xffc00000,0x3ffffc \
    --profile-insn -v image >run.log 2>&1
  awk '$1 == "Total:" { gsub(",", "", $2); printf "%d ", $2 }' run.log
  grep -E '^[0-9a-f]{8}$' run.log
)

compare_builds() { # NAME LEVEL FLAGS...; prints the cells of a row that sets them against stock GCC
  local stock changed
  stock=$(run_program "$1" "$2") changed=$(run_program "$@")
  awk '$3 != $6 { print "the two builds give different results" >"/dev/stderr"; exit 1 }
    { printf "%d | %d | %+.1f%% | %d | %d | %+.1f%%", $1, $4, 100 * ($4 / $1 - 1), $2, $5, 100 * ($5 / $2 - 1) }' \
    <<<"$stock $changed"
}
