//! A board whose stones lie where its lines cross. Its points are `pitch` rows apart, and twice as many columns.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};

use super::{BoardView, sprite};
use crate::app::Target;
use crate::grid::{Cell, Side};
use crate::model::look::Tint;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::theme::{Wood, mix};

const WIDEST_PITCH: u16 = 6;
/// In most fonts half a character is a little taller than one is wide.
const PIXEL_HEIGHT: f32 = 1.12;
const GHOST_STRENGTH: f32 = 0.5;
/// The star points stand so far from the edges.
const STAR_INSET: usize = 3;

/// Where the points lie on the screen.
struct Lattice {
    /// The top left point.
    first: Position,
    pitch: u16,
    size: crate::grid::Size,
}

impl Lattice {
    fn point(&self, cell: Cell) -> Position {
        let (column, row) = self.size.column_and_row(cell);
        Position::new(self.first.x + 2 * self.pitch * column as u16, self.first.y + self.pitch * row as u16)
    }

    /// All that a stone on the point can touch. Neighbours share their edges.
    fn around(&self, cell: Cell) -> Rect {
        let (at, half) = (self.point(cell), self.pitch / 2);
        Rect::new(at.x - self.pitch, at.y - half, 2 * self.pitch + 1, 2 * half + 1)
    }

    fn whole(&self) -> Rect {
        self.around(Cell::new(0)).union(self.around(Cell::new(self.size.area() - 1)))
    }

    fn is_a_star(&self, cell: Cell) -> bool {
        let (column, row) = self.size.column_and_row(cell);
        let is_inset = |place: usize, length: usize| {
            length > 3 * STAR_INSET && (place == STAR_INSET || place + STAR_INSET + 1 == length)
        };
        let is_the_centre = cell == self.size.centre() && self.size.area() % 2 == 1;
        is_the_centre || (is_inset(column, self.size.width()) && is_inset(row, self.size.height()))
    }

    /// The line that passes through a place.
    fn line_at(&self, at: Position) -> Option<&'static str> {
        let last = self.point(Cell::new(self.size.area() - 1));
        let (x, y) = (
            at.x.checked_sub(self.first.x).filter(|_| at.x <= last.x)?,
            at.y.checked_sub(self.first.y).filter(|_| at.y <= last.y)?,
        );
        let third = |offset: u16, is_last: bool| usize::from(offset > 0) + usize::from(is_last);
        match (x % (2 * self.pitch) == 0, y % self.pitch == 0) {
            (true, true) => Some(
                [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][third(y, at.y == last.y)][third(x, at.x == last.x)],
            ),
            (true, false) => Some("│"),
            (false, true) => Some("─"),
            (false, false) => None,
        }
    }
}

