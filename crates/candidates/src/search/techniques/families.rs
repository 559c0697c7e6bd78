//! The groups into which the built-in techniques fall.

/// A group of techniques that share an idea.
pub struct Family {
    pub name: &'static str,
    /// What other books and programs call it.
    pub other_names: &'static [&'static str],
    /// That idea, as the first paragraph of each one's lesson.
    pub background: &'static str,
}

/// The family that has exactly this name.
pub fn named(name: &str) -> Option<&'static Family> {
    ALL.iter().find(|family| family.name == name)
}

pub static ALL: [Family; 14] = [
    SINGLES,
    INTERSECTIONS,
    SUBSETS,
    FISH,
    SINGLE_DIGIT,
    WINGS,
    UNIQUENESS,
    CHAINS,
    COLOURING,
    SETS,
    EXOTIC_FISH,
    TEMPLATES,
    EXOTIC,
    FORCING,
];

pub const SINGLES: Family = Family {
    name: "singles",
    other_names: &[],
    background: "A single is a cell that can be filled at once. Every other technique only clears the \
        way to one.",
};

pub const INTERSECTIONS: Family = Family {
    name: "intersections",
    other_names: &["locked-candidates", "intersection-removal"],
    background: "A row or a column shares three cells with each box that it crosses. If either can \
        have a digit only in those cells, the other has it there too.",
};

pub const SUBSETS: Family = Family {
    name: "subsets",
    other_names: &[],
    background: "Within one row, column or box, some cells and as many digits can be bound to each \
        other. Then no other cell there takes those digits, and those cells take no other \
        digit.",
};

pub const FISH: Family = Family {
    name: "fish",
    other_names: &[],
    background: "A fish is about one digit. Some lines, the base, each need it, and have places for \
        it only in as many crossing lines, the cover. So the base uses up the digit of every \
        cover line. A fin is a place in the base that lies outside the cover.",
};

pub const SINGLE_DIGIT: Family = Family {
    name: "single-digit",
    other_names: &[],
    background: "Take two units that each have two places for a digit. If a place of one sees a place \
        of the other, they cannot both be true, so one of the two far ends is. Any cell that \
        sees both far ends loses the digit.",
};

pub const WINGS: Family = Family {
    name: "wings",
    other_names: &[],
    background: "A wing is a few cells that force one digit into one of two or three places. Any cell \
        that sees all those places loses the digit.",
};

pub const UNIQUENESS: Family = Family {
    name: "uniqueness",
    other_names: &[],
    background: "A proper puzzle has one solution, so it cannot end in a pattern that could be filled \
        in two ways. The commonest is a rectangle across two boxes whose corners hold only \
        two digits and no given. Something must break that pattern.",
};

pub const CHAINS: Family = Family {
    name: "chains",
    other_names: &["alternating-chains"],
    background: "In a strong link, at least one end is true: the two candidates of a cell, or the two \
        places of a digit in a unit. In a weak link, at most one is: two digits of a cell, \
        or one digit in cells that see each other. If links alternate, and the first and \
        last are strong, one end of the chain is true.",
};

pub const COLOURING: Family = Family {
    name: "colouring",
    other_names: &["simple-colouring", "simple-colours", "singles-chain"],
    background: "Where a digit has two places in a unit, one is true and the other false. Give them \
        opposite colours, and go on from each in the same way. One colour is then all true, \
        and the other all false.",
};

pub const SETS: Family = Family {
    name: "sets",
    other_names: &["almost-locked-sets", "als"],
    background: "An almost locked set is some cells of a unit with one more candidate than there are \
        cells. Keep any one digit out of it, and it holds all the others. A cell with two \
        candidates is the smallest.",
};

pub const EXOTIC_FISH: Family = Family {
    name: "exotic-fish",
    other_names: &[],
    background: "A fish is about one digit. Some units, the base, each need it, and have places for \
        it only in as many other units, the cover, whose other cells lose it. Here any row, \
        column or box may serve. A fin is a place outside the cover, and a cell must see \
        every fin to lose the digit.",
};

pub const TEMPLATES: Family = Family {
    name: "templates",
    other_names: &[],
    background: "A template is one way to place all nine copies of a digit, one to each row, column \
        and box. The solution uses one of them. Listing them is slow by hand, but misses \
        nothing that one digit can show.",
};

pub const EXOTIC: Family = Family {
    name: "exotic",
    other_names: &[],
    background: "These patterns are rare. They open the hardest puzzles, in which no chain gets a \
        start.",
};

pub const FORCING: Family = Family {
    name: "forcing",
    other_names: &[],
    background: "Suppose something, and follow it with simple steps. If that breaks a rule, it is \
        false. What follows in every possible case is true.",
};
