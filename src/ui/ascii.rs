//! The last pass over a frame when only ASCII may be sent. No widget can forget it.

use ratatui::buffer::Buffer;

pub fn convert(buffer: &mut Buffer, game: Option<crate::model::Game>) {
    let pieces = game.map_or(&[][..], |game| game.scenery.pieces);
    for cell in &mut buffer.content {
        if let Some(sign) = cell.symbol().chars().find(|sign| !sign.is_ascii()) {
            let piece = pieces.iter().find(|piece| piece.sign.starts_with(sign));
            cell.set_char(piece.map_or_else(|| stand_in(sign), |piece| piece.letter.to_ascii_uppercase()));
        }
    }
}

fn stand_in(sign: char) -> char {
    match sign {
        '─' | '━' | '–' | '·' | '░' => '-',
        '│' | '┃' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' | '┤' | '╋' | '┏' | '┓' | '┗' | '┛' | '◇' => '+',
        '█' | '▌' | '▆' | '✗' => '#',
        '✓' | '♥' => '*',
        '♡' | '☆' => '-',
        '▖' => '.',
        '±' => '~',
        '┬' | '┴' | '┼' => '+',
        '╎' => ':',
        '▒' => ':',
        '└' => '`',
        '∞' => '*',
        'α' => 'A',
        'β' => 'B',
        '▾' => 'v',
        '◂' => '<',
        '▀' => '"',
        '▄' | '…' | '•' | '˙' => '.',
        '●' | '○' | '◉' => 'O',
        '✕' => 'X',
        '×' => 'x',
        '★' | '✦' => '*',
        '◦' => 'o',
        '←' | '‹' | '≤' => '<',
        '→' | '≥' | '›' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' => 'v',
        _ => '?',
    }
}
