//! How each role is shown. Each has a sign and a shape of its own, so colour is never needed.

use ninebit_candidates::{Role, Scene};
use nu_ansi_term::{Color, Style};

pub struct RoleStyle {
    role: Role,
    label: &'static str,
    pub sign: char,
    colour: Color,
    /// The class in `board.css`.
    pub class: &'static str,
    /// An SVG path around the origin.
    pub shape: &'static str,
}

const CIRCLE: &str = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

#[rustfmt::skip]
static STYLES: [RoleStyle; 6] = [
    RoleStyle { role: Role::Pattern, label: "pattern", sign: '*', colour: Color::Cyan, class: "pattern", shape: CIRCLE },
    RoleStyle { role: Role::Extra, label: "extra", sign: '^', colour: Color::Magenta, class: "extra", shape: "m0-11 11 11-11 11-11-11z" },
    RoleStyle { role: Role::On, label: "taken as true", sign: '+', colour: Color::Blue, class: "on", shape: CIRCLE },
    RoleStyle { role: Role::Off, label: "taken as false", sign: '~', colour: Color::Yellow, class: "off", shape: CIRCLE },
    RoleStyle { role: Role::Removed, label: "removed", sign: '-', colour: Color::Red, class: "removed", shape: "m-8.5-8.5h17v17h-17zm0 17 4-4m9-9 4-4m0 17-4-4m-9-9-4-4" },
    RoleStyle { role: Role::Placed, label: "placed", sign: '=', colour: Color::Green, class: "placed", shape: "m-9-9h18v18h-18z" },
];

impl RoleStyle {
    pub fn of(role: Role) -> &'static Self {
        STYLES.iter().find(|style| style.role == role).unwrap_or(&STYLES[0])
    }

    /// The styles that occur in `scene`, each with what its legend calls it.
    pub fn legend(scene: &Scene) -> impl Iterator<Item = (&'static Self, &str)> {
        let diagram = scene.diagram();
        let used = STYLES.iter().filter(|style| diagram.roles.values().any(|&r| r == style.role));
        used.map(|style| {
            (style, diagram.labels.get(&style.role).map_or(style.label, String::as_str))
        })
    }

    /// What a step changes stands out in reverse.
    pub fn on_terminal(&self) -> Style {
        let style = self.colour.bold();
        if matches!(self.role, Role::Removed | Role::Placed) { style.reverse() } else { style }
    }
}
