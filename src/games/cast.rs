//! The creatures and machines on the ladders. Each plays in its own way in each game.

use crate::model::Character;
use crate::model::look::Tint::{Cool, Dusk, Gold, Good, Ink, Quiet, Red, Warm};

#[rustfmt::skip]
pub const SNAIL: Character = Character { name: "Snail", colors: [Warm, Gold], portrait: [
    "            ",
    "  ####   + +",
    " ##  ##  + +",
    "## ## ## +++",
    "## #  ## ++ ",
    " ## ### +++ ",
    "++++++++++  ",
    "            ",
] };

#[rustfmt::skip]
pub const MOTH: Character = Character { name: "Moth", colors: [Dusk, Gold], portrait: [
    "   +    +   ",
    "##  +  +  ##",
    "#### ++ ####",
    "# ###++### #",
    " ####++#### ",
    "  ###++###  ",
    " ### ++ ### ",
    " ##      ## ",
] };

#[rustfmt::skip]
pub const CRAB: Character = Character { name: "Crab", colors: [Red, Ink], portrait: [
    "# #      # #",
    "### +  + ###",
    " #  #  #  # ",
    " ########## ",
    "  ########  ",
    " # ###### # ",
    "#  #    #  #",
    "            ",
] };

#[rustfmt::skip]
pub const FROG: Character = Character { name: "Frog", colors: [Good, Ink], portrait: [
    "  +++  +++  ",
    "  + +##+ +  ",
    " ########## ",
    " # ###### # ",
    " ##      ## ",
    "  ########  ",
    " ## #  # ## ",
    "### #  # ###",
] };

#[rustfmt::skip]
pub const MAGPIE: Character = Character { name: "Magpie", colors: [Cool, Ink], portrait: [
    "       ###  ",
    "      ## #++",
    "      ####  ",
    "#   ###+++  ",
    "## ####+++  ",
    " #####+++   ",
    "     # #    ",
    "    ## ##   ",
] };

#[rustfmt::skip]
pub const HEDGEHOG: Character = Character { name: "Hedgehog", colors: [Quiet, Gold], portrait: [
    "  # # #     ",
    " ####### #  ",
    "########+   ",
    "########++  ",
    "#######++ + ",
    "#######+++++",
    " ######++   ",
    "  +   +     ",
] };

#[rustfmt::skip]
pub const FOX: Character = Character { name: "Fox", colors: [Warm, Ink], portrait: [
    " #        # ",
    " ##      ## ",
    " ########## ",
    " ## #### ## ",
    " ++######++ ",
    "  +++##+++  ",
    "    +  +    ",
    "     ++     ",
] };

#[rustfmt::skip]
pub const SPIDER: Character = Character { name: "Spider", colors: [Dusk, Red], portrait: [
    "#          #",
    " #  ####  # ",
    "  ########  ",
    "## #+##+# ##",
    "  ########  ",
    " # ###### # ",
    "#  #    #  #",
    "# #      # #",
] };

#[rustfmt::skip]
pub const OCTOPUS: Character = Character { name: "Octopus", colors: [Dusk, Ink], portrait: [
    "   ######   ",
    "  ########  ",
    "  #+ ##+ #  ",
    "  ########  ",
    "   ######   ",
    " ## #  # ## ",
    "#  ##  ##  #",
    "# #      # #",
] };

#[rustfmt::skip]
pub const OWL: Character = Character { name: "Owl", colors: [Gold, Ink], portrait: [
    " #        # ",
    " ########## ",
    " #+++##+++# ",
    " #+ +##+ +# ",
    " #+++  +++# ",
    " ########## ",
    "  ########  ",
    "   +    +   ",
] };

#[rustfmt::skip]
pub const WOLF: Character = Character { name: "Wolf", colors: [Quiet, Gold], portrait: [
    " ##      ## ",
    " ###    ### ",
    " ########## ",
    " ##+####+## ",
    "############",
    "  ########  ",
    "    #  #    ",
    "    ####    ",
] };

#[rustfmt::skip]
pub const SHARK: Character = Character { name: "Shark", colors: [Cool, Ink], portrait: [
    "     #      ",
    "#   ###     ",
    "## #######  ",
    " ######## ##",
    " ###########",
    "## ++++ + + ",
    "#    +++++  ",
    "            ",
] };

#[rustfmt::skip]
pub const TIGER: Character = Character { name: "Tiger", colors: [Warm, Ink], portrait: [
    " ##      ## ",
    " ### ## ### ",
    " ########## ",
    "   +####+   ",
    " ########## ",
    "   #+  +#   ",
    " ###++++### ",
    "   ##++##   ",
] };

#[rustfmt::skip]
pub const DRAGON: Character = Character { name: "Dragon", colors: [Good, Red], portrait: [
    "# #         ",
    " ####       ",
    "###+#####   ",
    "######### ++",
    "#####    +++",
    "########  ++",
    "####        ",
    "###         ",
] };

#[rustfmt::skip]
pub const CLOCKWORK: Character = Character { name: "Clockwork", colors: [Gold, Ink], portrait: [
    "     ##     ",
    "  ########  ",
    "  #+####+# +",
    "  ########++",
    "  ##    ## +",
    "  ########  ",
    "   #    #   ",
    "  ##    ##  ",
] };

#[rustfmt::skip]
pub const ABACUS: Character = Character { name: "Abacus", colors: [Warm, Cool], portrait: [
    "############",
    "#++ ++   ++#",
    "#          #",
    "#++   ++ ++#",
    "#          #",
    "#   ++ ++  #",
    "############",
    " #        # ",
] };

#[rustfmt::skip]
pub const CLASSIC_MACHINE: Character = Character { name: "1998", colors: [Quiet, Good], portrait: [
    " ########## ",
    " #        # ",
    " # ++  ++ # ",
    " #        # ",
    " #  ++++  # ",
    " ########## ",
    "    ####    ",
    " ########## ",
] };

#[rustfmt::skip]
pub const ORACLE: Character = Character { name: "Oracle", colors: [Cool, Gold], portrait: [
    " # # ## # # ",
    "  ########  ",
    "###      ###",
    "  # ++++ #  ",
    "  # +  + #  ",
    "### ++++ ###",
    "  ########  ",
    " # # ## # # ",
] };
