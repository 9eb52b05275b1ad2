//! The last pass over a frame when only ASCII may be sent. No widget can forget it.

use ratatui::buffer::Buffer;

pub fn convert(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(sign) = cell.symbol().chars().find(|sign| !sign.is_ascii()) {
            cell.set_char(stand_in(sign));
        }
    }
}

fn stand_in(sign: char) -> char {
    match sign {
        '─' | '━' | '–' | '·' | '░' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' | '┤' | '╋' | '┏' | '┓' | '┗' | '┛' | '◇' => '+',
        '█' | '▌' | '▆' => '#',
        '▖' => '.',
        'µ' => 'u',
        '▒' => ':',
        '└' => '`',
        'α' => 'A',
        'β' => 'B',
        '▾' => 'v',
        '◂' => '<',
        '▀' => '"',
        '▄' | '…' | '•' | '˙' => '.',
        '●' | '○' => 'O',
        '✕' => 'X',
        '×' => 'x',
        '★' | '✦' => '*',
        '◦' => 'o',
        '←' | '‹' => '<',
        '→' | '›' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' => 'v',
        _ => '?',
    }
}