impl BoardView<'_> {
    /// The room that the coordinates take, to the left and above.
    fn margin_of_points(&self) -> Size {
        if self.is_preview { Size::ZERO } else { Size::new(2, 1) }
    }

    /// The size of the largest board that fits, and its pitch.
    pub(super) fn measure_points(&self, room: Size) -> (Size, u16) {
        let (size, margin) = (self.sketch.parameters.size, self.margin_of_points());
        let board = |pitch: u16| {
            Size::new(
                margin.width + 2 * pitch * size.width() as u16 + 1,
                margin.height + pitch * size.height() as u16 + 1 - pitch % 2,
            )
        };
        let pitch = (2..=WIDEST_PITCH)
            .rfind(|&pitch| board(pitch).width <= room.width && board(pitch).height <= room.height)
            .unwrap_or(1);
        (board(pitch), pitch)
    }

    pub(super) fn draw_points(&self, canvas: &mut Canvas, room: Rect) {
        let ((size, pitch), margin) = (self.measure_points(room.as_size()), self.margin_of_points());
        if size.width > room.width || size.height > room.height {
            return;
        }
        let whole = centred(room, size.width, size.height);
        let first = Position::new(whole.x + margin.width + pitch, whole.y + margin.height + pitch / 2);
        let lattice = Lattice { first, pitch, size: self.sketch.parameters.size };
        let wood = canvas.theme.wood.filter(|_| !canvas.ascii);
        self.draw_lines(canvas, &lattice, wood);
        if let Some(wood) = wood.filter(|_| pitch > 1) {
            self.paint(canvas, &lattice, wood);
        }
        for cell in lattice.size.cells() {
            self.draw_point(canvas, &lattice, cell, wood);
            if !self.is_preview {
                let around = lattice.around(cell);
                canvas.hotspot(Rect { x: around.x + 1, width: 2 * pitch, height: pitch, ..around }, Target::Cell(cell));
            }
        }
        self.draw_brackets(canvas, &lattice, wood);
        self.draw_axes(canvas, &lattice);
    }

    fn draw_lines(&self, canvas: &mut Canvas, lattice: &Lattice, wood: Option<Wood>) {
        let Some(wood) = wood else {
            for cell in lattice.size.cells() {
                let (at, style) = (lattice.point(cell), canvas.theme.quiet());
                canvas.text(
                    at.x,
                    at.y,
                    if lattice.is_a_star(cell) {
                        "+"
                    } else if canvas.ascii {
                        "."
                    } else {
                        "·"
                    },
                    style,
                );
            }
            return;
        };
        for at in lattice.whole().positions() {
            canvas.text(at.x, at.y, lattice.line_at(at).unwrap_or(" "), Style::new().fg(wood.line).bg(wood.ground));
        }
        for at in lattice.size.cells().iter().filter(|&cell| lattice.is_a_star(cell)).map(|cell| lattice.point(cell)) {
            canvas.text(at.x, at.y, "╋", Style::new());
        }
    }

    fn draw_axes(&self, canvas: &mut Canvas, lattice: &Lattice) {
        let Some(axes) = self.axes() else { return };
        let (theme, edge) = (canvas.theme, lattice.whole());
        let (cursor_column, cursor_row) = self.cursor.map(|cursor| lattice.size.column_and_row(cursor)).unzip();
        let style = |is_the_cursors: bool| if is_the_cursors { theme.strong(theme.accent) } else { theme.quiet() };
        for (column, name) in axes.columns.iter().enumerate() {
            canvas.text(lattice.point(Cell::new(column)).x, edge.y - 1, name, style(cursor_column == Some(column)));
        }
        for (row, name) in axes.rows.iter().enumerate() {
            let y = lattice.point(Cell::new(row * lattice.size.width())).y;
            canvas.text(edge.x - 2, y, &format!("{name:>2}"), style(cursor_row == Some(row)));
        }
    }

    /// The colour behind a point that stands out.
    fn halo(&self, cell: Cell, wood: Wood) -> Option<Color> {
        match self.winning.iter().position(|other| other == cell) {
            Some(place) => Some(sprite::lit(wood.won, 0.7 * self.glow(place))),
            None if self.cursor == Some(cell) => Some(wood.cursor),
            None => self.lit.contains(cell).then_some(wood.lit),
        }
    }

    /// An expected move's side, and its number.
    fn ghost_on(&self, cell: Cell) -> Option<(Side, usize)> {
        let place = self.ghosts.iter().position(|&ghost| self.is_on(ghost, cell))?;
        Some((Side::BOTH[(self.sketch.arrangement.to_move as usize + place) % 2], place + 1))
    }

    fn growth(&self, cell: Cell) -> f32 {
        sprite::growth(self.motion.and_then(|(motion, now)| motion.progress(cell, now)))
    }

    /// Draws the halos and the stones in pixels, of which a character has two. Whatever they leave keeps its line.
    fn paint(&self, canvas: &mut Canvas, lattice: &Lattice, wood: Wood) {
        let (area, full) = (lattice.whole(), f32::from(lattice.pitch));
        let mut pixels = vec![[None; 2]; area.area() as usize];
        let mut disc = |cell: Cell, radius: f32, strength: f32, color: &dyn Fn(f32, f32) -> Color| {
            let centre = lattice.point(cell);
            for (at, half) in lattice.around(cell).positions().flat_map(|at| [(at, 0), (at, 1)]) {
                let (x, y) = (
                    f32::from(at.x) - f32::from(centre.x),
                    2.0 * (f32::from(at.y) - f32::from(centre.y)) + half as f32 - 0.5,
                );
                let cover = (0.5 + 2.0 * (radius - x.hypot(y * PIXEL_HEIGHT))).clamp(0.0, 1.0);
                let pixel: &mut Option<Color> = &mut pixels
                    [usize::from(at.y - area.y) * usize::from(area.width) + usize::from(at.x - area.x)][half];
                let color = color(x / radius, y / radius);
                let soft = mix(pixel.unwrap_or(wood.ground), color, cover * strength).filter(|_| cover > 0.0);
                *pixel = soft.or((cover >= 0.5 && strength == 1.0).then_some(color)).or(*pixel);
            }
        };
        for cell in lattice.size.cells() {
            let radius = if self.piece(cell).is_some() { 1.5 * full } else { 0.9 * full };
            self.halo(cell, wood).inspect(|&color| disc(cell, radius, 1.0, &|_, _| color));
        }
        for cell in lattice.size.cells() {
            let (radius, piece) = (0.95 * full, self.piece(cell));
            match (self.sketch.arrangement.owner(cell).zip(piece), self.ghost_on(cell)) {
                (Some((side, piece)), _) => {
                    // White can only be shaded, and black only lit.
                    let light =
                        |x, y| (piece.light)(x, y).clamp([0.0, -0.5][side], [1.0, 0.0][side]) * [0.55, 0.45][side];
                    disc(cell, radius * self.growth(cell), 1.0, &|x, y| sprite::lit(wood.stones[side], light(x, y)));
                }
                (None, Some((side, _))) => disc(cell, radius, GHOST_STRENGTH, &|_, _| wood.stones[side]),
                (None, None) => {}
            }
        }
        area.positions().zip(pixels).for_each(|(at, halves)| canvas.pixels(at, halves, ""));
    }

    fn number_of(&self, canvas: &Canvas, cell: Cell) -> Option<usize> {
        self.played.iter().position(|&mv| self.is_on(mv, cell)).filter(|_| canvas.shows_numbers).map(|place| place + 1)
    }

    /// The stone, unless it has been painted, and whatever is written on the point.
    fn draw_point(&self, canvas: &mut Canvas, lattice: &Lattice, cell: Cell, wood: Option<Wood>) {
        let (theme, at, is_small) = (canvas.theme, lattice.point(cell), lattice.pitch == 1);
        let (owner, room) = (
            self.sketch.arrangement.owner(cell).filter(|_| self.growth(cell) > 0.0),
            if is_small { 2 } else { 2 * usize::from(lattice.pitch) - 1 },
        );
        let sign = |side: Side| self.sketch.game.piece(side).sign;
        if let Some(color) = wood.filter(|_| is_small).and_then(|wood| self.halo(cell, wood)) {
            canvas.buffer[at].set_bg(color);
        }
        match (owner, wood) {
            (Some(side), Some(wood)) if is_small => {
                _ = canvas.text(at.x, at.y, "●", Style::new().fg(wood.stones[side]))
            }
            (Some(side), None) => {
                let style = theme.strong(theme.color(self.sketch.game.piece(side).tint));
                canvas.text(at.x, at.y, sign(side), if self.winning.contains(cell) { style.reversed() } else { style });
            }
            _ => {}
        }
        let mut write = |text: &str, style: Style| {
            let x = at.x - (text.chars().count() as u16 - 1) / 2;
            canvas.lettering(x, at.y, text, style);
        };
        let on_a_stone = |side: Side| {
            wood.map_or(if side == Side::First { Style::new().reversed() } else { Style::new() }, |wood| {
                Style::new().fg(wood.stones[!side]).bg(wood.stones[side])
            })
        };
        if let Some(label) = self.labels.iter().rfind(|label| label.cell == cell) {
            let text = [&label.text, &label.brief].into_iter().find(|text| (1..=room).contains(&text.chars().count()));
            let ink = theme.strong(if matches!(label.tint, Tint::Black | Tint::White | Tint::Quiet) {
                theme.ink
            } else {
                theme.color(label.tint)
            });
            // Neighbours touch, so every other column has another ground, or with no colours a line.
            let is_odd = lattice.size.column_and_row(cell).0 % 2 == 1;
            let ground = if is_small && is_odd { theme.cursor } else { theme.paper };
            let style = if self.picked.contains(cell) {
                theme.selected().bg(theme.paper)
            } else if is_small && wood.is_none() && is_odd {
                ink.bg(ground).underlined()
            } else {
                ink.bg(ground)
            };
            write(text.map_or("◇", String::as_str), style);
        } else if let Some((side, number)) = self.ghost_on(cell).filter(|&(_, number)| number < 10 || !is_small) {
            // On a small board, numbers of two digits would run together.
            let style = wood.map_or(on_a_stone(side).fg(theme.accent), |wood| {
                on_a_stone(side).bg(mix(wood.ground, wood.stones[side], GHOST_STRENGTH).unwrap_or(wood.stones[side]))
            });
            write(&number.to_string(), style);
        } else if self.forbidden.contains(cell) {
            write("✗", theme.strong(theme.bad).bg(theme.paper));
        } else if let Some((side, number)) = owner.zip(self.number_of(canvas, cell)) {
            let text = if is_small { format!("{:<2}", number % 100) } else { number.to_string() };
            canvas.lettering(at.x - (text.len() as u16 - 1) / 2, at.y, &text, on_a_stone(side));
        } else if let Some(side) =
            owner.filter(|_| wood.is_some() && !is_small && self.last.is_some_and(|last| self.is_on(last, cell)))
        {
            canvas.text(at.x, at.y, "●", on_a_stone(side).fg(wood.map_or(theme.accent, |wood| wood.last)));
        }
    }

    /// Between the points, so that nothing depends on colour alone. The cursor's come last.
    fn draw_brackets(&self, canvas: &mut Canvas, lattice: &Lattice, wood: Option<Wood>) {
        if wood.is_some() && lattice.pitch > 1 {
            return;
        }
        let last = self.last.and_then(|last| self.sketch.game.notation.cell_of(last));
        let lit = self.lit.iter().filter(|_| wood.is_none()).map(|cell| (cell, ["", "*"]));
        for (cell, signs) in
            lit.chain(last.map(|cell| (cell, ["(", ")"]))).chain(self.cursor.map(|cell| (cell, ["[", "]"])))
        {
            let (at, is_the_cursor) = (lattice.point(cell), signs[0] == "[");
            let style = match wood {
                Some(wood) => {
                    Style::new().bold().fg(wood.stones[0]).bg(if is_the_cursor { wood.cursor } else { wood.ground })
                }
                None => canvas.theme.strong(canvas.theme.accent),
            };
            for (x, sign) in [at.x - 1, at.x + 1].into_iter().zip(signs) {
                if !canvas.buffer[(x, at.y)].symbol().starts_with(char::is_alphanumeric) {
                    canvas.text(x, at.y, sign, style);
                }
            }
        }
    }
}
