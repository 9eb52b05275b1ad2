# Sourced by make.sh: runs Filetto in a real xterm on the current X display, presses keys, and takes pictures.

# open COLUMNSxROWS [ARGUMENT…]. With PIXELS set, the terminal shows sixel pictures.
open() {
    local geometry=$1
    shift
    LC_ALL=C.UTF-8 xterm -u8 ${PIXELS:+-ti vt340 -xrm '*numColorRegisters:256'} -fa 'DejaVu Sans Mono' -fs "${FONT_SIZE:-10}" -b 0 -tn xterm-256color \
        -bg "${BACKGROUND:-black}" -fg "${FOREGROUND:-gray90}" -geometry "$geometry+0+0" -e env COLORTERM="${COLORS-truecolor}" "$FILETTO" "$@" &
    terminal=$!
    window=$(xdotool search --sync --onlyvisible --pid "$terminal")
    xdotool mousemove 2999 1799 windowfocus --sync "$window"
    sleep 0.4
}

# press KEY…, by their X names.
press() {
    for key; do
        xdotool key "$key"
        sleep 0.12
    done
}

# move CELL…, as typed moves.
move() {
    for cell; do
        xdotool type ":$cell"
        xdotool key Return
        sleep "${PAUSE:-0.3}"
    done
}

# snap FILE, once the animations are over.
snap() {
    sleep "${SETTLE:-0.6}"
    xwd -silent -id "$window" | convert xwd:- -strip "$1"
}

close() {
    xdotool key ctrl+c
    wait "$terminal"
}
