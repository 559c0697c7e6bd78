#!/usr/bin/env bash
# Hunts for minimal puzzles of at least DEPTH near those of KNOWN, and keeps its work in FOLDER.
# Usage: hunt.sh KNOWN DEPTH FOLDER [FLAGS OF PARALLEL...]
set -euo pipefail
known=$1 depth=$2 folder=$3
shift 3

mkdir -p "$folder"
# A piece with no neighbour leaves `analyze` no input, for which it exits 2.
search="set -o pipefail
  ninebit nearby --minimal --threads 1 | ninebit analyze --min $depth --format input --threads 1
  test \$? -le 2"
[[ -e $folder/0.txt ]] || ninebit canon --unique "$known" --output "$folder/0.txt"

round=0
while [[ -s $folder/$round.txt ]]; do
  next=$((round + 1))
  if [[ ! -e $folder/$next.txt ]]; then
    # The log says which pieces are done, so that a second run does only the others.
    mkdir -p "$folder/$next"
    parallel --pipe -N 20 --joblog "$folder/$next.log" --resume-failed --results "$folder/$next/{#}" "$@" \
      "$search" < "$folder/$round.txt" > /dev/null
    cat "$folder"/*.txt > "$folder/seen"
    find "$folder/$next" -regex '.*/[0-9]*' -type f | sort -V | xargs cat "$folder/$round.txt" |
      ninebit canon --unique --against "$folder/seen" --invert --exact --output "$folder/$next.txt"
    echo "round $next: $(wc -l < "$folder/$next.txt") new puzzles"
  fi
  round=$next
done
