//! The board widget. It grows with its area, and draws any game from the game's scenery.

mod burst;
mod ground;
mod sprite;

use std::time::Duration;

use burst::Burst;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, centred};
use super::theme::mix;
use crate::app::{Motion, Target};
use crate::grid::{Cell, Cells};
use crate::model::look::{Animation, Label, Scenery, Sprite};
use crate::model::{CellNames, Position};

/// Larger cells would only be further apart.
const TALLEST_CELL: u16 = 16;

/// A position, and everything that is marked on it.
pub struct BoardView<'a> {
    pub position: Position,
    pub cursor: Option<Cell>,
    pub last: Option<Cell>,
    /// The cells that the coach is talking about.
    pub lit: Cells,
    /// Later ones cover earlier ones.
    pub labels: Vec<Label>,
    /// The cells whose labels stand out.
    pub picked: Cells,
    /// Moves that are expected, in order.
    pub ghosts: &'a [Cell],
    /// Each cell's share of a search, the greatest first.
    pub heat: Vec<(Cell, f32)>,
    pub motion: Option<(&'a Motion, Duration)>,
    /// A picture, with no coordinates and nothing to point at.
    pub is_preview: bool,
}

/// Where the cells lie on the screen.
struct Grid {
    area: Rect,
    cell: Size,
    gutter: u16,
    cells: crate::grid::Size,
}

impl Grid {
    fn cell(&self, cell: Cell) -> Rect {
        let (column, row) = self.cells.column_and_row(cell);
        let (x, y) = (column as u16 * (self.cell.width + self.gutter), row as u16 * (self.cell.height + self.gutter));
        Rect::new(self.area.x + x, self.area.y + y, self.cell.width, self.cell.height)
    }
}

