//! The margins and reductions of the search. Values are in [`super::LOG_ODD`]s, and depths in plies.

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// The half-width of the first window round the last value.
    pub aspiration: f32,
    /// A node that leads beta by so much for each ply left is not searched.
    pub futility: f32,
    /// One that trails alpha by so much, and so much for each ply, only looks for a win by fours.
    pub razor: f32,
    pub razor_by_depth: f32,
    /// A node that leads beta by so much tries passing, with this much less depth, and a share of the rest.
    pub null_margin: f32,
    pub null_reduction: f32,
    pub null_share: f32,
    /// A node that the table does not know is searched so much less deeply.
    pub iterative_reduction: f32,
    /// The moves that are tried: so many, and so many for each ply squared.
    pub move_count: f32,
    pub move_count_by_depth: f32,
    /// A move whose policy gap is more than this, and this for each ply, is not tried.
    /// The gap is how much less likely the network finds it than its favourite, as a natural logarithm.
    pub policy_margin: f32,
    pub policy_margin_by_depth: f32,
    /// Later moves lose depth by the logarithms of the depth and of their place, and by their policy gap.
    pub late_reduction: f32,
    pub policy_reduction: f32,
    pub root_reduction: f32,
    /// They lose more where a cutoff is expected.
    pub cut_reduction: f32,
    /// No reduction leaves a move less depth than this.
    pub least_reduced_depth: f32,
    /// What a block of a four, and an answer to a three, take of the depth.
    pub block_cost: f32,
    pub defence_cost: f32,
    /// What a move that makes a four, or a three, gets back of its cost. It still costs the least.
    pub four_extension: f32,
    pub three_extension: f32,
    pub least_cost: f32,
    /// From this depth on, a move that leads all others by so much for each ply is searched a ply deeper.
    pub singular_depth: f32,
    pub singular_margin: f32,
    /// How much a point's record of cutoffs counts beside the network's ranking.
    pub history_weight: f32,
    /// What is added to the rank of a point in line with the mover's last stone, and with the other side's.
    pub follow_up_bonus: f32,
    pub reply_bonus: f32,
    /// What is added to the rank of the move that last refuted the same move.
    pub counter_bonus: f32,
    /// How much the network's past errors after the same two moves count.
    pub correction_weight: f32,
    /// The nodes that a leaf may spend on fours.
    pub leaf_nodes: f32,
    /// On a clock no depth is begun after this share of a move's usual time, and more while the choice is in doubt.
    /// That is after the best move has changed, or its value has dropped by so much.
    pub least_patience: f32,
    pub patience_in_doubt: f32,
    pub alarming_drop: f32,
}

pub const TUNING: Tuning = Tuning {
    aspiration: 23.0,
    futility: 84.0,
    razor: 90.0,
    razor_by_depth: 140.0,
    null_margin: 320.0,
    null_reduction: 2.5,
    null_share: 0.3,
    iterative_reduction: 0.87,
    move_count: 2.6,
    move_count_by_depth: 0.37,
    policy_margin: 2.05,
    policy_margin_by_depth: 0.8,
    late_reduction: 0.35,
    policy_reduction: 0.6,
    root_reduction: 0.58,
    cut_reduction: 1.5,
    least_reduced_depth: 1.1,
    block_cost: -0.05,
    defence_cost: 0.7,
    four_extension: 0.3,
    three_extension: 0.57,
    least_cost: 0.1,
    singular_depth: 12.0,
    singular_margin: 12.0,
    history_weight: 1.5,
    follow_up_bonus: 1.15,
    reply_bonus: 0.3,
    counter_bonus: 0.8,
    correction_weight: 0.6,
    leaf_nodes: 54.0,
    least_patience: 0.4,
    patience_in_doubt: 0.7,
    alarming_drop: 40.0,
};
