#!/usr/bin/env bash
# Makes every picture in this folder, from the release build in a real xterm.
# Needs Debian's xvfb, xauth, xterm, xdotool, x11-apps, fonts-dejavu-core, imagemagick and gifsicle.
set -euo pipefail
cd "$(dirname "$0")"

if [[ -z ${FILETTO:-} ]]; then
    cargo build --release --locked
    FILETTO=$PWD/../target/release/filetto exec xvfb-run -a -s '-screen 0 3000x1800x24 -noreset' ./make.sh
fi

source ./camera.sh
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
unset NO_COLOR

# Each scene starts with no games and no settings.
scene() {
    FILETTO_HOME=$(mktemp -d -p "$scratch")
    export FILETTO_HOME
    open "$@"
}

scene 80x24
snap menu.png
close

PIXELS=1 scene 80x24 play spacca --second beginner --seed 4
PAUSE=1.8 move d4 e4 c5 c4 b4
SETTLE=2.5 snap results.png
close

PIXELS=1 scene 80x24 play stars --moves "4 1 0"
press Up
snap stars.png
close

scene 80x24 play tris --second script
PAUSE=1.6 move 4 8 2
SETTLE=0.3 snap tris.png
close

scene 80x24 play spacca --second classic --moves "d4 c3 e4 c4 c5 e3 d3" --time 300 --seed 1
SETTLE=2 snap spacca.png
close

PIXELS=1 scene 80x24 play forza --second perfect --moves 44443224233
SETTLE=1.5 snap forza.png
close

PIXELS=1 scene 116x35 play gomoku --first master --second master --start fair --time 700 --seed 2
SETTLE=9 snap gomoku.png
close

scene 132x40 tournament forza casual classic expert alphabeta:4 minimax:2 --start fair --games 2 --time 100 --seed 1 --watch
SETTLE=14 snap tournament.png
close

PIXELS=1 scene 132x40 play spacca --second perfect --moves "c4 c3 d3 e4 e5 b5" --seed 1
press t o o o
SETTLE=1.5 snap coach.png
close

PIXELS=1 scene 132x40 play gomoku --first expert --second human --theme light \
    --moves "j10 k8 f3 m11 l9 k11 j11 k10 k9 j9 i8 i10 l7 l8 m8 k6 k7 m12 m7 j7 m5 m6 l6 l11 n13 n11 o11 j8 k5 n8 l4 l5 k3 n6 j4 i3 j6 i7 i5 m4 n3 h11 g12 h6 m3 n2 l3 j3 o3"
press v
SETTLE=9 snap review.png
close

scene 132x40 explore spacca "d4 c3 (c4 e5 (c5)) (e3) e4 c4"
SETTLE=2 snap analysis.png
close

scene 132x40
press z Return c
snap slow-motion.png
close

for theme in dark light colorblind terminal mono; do
    scene 80x24 play spacca --second classic --moves "d4 c3 e5 c5 c4" --time 200 --seed 1 --theme "$theme"
    snap "$scratch/$theme.png"
    close
done
scene 80x24 play spacca --second classic --moves "d4 c3 e5 c5 c4" --time 200 --seed 1 --ascii
snap "$scratch/ascii.png"
close
montage "$scratch"/{dark,light,colorblind,terminal,mono,ascii}.png -tile 2x3 -geometry +4+4 -background gray50 -strip themes.png

# The film begins once the game has some shape.
PIXELS=1 scene 120x36 play gomoku --first master --second master --start fair --time 1200 --seed 3
sleep 6
for frame in $(seq -w 115); do
    xwd -silent -id "$window" -out "$scratch/frame$frame.xwd"
    sleep 0.09
done
close
for frame in "$scratch"/frame*.xwd; do
    convert "$frame" +dither -colors 255 "${frame%.xwd}.gif"
done
gifsicle --no-warnings --delay 11 --loopcount --colors 256 -O3 "$scratch"/frame*.gif > play.gif
