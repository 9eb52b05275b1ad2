#!/usr/bin/env bash
# Makes weights.bin again, byte for byte, in the folder that it is given. After a stop it goes on from there.
# A game depends on the search that played it, so each stage runs the commit that first ran it.
set -euo pipefail
mkdir -p "${1:?give a folder to work in}"
work=$(realpath "$1")
repository=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
pool=$work/pool
mkdir -p "$pool"

train() {
  local commit=$1
  shift
  if [ ! -x "$work/$commit/bin/filetto" ]; then
    mkdir -p "$work/$commit"
    git -C "$repository" archive "$commit" | tar -x -m -C "$work/$commit"
    cargo install --locked --path "$work/$commit" --root "$work/$commit" --target-dir "$work/target"
  fi
  "$work/$commit/bin/filetto" train gomoku "$@"
}

# The last generation plays itself. Any number of threads gives the same games.
play() {
  local commit=$1 generation=$2 games=$3 nodes=$4
  local scratch=$work/play-$generation
  [ -f "$pool/$generation-1.games" ] && return
  mkdir -p "$scratch"
  [ -f "$pool/weights.bin" ] && cp "$pool/weights.bin" "$scratch"
  train "$commit" --folder "$scratch" --seed "$generation" --games "$games" --nodes "$nodes" --window 2 --tests 0
  mv "$scratch/$generation-1.games" "$pool"
}

# Fits it to the latest games, and keeps the result if it passes the sequential test. The threads decide the rounding.
fit() {
  local commit=$1 generation=$2 window=$3 passes=$4 test_nodes=$5 checksum=$6
  local kept=$work/generation-$generation.bin
  if [ ! -f "$kept" ]; then
    train "$commit" --folder "$pool" --seed "$generation" --games 0 --window "$window" --passes "$passes" \
      --nodes "$test_nodes" --threads 2
    cp "$pool/weights.bin" "$kept"
  fi
  echo "$checksum  $kept" | sha256sum --check
}

play 280c181 1 69000 1000
fit 6760968 1 69000 4 1000 2a2a6a5e5208c3c0e6cfa8b1b1cc8ea1a59cf734093408776f56b4a503762d04
play 6760968 2 41000 750
fit d7ac72f 2 110000 3 750 61674d8ba0b19502981dc00de2e50bba7e23d5b52deaabd9ed1aad9d415a2ac6
play d7ac72f 3 115000 330
fit 7847e97 3 225000 2 2000 3c2ec3cb7a5f68f2944a120bd7a195809cc4dfb18783cb0790b34699e15cda6f
