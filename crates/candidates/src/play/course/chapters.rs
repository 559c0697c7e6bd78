//! The core lessons, in order.

/// What the course says about one technique, beyond its rule.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chapter {
    /// The name of the technique.
    pub technique: &'static str,
    /// Why it works, in words that the earlier chapters have taught.
    pub idea: &'static str,
    /// How to find it in a puzzle.
    pub spotting: &'static str,
    /// What learners take for it by mistake.
    pub pitfall: &'static str,
    /// The techniques and families that are its variants, unless a chapter names one by itself.
    pub(super) adopts: &'static [&'static str],
}

/// The core lessons, in order. Each needs only those before it.
pub static CHAPTERS: &[Chapter] = &[
    Chapter {
        technique: "full-house",
        idea: "Every unit holds each digit from 1 to 9 once. So when eight of its cells are \
            filled, there is only one digit that the ninth can take.",
        spotting: "Whenever you write a digit, glance at its row, its column and its box. If one \
            of them has a single blank, count from 1 to 9 until you reach the digit that is \
            missing.",
        pitfall: "With two blanks left you know which two digits are missing, but not yet which \
            goes where.",
        adopts: &[],
    },
    Chapter {
        technique: "hidden-single",
        idea: "A unit must have each digit somewhere. If all its blanks but one already see \
            that digit, the last blank has to take it. This one idea solves most easy puzzles.",
        spotting: "Pick a digit that is on the grid many times. From each copy, follow its row \
            and its column into a box that lacks it, and see how many blanks there are still free. \
            When the boxes give nothing, try rows and columns that are nearly full.",
        pitfall: "Two free blanks are not enough. Note the digit in both, and come back later.",
        adopts: &[],
    },
    Chapter {
        technique: "naked-single",
        idea: "So far you have asked where a digit can go. Now ask what a cell can take. If it \
            sees eight different digits, only the ninth is left.",
        spotting: "Try the blanks where a well-filled row crosses a well-filled column. Count \
            from 1 to 9, and skip each digit that the cell sees. If you write the candidates in, \
            it is a cell with just one.",
        pitfall: "It is easy to forget the box. Count all three units before you write.",
        adopts: &[],
    },
    Chapter {
        technique: "pointing",
        idea: "From here on, a step does not fill a cell. It removes candidates, until a single \
            appears. You need not know where in a box a digit goes, to know which line it is on. \
            If all its places lie on one line, the box supplies that line's copy.",
        spotting: "While you look for hidden singles, you often find two or three places for a \
            digit in a box. Check whether they line up. If they do, they block the rest of that \
            line, just as a placed digit would.",
        pitfall: "Every place in the box must be on the line. One more place anywhere else in \
            the box spoils it.",
        adopts: &[],
    },
    Chapter {
        technique: "claiming",
        idea: "This is pointing the other way round. A line must have the digit too. If all its \
            places lie in one box, the line claims that box's copy.",
        spotting: "Go along a row or a column for one digit, in its three parts. If only one part \
            has the digit as a candidate, look at the other six cells of that box.",
        pitfall: "Every place on the line must be in the box. Places elsewhere in the box do no \
            harm, since those are what you remove.",
        adopts: &[],
    },
    Chapter {
        technique: "naked-pair",
        idea: "Two cells of a unit that can each be only 3 or 7 must be one 3 and one 7. You do \
            not know which is which, but both digits are used up.",
        spotting: "With the candidates written in, look at the cells that have just two. For \
            each, look along its row, its column and its box for a twin.",
        pitfall: "Both cells must have just those two candidates. If one has a third, it may \
            take that, and nothing follows.",
        adopts: &["locked-pair"],
    },
    Chapter {
        technique: "hidden-pair",
        idea: "If two digits can go only in the same two cells of a unit, they need both of \
            those cells. There is no room in them for anything else.",
        spotting: "In one unit, find the digits that have just two places, and compare those \
            places. Notes make this easy: it is two cells that have the same two notes.",
        pitfall: "Both digits must have no other place in the unit. It is not enough that two \
            cells share two candidates.",
        adopts: &[],
    },
    Chapter {
        technique: "naked-triple",
        idea: "The idea of a naked pair works for three cells too. If they have only three \
            digits between them, they use all three up. The cells might be 1 or 2, then 2 or 3, \
            and then 1 or 3.",
        spotting: "In one unit, look only at the cells with two or three candidates. Take two \
            that make three digits together, and look for a third cell that adds no new one.",
        pitfall: "Three cells with four digits between them show nothing, as any one of the four \
            may be left out.",
        adopts: &["locked-triple", "naked-quad"],
    },
    Chapter {
        technique: "hidden-triple",
        idea: "The idea of a hidden pair works for three digits too. If they fit in only three \
            cells of a unit, they need all three cells.",
        spotting: "Try a unit with six or more blanks. List the digits that have two or three \
            places, and look for three whose places make only three cells.",
        pitfall: "Count the cells with care. If the three digits have four cells between them, \
            one of those is free for something else.",
        adopts: &["hidden-quad"],
    },
    Chapter {
        technique: "x-wing",
        idea: "Take two rows in which a digit has just two places, in the same two columns. The \
            rows are the base, and the columns the cover. The digit takes one diagonal of that \
            rectangle or the other. Either way, both columns get their copy from those rows.",
        spotting: "Look at one digit at a time. Mark the rows in which it has just two places, \
            and see whether two of them line up. Then do the same for the columns.",
        pitfall: "Both lines of the base must have no other place. A third place in either lets \
            the digit escape.",
        adopts: &[],
    },
    Chapter {
        technique: "skyscraper",
        idea: "Take two rows with just two places each for a digit, where only one end lines \
            up. Those two near ends see each other, so they cannot both have the digit. Then at \
            least one of the two far ends has it.",
        spotting: "Look for it as you would for an X-wing. When one end lines up and the other \
            just misses, look in the boxes of the far ends for a cell that sees both.",
        pitfall: "A cell must see both far ends. Seeing one is not enough, as you do not know \
            which of them has the digit.",
        adopts: &[],
    },
    Chapter {
        technique: "two-string-kite",
        idea: "This is a skyscraper that turns a corner. A row and a column each have just two \
            places for a digit, and their near ends share a box. Those cannot both have it, so one \
            of the far ends does.",
        spotting: "For one digit, find a box in which a row with two places and a column with two \
            places both start. Follow each to its far end, and find the cell where the lines from \
            those ends cross.",
        pitfall: "The near ends must be two different cells, and neither line may have a third \
            place.",
        adopts: &["turbot-fish", "dual-two-string-kite"],
    },
    Chapter {
        technique: "empty-rectangle",
        idea: "If the places of a digit in a box lie on one row and one column, they form a \
            cross. Rule the digit out of one arm, and it must be on the other. So a box can pass \
            an effect round a corner.",
        spotting: "Look for a box in which four cells that form a rectangle lack the digit. Look \
            along one arm for a cell that is one of just two places on the line that crosses \
            there. Its partner and the other arm point at the cell to clear.",
        pitfall: "Every place in the box must be on the cross, and the line must have no third \
            place.",
        adopts: &["dual-empty-rectangle"],
    },
    Chapter {
        technique: "xy-wing",
        idea: "Take a cell with two candidates, which is the pivot. Whichever it takes, it \
            forces one of two other cells, the pincers, to take the same third digit. You do not \
            know which pincer, but a cell that sees both cannot have that digit.",
        spotting: "Look only at the cells with two candidates. For each, look among the cells \
            that it sees for two that each share a different digit with it, and share their other \
            digit with each other.",
        pitfall: "All three cells must have just two candidates, and the pivot must see both \
            pincers.",
        adopts: &[],
    },
    Chapter {
        technique: "xyz-wing",
        idea: "This is an XY-wing in which the pivot has the pincers' digit too. Now any one of \
            the three cells may take it, so a cell must see all three to lose it.",
        spotting: "Start from a cell with three candidates. Look for one pincer in its box, and \
            the other on its row or column. The cells to clear are the two beside the pivot, on \
            that line.",
        pitfall: "A cell that sees both pincers but not the pivot keeps the digit.",
        adopts: &["wxyz-wing"],
    },
    Chapter {
        technique: "w-wing",
        idea: "Take two cells with the same two candidates that do not see each other, which \
            are the twins. If both took the first digit, some unit would have no place left for \
            it. That unit is the bridge. So at least one twin takes the second digit.",
        spotting: "When you see twins that share no unit, check whether a cell that sees both has \
            one of their digits. If so, look for a unit in which the other digit has two places, \
            one in line with each twin.",
        pitfall: "Every place of the bridge must see a twin. Remove the digit that the bridge \
            does not use.",
        adopts: &[],
    },
    Chapter {
        technique: "swordfish",
        idea: "An X-wing can have three lines. If three rows have a digit only in the same \
            three columns, their three copies supply those three columns. Patterns of this kind \
            are called fish.",
        spotting: "For one digit, list the rows that have two or three places, with their \
            columns. Look for three rows that make only three columns together, as you would for a \
            naked triple.",
        pitfall: "One place of the base in a fourth column spoils it.",
        adopts: &["jellyfish", "exotic-fish"],
    },
    Chapter {
        technique: "finned-x-wing",
        idea: "An extra place that spoils a fish is called a fin. Either a fin has the digit, \
            or the fish holds after all. A cell that the fish would clear, and that also sees \
            every fin, loses the digit both ways.",
        spotting: "When an X-wing fails only by a place or two in the box of one corner, do not \
            give up. Look in that same box, along the line of the cover.",
        pitfall: "The fins must all be in one box, and only the cells of that box lose the \
            digit.",
        adopts: &["fish"],
    },
    Chapter {
        technique: "unique-rectangle-1",
        idea: "A proper puzzle has just one solution. Four blanks on two rows, two columns and \
            two boxes cannot end up with just two digits, because those could swap and give a \
            second solution. The corners with only those digits are the floor. The roof has extra \
            candidates, and one of them must be true.",
        spotting: "When you find a naked pair on a line, look across from it for a third cell \
            with the same two candidates. Then look at the fourth corner.",
        pitfall: "The rectangle must lie in two boxes and not four, and no corner may be a \
            given. It is safe only in a puzzle that you know has one solution.",
        adopts: &["uniqueness"],
    },
    Chapter {
        technique: "bug-plus-1",
        idea: "If every blank had two candidates, and every candidate had two places in each \
            unit, the grid would have two solutions or none. That is called a bivalue universal \
            grave, or BUG. When a single candidate is all that keeps the grid from it, that \
            candidate is true.",
        spotting: "Late in a puzzle, notice when nearly every cell has two candidates. If just \
            one has three, count each of its digits along its row.",
        pitfall: "Check every blank. With a second cell of three candidates, either extra may be \
            the true one.",
        adopts: &[],
    },
    Chapter {
        technique: "colour-trap",
        idea: "Where a digit has just two places in a unit, one is true and the other false. \
            Such pairs often join up, and then they all switch together. Two colours keep track of \
            that: one colour is all true, and the other all false.",
        spotting: "Pick a digit that has many units with two places. Colour one pair, and spread \
            out from it as far as you can. Then look at the places that have no colour.",
        pitfall: "Colour only along units with exactly two places. With a third place, both \
            cells may be false.",
        adopts: &["colouring"],
    },
    Chapter {
        technique: "x-chain",
        idea: "Two places of a digit in a unit are a strong link: if one is false, the other is \
            true. Two places that see each other are a weak link: if one is true, the other is \
            false. Take them in turns, with a strong link first and last, and one end of the chain \
            must be true. A skyscraper is such a chain, with two strong links.",
        spotting: "Mark the strong links of one digit. Start at an end of one, and say 'off, on' \
            along it. Hop to any place that you see from there and that starts another strong \
            link, and go on.",
        pitfall: "Each step from off to on needs a unit with just two places. Only the hops \
            between them may use a unit with more.",
        adopts: &[],
    },
    Chapter {
        technique: "xy-chain",
        idea: "A cell with two candidates is a strong link too: if it is not the one, it is the \
            other. Such cells can pass an effect along, each to a cell that it sees. An XY-wing is \
            such a chain, with three cells.",
        spotting: "Look for two cells of two candidates that share a digit, and a cell that sees \
            both and has it too. Suppose that the first is not that digit, and try to reach the \
            second through cells with two candidates.",
        pitfall: "Every cell of the chain must have just two candidates, and must see the one \
            before it.",
        adopts: &["remote-pair"],
    },
    Chapter {
        technique: "aic",
        idea: "An alternating inference chain, or AIC, mixes both kinds of strong link. A weak \
            link can be two digits of one cell, as well as two places of one digit. Two candidates \
            that have a weak link are said to clash. As before, one end of the chain is true.",
        spotting: "Start where there are many strong links. After each 'on', compare that \
            candidate with the start. If they are one digit, look for a cell that sees both. If \
            they are different digits in cells that see each other, each cell loses the other's \
            digit.",
        pitfall: "Strong and weak links must take turns, and the first and the last must be \
            strong.",
        adopts: &["chains"],
    },
    Chapter {
        technique: "als-xz",
        idea: "Some cells of a unit that have one digit more than there are cells are an almost \
            locked set. Take any digit away, and the set needs all the others. If two such sets \
            cannot both have a digit X, one of them loses it. That one then holds any other digit \
            Z that the two share.",
        spotting: "A cell with two candidates is the smallest such set, so start with one of \
            those. Look in a unit nearby for a naked pair or triple that is spoilt by one digit, \
            and see whether the two share two digits.",
        pitfall: "Every X of one set must see every X of the other. A cell must see every Z of \
            both sets to lose it.",
        adopts: &["sets", "als-aic", "als-discontinuous-loop", "als-continuous-loop"],
    },
    Chapter {
        technique: "forcing-net",
        idea: "When no pattern helps, you can try a digit and see what follows. Unlike a chain, \
            a net keeps all that it has found, so one step may rest on several earlier ones. If it \
            runs into a contradiction, the digit was wrong. That is a proof, and no guess.",
        spotting: "Pick a cell with two candidates that has many strong links around it. Work in \
            pencil or in another colour, and take all of it back afterwards.",
        pitfall: "A try that runs out of singles with no contradiction proves nothing, for or \
            against.",
        adopts: &["forcing", "templates", "exotic"],
    },
];