impl BoardView<'_> {
    pub fn of(position: Position) -> Self {
        Self {
            position,
            cursor: None,
            last: None,
            lit: Cells::NONE,
            labels: Vec::new(),
            picked: Cells::NONE,
            ghosts: &[],
            heat: Vec::new(),
            motion: None,
            is_preview: false,
        }
    }

    fn scenery(&self) -> &'static Scenery {
        self.position.game().scenery()
    }

    /// The names that stand along its edges.
    fn edge_names(&self) -> Option<CellNames> {
        Some(self.position.game().cell_names()).filter(|&names| !self.is_preview && names != CellNames::Numbers)
    }

    /// The room that coordinates take, to the left and above.
    fn margin(&self) -> Size {
        if self.edge_names().is_some() { Size::new(3, 1) } else { Size::ZERO }
    }

    /// The size of the board, and of one cell, with the largest square-looking cells that fit.
    fn measure(&self, room: Size) -> (Size, Size) {
        let cells = self.position.size();
        let gutter = ground::gutter(self.scenery().ground);
        let margin = self.margin();
        let span = |count: usize, each: u16| count as u16 * (each + gutter) - gutter;
        let with_height = |height: u16| {
            let cell = Size::new((2 * height).max(3), height);
            (
                Size::new(margin.width + span(cells.width(), cell.width), margin.height + span(cells.height(), height)),
                cell,
            )
        };
        let fits = |(board, _): &(Size, Size)| board.width <= room.width && board.height <= room.height;
        (1..=TALLEST_CELL).rev().map(with_height).find(fits).unwrap_or(with_height(1))
    }

    pub fn size_within(&self, room: Size) -> Size {
        self.measure(room).0
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let margin = self.margin();
        let (size, cell) = self.measure(room.as_size());
        if size.width > room.width || size.height > room.height {
            return;
        }
        let whole = centred(room, size.width, size.height);
        let area = Rect::new(
            whole.x + margin.width,
            whole.y + margin.height,
            size.width - margin.width,
            size.height - margin.height,
        );
        let grid = Grid { area, cell, gutter: ground::gutter(self.scenery().ground), cells: self.position.size() };
        ground::draw(canvas, self.scenery().ground, &grid);
        if let Some(names) = self.edge_names() {
            ground::coordinates(canvas, &grid, names, self.cursor);
        }
        for cell in grid.cells.cells() {
            let area = grid.cell(cell);
            if let Some(color) = self.background(canvas, cell) {
                canvas.buffer.set_style(area, Style::new().bg(color));
            }
            self.contents(canvas, area, cell);
            self.ghost(canvas, area, cell);
            self.mark(canvas, area, cell);
            if !self.is_preview {
                canvas.hotspot(area, Target::Cell(cell));
            }
        }
        self.falling_pieces(canvas, &grid);
        if let Some(burst) = self.burst() {
            burst.sparks(canvas, &grid, self.scenery().pieces[0].tint);
        }
    }

    /// How far the piece of a cell has fallen, from 0 to 1, if it is still in the air.
    fn fall(&self, cell: Cell) -> Option<f32> {
        let (motion, now) = self.motion.filter(|_| self.scenery().animation == Animation::Falling)?;
        motion.progress(cell, now).map(|time| time * time)
    }

    /// They pass over other cells, so they are drawn last.
    fn falling_pieces(&self, canvas: &mut Canvas, grid: &Grid) {
        for cell in grid.cells.cells() {
            if let Some((piece, fallen)) = self.piece(cell).zip(self.fall(cell).filter(|&fallen| fallen > 0.0)) {
                let home = grid.cell(cell);
                let y = grid.area.y + (f32::from(home.y - grid.area.y) * fallen).round() as u16;
                sprite::draw(canvas, piece, Rect { y, ..home }, 1.0);
            }
        }
    }

    fn burst(&self) -> Option<Burst> {
        let (from, changed, done) = self.motion.and_then(|(motion, now)| motion.latest(now))?;
        (self.scenery().animation == Animation::Burst).then_some(Burst { from, changed, done })
    }

    fn piece(&self, cell: Cell) -> Option<&'static Sprite> {
        self.position.owner(cell).map(|side| self.position.game().piece(side))
    }

    fn contents(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let Scenery { pieces, vacancy, ground, animation, .. } = self.scenery();
        let shown = self.piece(cell).filter(|_| self.fall(cell).is_none()).or(vacancy.as_ref());
        match (self.burst().filter(|burst| burst.changed.contains(cell)), shown) {
            (Some(burst), _) => {
                let old = if self.piece(cell).is_some() { vacancy.as_ref() } else { pieces.first() };
                burst.change(canvas, area, cell, [old, shown]);
            }
            (None, Some(shown)) => {
                let landing = self.motion.filter(|_| *animation == Animation::Landing);
                sprite::draw(
                    canvas,
                    shown,
                    area,
                    sprite::growth(landing.and_then(|(motion, now)| motion.progress(cell, now))),
                );
            }
            (None, None) => ground::vacant(canvas, *ground, area),
        }
        // A piece that has landed for good has no more need of its cell's number.
        if !self.is_preview && self.edge_names().is_none() && (shown.is_none() || vacancy.is_some()) {
            canvas.lettering(area.x + 1, area.y, &self.position.cell_name(cell), canvas.theme.quiet());
        }
    }

    fn background(&self, canvas: &Canvas, cell: Cell) -> Option<Color> {
        let theme = canvas.theme;
        let winning = self.position.winning_cells();
        if let Some(place) = winning.iter().position(|other| other == cell) {
            // A pulse of light runs along the line, twice.
            let celebration = self.motion.and_then(|(motion, now)| motion.celebration(now));
            let pulse = celebration.map_or(f32::MAX, |done| (done * 2.0).fract() * (winning.len() + 3) as f32 - 2.0);
            let glow = (1.0 - (pulse - place as f32).abs() / 1.5).max(0.0);
            return mix(theme.won, theme.good, glow * 0.7).or(Some(if glow > 0.5 { theme.cursor } else { theme.won }));
        }
        let roles = [
            (self.cursor == Some(cell), theme.cursor),
            (self.lit.contains(cell), theme.lit),
            (self.last == Some(cell) && self.scenery().animation != Animation::Burst, theme.last),
        ];
        roles
            .into_iter()
            .find(|&(applies, _)| applies)
            .map(|(_, color)| color)
            .or_else(|| self.warmth(cell).map(|level| theme.heat[level]))
    }

    /// From 0 to 2, by a cell's share against the greatest. A cell with next to none stays cold.
    fn warmth(&self, cell: Cell) -> Option<usize> {
        let share = self.heat.iter().find(|(warm, _)| *warm == cell)?.1 / self.heat[0].1;
        [0.06, 0.3, 0.7].iter().rposition(|&least| share >= least)
    }

    /// An expected move is a faint piece with its number. Where it cannot be faint, it is a sign and the number.
    fn ghost(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let Some(place) = self.ghosts.iter().position(|&ghost| ghost == cell) else { return };
        let game = self.position.game();
        let piece = game.piece(game.sides()[(self.position.to_move() as usize + place) % game.sides().len()]);
        let is_faint = !self.is_filled(cell) && sprite::draw_ghost(canvas, piece, area);
        let number = (place + 1).to_string();
        let label =
            Label::new(cell, if is_faint { number.clone() } else { format!("{}{number}", piece.sign) }, piece.tint);
        self.label(canvas, area, &label.or_briefly(number));
    }

    fn is_filled(&self, cell: Cell) -> bool {
        self.piece(cell).is_some() || self.scenery().vacancy.is_some()
    }

    fn label(&self, canvas: &mut Canvas, area: Rect, label: &Label) {
        // A piece fills its cell, so its label goes underneath.
        let y = if self.is_filled(label.cell) { area.bottom() - 1 } else { area.y + (area.height - 1) / 2 };
        let style =
            if self.picked.contains(label.cell) { canvas.theme.selected() } else { canvas.theme.style(label.tint) };
        let spare = |text: &str| area.width.checked_sub(text.chars().count() as u16);
        if let Some((text, spare)) = [&label.text, &label.brief].into_iter().find_map(|text| Some((text, spare(text)?)))
        {
            // Over a piece, a space on each side keeps the words apart from the art.
            let margin = " ".repeat(usize::from(self.is_filled(label.cell) && spare >= 4));
            canvas.lettering(area.x + spare / 2 - margin.len() as u16, y, &format!("{margin}{text}{margin}"), style);
        }
    }

    /// Every highlight has a sign too, so that nothing depends on colour alone.
    fn mark(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let theme = canvas.theme;
        let (left, right, top, bottom) = (area.left(), area.right() - 1, area.top(), area.bottom() - 1);
        let mut corners = |signs: [&str; 4], color| {
            for ((x, y), sign) in [(left, bottom), (right, bottom), (left, top), (right, top)].into_iter().zip(signs) {
                canvas.text(x, y, sign, theme.strong(color));
            }
        };
        if self.position.winning_cells().contains(cell) && !theme.has_shades() {
            corners(["*"; 4], theme.good);
        } else if self.cursor == Some(cell) {
            corners(if area.height > 1 { ["┗", "┛", "┏", "┓"] } else { ["", "", "[", "]"] }, theme.accent);
            lengthen_corners(canvas, area);
        } else if self.lit.contains(cell) {
            corners(["", "", "", "*"], theme.accent);
        } else if self.last == Some(cell) {
            corners(["", "", "", "•"], theme.accent);
        }
        if let Some(level) = self.warmth(cell).filter(|_| !theme.has_shades() && area.height > 1) {
            let bar = "▒".repeat(usize::from(area.width - 2) * (level + 1) / 3);
            canvas.text(left + 1, bottom, &bar, theme.accent.into());
        }
        if let Some(label) = self.labels.iter().rfind(|label| label.cell == cell) {
            self.label(canvas, area, label);
        }
    }
}

/// In a large cell the cursor's corners get arms, or they would be lost in it.
fn lengthen_corners(canvas: &mut Canvas, area: Rect) {
    let (style, arm) = (canvas.theme.strong(canvas.theme.accent), area.height / 5);
    let (left, right, top, bottom) = (area.left(), area.right() - 1, area.top(), area.bottom() - 1);
    for n in 1..=arm {
        for (x, y) in [(left, top + n), (right, top + n), (left, bottom - n), (right, bottom - n)] {
            canvas.text(x, y, "┃", style);
        }
    }
    for n in 1..=2 * arm {
        for at in [(left + n, top), (right - n, top), (left + n, bottom), (right - n, bottom)] {
            // A cell's number, or the tip of a piece, stays in view.
            if matches!(canvas.buffer[at].symbol(), " " | "˙") {
                canvas.text(at.0, at.1, "━", style);
            }
        }
    }
}
