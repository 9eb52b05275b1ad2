//! The outline of each form of piece, round the origin and with a radius of 1. Holes go by the even-odd rule.

use std::f32::consts::PI;

use tiny_skia::{Path, PathBuilder};

use crate::model::look::Form;

pub fn outline(form: Form) -> Path {
    let mut path = PathBuilder::new();
    match form {
        Form::Ball | Form::Disc => circles(&mut path, &[1.0]),
        Form::HoledDisc => circles(&mut path, &[1.0, 0.3]),
        Form::Nought => circles(&mut path, &[0.96, 0.58]),
        Form::BlackHole => circles(&mut path, &[0.52, 0.36]),
        Form::Cross => polygon(&mut path, cross()),
        Form::Star => polygon(&mut path, star()),
    }
    path.finish().expect("every form has an outline")
}

fn circles(path: &mut PathBuilder, radii: &[f32]) {
    for &radius in radii {
        path.push_circle(0.0, 0.0, radius);
    }
}

fn polygon(path: &mut PathBuilder, corners: Vec<(f32, f32)>) {
    path.move_to(corners[0].0, corners[0].1);
    for &(x, y) in &corners[1..] {
        path.line_to(x, y);
    }
    path.close();
}

fn cross() -> Vec<(f32, f32)> {
    const REACH: f32 = 0.88;
    const NOTCH: f32 = 0.26;
    let mut arm = [(0.0, -NOTCH), (REACH - NOTCH, -REACH), (REACH, NOTCH - REACH)];
    let mut corners = Vec::new();
    for _ in 0..4 {
        corners.extend(arm);
        arm = arm.map(|(x, y)| (-y, x));
    }
    corners
}

fn star() -> Vec<(f32, f32)> {
    let corner = |n: u8| {
        let reach = if n.is_multiple_of(2) { 1.04 } else { 0.44 };
        let (sine, cosine) = (f32::from(n) * PI / 5.0).sin_cos();
        // With one point up and two down, its middle is above that of its box.
        (reach * sine, 0.09 - reach * cosine)
    };
    (0..10).map(corner).collect()
}
