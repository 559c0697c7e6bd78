//! The names of the techniques that other code than the catalogue has to speak of.

pub const FULL_HOUSE: &str = "full-house";
pub const HIDDEN_SINGLE: &str = "hidden-single";
pub const NAKED_SINGLE: &str = "naked-single";
pub const POINTING: &str = "pointing";
pub const CLAIMING: &str = "claiming";
pub const NAKED_PAIR: &str = "naked-pair";
pub const HIDDEN_PAIR: &str = "hidden-pair";
pub const NAKED_TRIPLE: &str = "naked-triple";
pub const HIDDEN_TRIPLE: &str = "hidden-triple";
pub const X_WING: &str = "x-wing";
pub const SKYSCRAPER: &str = "skyscraper";
pub const TWO_STRING_KITE: &str = "two-string-kite";
pub const TURBOT_FISH: &str = "turbot-fish";
pub const XY_WING: &str = "xy-wing";
pub const SWORDFISH: &str = "swordfish";
pub const XYZ_WING: &str = "xyz-wing";
pub const W_WING: &str = "w-wing";
pub const EMPTY_RECTANGLE: &str = "empty-rectangle";
pub const UNIQUE_RECTANGLE_1: &str = "unique-rectangle-1";
pub const UNIQUE_RECTANGLE_2: &str = "unique-rectangle-2";
pub const UNIQUE_RECTANGLE_4: &str = "unique-rectangle-4";
pub const NAKED_QUAD: &str = "naked-quad";
pub const HIDDEN_QUAD: &str = "hidden-quad";
pub const UNIQUE_RECTANGLE_3: &str = "unique-rectangle-3";
pub const UNIQUE_LOOP_1: &str = "unique-loop-1";
pub const UNIQUE_LOOP_2: &str = "unique-loop-2";
pub const UNIQUE_LOOP_3: &str = "unique-loop-3";
pub const UNIQUE_LOOP_4: &str = "unique-loop-4";
pub const JELLYFISH: &str = "jellyfish";
pub const X_CHAIN: &str = "x-chain";
pub const XY_CHAIN: &str = "xy-chain";
pub const AIC: &str = "aic";
pub const GROUPED_AIC: &str = "grouped-aic";
pub const GROUPED_CONTINUOUS_LOOP: &str = "grouped-continuous-loop";
pub const ALS_XZ: &str = "als-xz";
pub const DUAL_TWO_STRING_KITE: &str = "dual-two-string-kite";
pub const DUAL_EMPTY_RECTANGLE: &str = "dual-empty-rectangle";
pub const TRIDAGON: &str = "tridagon";
pub const NISHIO: &str = "nishio";
pub const FORCING_CHAIN: &str = "forcing-chain";
pub const FORCING_NET: &str = "forcing-net";
pub const NESTED_FORCING_NET: &str = "nested-forcing-net";

pub const DIRECT_POINTING: &str = "direct-pointing";
pub const DIRECT_CLAIMING: &str = "direct-claiming";
pub const DIRECT_HIDDEN_PAIR: &str = "direct-hidden-pair";
pub const DIRECT_HIDDEN_TRIPLE: &str = "direct-hidden-triple";
pub const BUG_1: &str = "bug-1";
pub const BUG_2: &str = "bug-2";
pub const BUG_3: &str = "bug-3";
pub const BUG_4: &str = "bug-4";
pub const ALIGNED_PAIR_EXCLUSION: &str = "aligned-pair-exclusion";
pub const ALIGNED_TRIPLE_EXCLUSION: &str = "aligned-triple-exclusion";
pub const X_CYCLE: &str = "x-cycle";
pub const CYCLE: &str = "cycle";
pub const FORCING_X_CHAIN: &str = "forcing-x-chain";
pub const SIMPLE_FORCING_CHAIN: &str = "simple-forcing-chain";

/// The techniques of the rating scale that the explainer does not have.
pub const OF_THE_SCALE_ALONE: [&str; 14] = [
    DIRECT_POINTING,
    DIRECT_CLAIMING,
    DIRECT_HIDDEN_PAIR,
    DIRECT_HIDDEN_TRIPLE,
    BUG_1,
    BUG_2,
    BUG_3,
    BUG_4,
    ALIGNED_PAIR_EXCLUSION,
    ALIGNED_TRIPLE_EXCLUSION,
    X_CYCLE,
    CYCLE,
    FORCING_X_CHAIN,
    SIMPLE_FORCING_CHAIN,
];

/// A technique's name as it stands within a sentence: `naked pair`, `finned X-wing`.
pub fn title(name: &str) -> String {
    let word = |word: &str| match word.trim_end_matches('-') {
        "x" | "xy" | "xyz" | "wxyz" | "xz" | "w" | "m" | "s" | "l" => word.to_uppercase(),
        "aic" | "als" | "bug" | "sk" | "3d" => word.to_uppercase().replace('-', " "),
        "medusa" => "Medusa".to_owned(),
        "two" | "multi" => word.to_owned(),
        _ => word.replace('-', " "),
    };
    name.split_inclusive('-').map(word).collect()
}
