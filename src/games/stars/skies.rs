//! The ladder of skies. Each is dealt anew, and the solver proves its par.

use crate::model::look::Tint::{Gold, Ink};
use crate::model::{Character, Hurdle, Parameters, Rung, Start};

const fn sky(character: &'static Character, [width, height]: [usize; 2], start: Start, about: &'static str) -> Rung {
    Rung { character, about, hurdle: Hurdle::Solve(Parameters::sized(width, height), start) }
}

pub const LADDER: &[Rung] = &[
    sky(&SPARK, [3, 3], Start::Par(2), "a first sky"),
    sky(&TWINS, [3, 3], Start::Par(3), "a corner flips its block of four"),
    sky(&DIPPER, [3, 3], Start::Par(4), "think of the last shot first"),
    sky(&SWAN, [3, 3], Start::Par(6), "some stars have to go out first"),
    sky(&LYRE, [3, 3], Start::Par(8), "a long way round"),
    sky(&ORIGINAL, [3, 3], Start::Usual, "the one star of the first game"),
    sky(&ORION, [4, 4], Start::Par(6), "a wider sky"),
    sky(&PEGASUS, [4, 4], Start::Par(10), "few ways lead to its ring"),
    sky(&HYDRA, [5, 4], Start::Par(12), "twenty cells"),
    sky(&GALAXY, [5, 5], Start::Par(15), "the largest sky"),
];

#[rustfmt::skip]
const SPARK: Character = Character { name: "Spark", colors: [Gold, Ink], portrait: [
    "            ",
    "     #      ",
    "     #      ",
    "   #####    ",
    " +   #      ",
    "     # +    ",
    "           +",
    "            ",
] };

#[rustfmt::skip]
const TWINS: Character = Character { name: "Twins", colors: [Gold, Ink], portrait: [
    "+           ",
    "   #        ",
    "  ###       ",
    "  +#    #   ",
    "       ###  ",
    "        #   ",
    "            ",
    "          + ",
] };

#[rustfmt::skip]
const DIPPER: Character = Character { name: "Dipper", colors: [Gold, Ink], portrait: [
    " #          ",
    "### +    #  ",
    " #   #  ### ",
    "    ###  #  ",
    " +   #      ",
    "         #  ",
    "        ### ",
    "    +    #  ",
] };

#[rustfmt::skip]
const SWAN: Character = Character { name: "Swan", colors: [Gold, Ink], portrait: [
    "      #     ",
    "   + ###    ",
    " #    #  +# ",
    "###      ###",
    " #    +   # ",
    "      #     ",
    "     ###    ",
    "      #     ",
] };

#[rustfmt::skip]
const LYRE: Character = Character { name: "Lyre", colors: [Gold, Ink], portrait: [
    "+ #         ",
    " ###        ",
    "  #  #   #  ",
    "    ### ### ",
    "     #   #  ",
    "       #    ",
    "    + ###  +",
    "       #    ",
] };

#[rustfmt::skip]
const ORIGINAL: Character = Character { name: "1976", colors: [Gold, Ink], portrait: [
    "            ",
    "+           ",
    " +   #      ",
    "     #      ",
    "   #####    ",
    "     #     +",
    "     #      ",
    "            ",
] };

#[rustfmt::skip]
const ORION: Character = Character { name: "Orion", colors: [Gold, Ink], portrait: [
    "  # +    #  ",
    " ###    ### ",
    "  #      #  ",
    "      +     ",
    "    +   +   ",
    "  #    + #  ",
    " ###    ### ",
    "  #      #  ",
] };

#[rustfmt::skip]
const PEGASUS: Character = Character { name: "Pegasus", colors: [Gold, Ink], portrait: [
    "  #    #   +",
    " ###  ###   ",
    "  #    #    ",
    "    +       ",
    "            ",
    "  #    #    ",
    " ###  ###   ",
    "  #    #    ",
] };

#[rustfmt::skip]
const HYDRA: Character = Character { name: "Hydra", colors: [Gold, Ink], portrait: [
    "      +  +  ",
    "    #     # ",
    "   ###   ###",
    "    #+    # ",
    " #     #    ",
    "###   ###   ",
    " #     #    ",
    "            ",
] };

#[rustfmt::skip]
const GALAXY: Character = Character { name: "Galaxy", colors: [Gold, Ink], portrait: [
    " +      +   ",
    "         +# ",
    "     #   ###",
    "    ###   # ",
    " #   ###    ",
    "###   #     ",
    " #          ",
    "            ",
] };

#[cfg(test)]
mod tests {
    use crate::model::{Seats, Setup};
    use crate::search::{Budget, Distance, Seed, Verdict};
    use crate::testing::STARS;

    #[test]
    fn every_sky_is_won_in_just_its_par() {
        for rung in STARS.ladder {
            let (setup, _) = rung.meet(Setup::given(STARS.usual_opening()), Seats::usual(STARS));
            let sky = setup.deal(&mut Seed(1).rng(), &Budget::unlimited()).unwrap().position();
            let par = Distance::exactly(setup.start.par().unwrap_or(11));
            assert_eq!(STARS.usual_engine().solve(sky, &Budget::unlimited()).verdict, Verdict::Win(par));
        }
    }
}
