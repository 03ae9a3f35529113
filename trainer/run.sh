#!/usr/bin/env bash
# Runs a command with the trainer's Python and tools, which are installed first if they are not there.
set -euo pipefail
list="$(dirname "$0")/environment.yml"
tools="${XDG_CACHE_HOME:-$HOME/.cache}/pawnprint-trainer-$(cksum <"$list" | cut -d ' ' -f 1)"
if [[ ! -e "$tools/.whole" ]]; then
  command -v micromamba >/dev/null || { echo "The trainer needs micromamba. Install it, and run this again." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$tools" --file "$list" >&2
  touch "$tools/.whole"
fi
# Without these two, glibc gives each batch's memory back to the system, and training takes half as long again.
export MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=4000000000
export PYTHONDONTWRITEBYTECODE=1
PATH="$tools/bin:$PATH" exec "$@"
