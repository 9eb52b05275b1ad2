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

scene 160x54
snap menu.png
close

scene 80x24 play stars --moves "4 1 0"
press Up
snap stars.png
close

scene 80x24 play tris --second script
press 4 8 2 6
SETTLE=1.8 snap tris.png
close

scene 80x24 play spacca --second classic --moves "d4 c3 e4 c4 c5 e3 d3 d5 e5" --time 300 --seed 1
SETTLE=1.5 snap spacca.png
close

scene 80x24 play forza --second perfect --moves 44443224233
SETTLE=1.5 snap forza.png
close

scene 80x24 play gomoku --first master --second master --start fair --time 700 --seed 2
SETTLE=9 snap gomoku.png
close

scene 132x40 tournament forza casual classic expert alphabeta:4 minimax:2 --start fair --games 2 --time 100 --seed 1 --watch
press plus plus plus plus plus plus
SETTLE=14 snap tournament.png
close

scene 132x40 play spacca --second perfect --moves "c4 c3 d3 e4 e5 b5" --seed 1
press t o o o
SETTLE=1.5 snap coach.png
close

scene 132x40 play spacca --second classic --moves "d4 c3 e4 c4 c5 c2 c1 d3 g7 b3 e3 a3" --theme light
press v
SETTLE=2 snap review.png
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
scene 140x48 play gomoku --first master --second master --start fair --time 1200 --seed 3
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
