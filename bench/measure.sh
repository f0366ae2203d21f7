# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What the benchmarks with targets share: a folder "work", and a table of ratios.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
missed=0

need() { # PROGRAM...
  local tool
  for tool; do
    command -v "$tool" >/dev/null || {
      echo "${0##*/}: $tool is missing; run 'make bench-cost-deps'" >&2
      exit 1
    }
  done
}

peak_bytes() { # COMMAND...
  /usr/bin/time -f %M -o "$work/time" "$@"
  echo $(($(<"$work/time") * 1024))
}

# Takes a compiler and its flags, and measures the compiler proper: no driver, no assembler.
compiler_instructions() {
  local valgrind=(valgrind --quiet --tool=cachegrind --cache-sim=no --cachegrind-out-file="$work/counts"
    --log-file="$work/valgrind.log")
  rm -f "$work/counts"
  if [ "$1" = clang ]; then
    "${valgrind[@]}" "$@" -fintegrated-cc1 -S -o /dev/null
  else
    "$@" -wrapper "$(IFS=, && echo "${valgrind[*]}")" -S -o /dev/null
  fi
  awk '$1 == "summary:" { print $2 }' "$work/counts"
}

row() { # LABEL BASELINE MEASURED [TARGET]
  awk -v label="$1" -v baseline="$2" -v measured="$3" -v target="${4:-}" 'BEGIN {
    is_missed = target != "" && measured > baseline * target
    printf "  %-48s %9.1f %9.1f %7.3f %7s%s\n", label, baseline / 1e6, measured / 1e6,
      measured / baseline, target, is_missed ? "  MISSED" : ""
    exit is_missed
  }' || missed=1
}

heading() {
  printf '\n%-50s %9s %9s %7s %7s\n' "$1 (millions)" baseline measured ratio target
}

# Fails if a row has missed its target.
finish() {
  exit $missed
}
