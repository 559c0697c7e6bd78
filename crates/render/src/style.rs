//! How each mark is shown. Each has a sign and a shape of its own, so colour is never needed.

use ninebit_candidates::{Part, Role, Scene};
use nu_ansi_term::{Color, Style};

pub struct MarkStyle {
    label: &'static str,
    pub sign: &'static str,
    colour: Color,
    /// The class in `board.css`.
    pub class: &'static str,
    /// An SVG path around the origin.
    pub shape: &'static str,
}

const CIRCLE: &str = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const RING: &str = "m-12.5 0a12.5 12.5 0 1 0 25 0a12.5 12.5 0 1 0-25 0";
const SQUARE: &str = "m-9-9h18v18h-18z";

#[rustfmt::skip]
static ROLES: [(Role, MarkStyle); 6] = [
    (Role::Pattern, MarkStyle { label: "pattern", sign: "*", colour: Color::Cyan, class: "pattern", shape: CIRCLE }),
    (Role::Extra, MarkStyle { label: "extra", sign: "^", colour: Color::Magenta, class: "extra", shape: "m0-11 11 11-11 11-11-11z" }),
    (Role::On, MarkStyle { label: "taken as true", sign: "+", colour: Color::Blue, class: "on", shape: CIRCLE }),
    (Role::Off, MarkStyle { label: "taken as false", sign: "~", colour: Color::Yellow, class: "off", shape: CIRCLE }),
    (Role::Removed, MarkStyle { label: "removed", sign: "-", colour: Color::Red, class: "removed", shape: "m-8.5-8.5h17v17h-17zm0 17 4-4m9-9 4-4m0 17-4-4m-9-9-4-4" }),
    (Role::Placed, MarkStyle { label: "placed", sign: "=", colour: Color::Green, class: "placed", shape: SQUARE }),
];

#[rustfmt::skip]
pub static ASSUMED: MarkStyle = MarkStyle { label: "assumed true", sign: "?", colour: Color::Magenta, class: "assumed", shape: RING };
#[rustfmt::skip]
pub static SUPPOSED: MarkStyle = MarkStyle { label: "from outer cases", sign: "[n]", colour: Color::Magenta, class: "supposed-cell", shape: SQUARE };
#[rustfmt::skip]
pub static CONTRADICTION: MarkStyle = MarkStyle { label: "contradiction", sign: "!", colour: Color::Red, class: "contradiction", shape: SQUARE };
#[rustfmt::skip]
pub static BLOCKER: MarkStyle = MarkStyle { label: "blocks other cells", sign: "(n)", colour: Color::Default, class: "blocker", shape: CIRCLE };

impl MarkStyle {
    pub fn of(role: Role) -> &'static Self {
        &ROLES.iter().find(|(own, _)| *own == role).unwrap_or(&ROLES[0]).1
    }

    /// The styles that occur in `scene`, each with what its legend calls it.
    pub fn legend(scene: &Scene) -> impl Iterator<Item = (&'static Self, &str)> {
        let diagram = scene.diagram();
        let used = ROLES.iter().filter(|(role, _)| diagram.roles.values().any(|it| it == role));
        let roles = used.map(|(role, style)| {
            (style, diagram.labels.get(role).map_or(style.label, String::as_str))
        });
        let shown = |style: &'static Self, occurs: bool| occurs.then_some((style, style.label));
        let assumed = |(_, holds)| (&ASSUMED, if holds { ASSUMED.label } else { "assumed false" });
        let before = [
            shown(&BLOCKER, !diagram.blocks.is_empty()),
            shown(&SUPPOSED, !diagram.supposed.is_empty()),
            diagram.assumed.map(assumed),
        ];
        before
            .into_iter()
            .flatten()
            .chain(roles)
            .chain(shown(&CONTRADICTION, !diagram.contradiction.is_empty()))
    }

    /// What a step changes stands out in reverse.
    pub fn on_terminal(&self) -> Style {
        let style = self.colour.bold();
        if matches!(self.class, "removed" | "placed") { style.reverse() } else { style }
    }
}

/// How one part of a pattern is shown. Its line tells it from the others where there is no colour.
pub struct PartStyle {
    pub colour: Color,
    /// The class in `board.css`.
    pub class: &'static str,
    /// How far within the border its outline runs, as a share of a cell.
    pub inset: f32,
    /// What its outline is called, and the lengths of its dashes and gaps as shares of a cell.
    pub line: (&'static str, &'static [f32]),
}

#[rustfmt::skip]
static PARTS: [PartStyle; 6] = [
    PartStyle { colour: Color::Cyan, class: "part-a", inset: 0.03, line: ("solid", &[]) },
    PartStyle { colour: Color::Yellow, class: "part-b", inset: 0.07, line: ("dashed", &[0.2, 0.13]) },
    PartStyle { colour: Color::Green, class: "part-c", inset: 0.05, line: ("dotted", &[0.01, 0.1]) },
    PartStyle { colour: Color::Magenta, class: "part-d", inset: 0.03, line: ("dash-dotted", &[0.22, 0.1, 0.01, 0.1]) },
    PartStyle { colour: Color::Blue, class: "part-e", inset: 0.07, line: ("long-dashed", &[0.42, 0.08]) },
    PartStyle { colour: Color::LightRed, class: "part-f", inset: 0.05, line: ("sparsely dotted", &[0.03, 0.22]) },
];

impl PartStyle {
    /// Each part of `scene`, with its style. After six, the styles start again.
    pub fn of_parts(scene: &Scene) -> impl Iterator<Item = (&Part, &'static Self)> {
        scene.diagram().parts.iter().zip(PARTS.iter().cycle())
    }
}
