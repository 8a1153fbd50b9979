//! The first guesses of a strategy as an SVG picture, from left to right.

use std::fmt::Write as _;
use std::io::{Result, Write};

use keypeg_app::paint::{Paint, paints};
use keypeg_app::report::worksheet::escaped;
use keypeg_app::wording;
use keypeg_rules::Rules;
use keypeg_rules::grammar::grouped;
use keypeg_solver::{Node, Tree};

const START: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" data-keypeg-total=""#;
/// Lengths in pixels. A letter is as wide as the widest are.
const LINE: usize = 28;
const LETTER: usize = 9;
const PEG: usize = 22;
const MARGIN: usize = 12;
const HEADING: usize = 56;
const BEND: usize = 30;

struct Picture<'a> {
    rules: &'a Rules,
    paints: Vec<Paint>,
    /// The widths of a peg, of a feedback's label, and of a guess with its count.
    peg: usize,
    label: usize,
    guess: usize,
    lines: usize,
    columns: usize,
    shapes: String,
}

pub fn title(tree: &Tree) -> String {
    format!("<title>{}</title>", escaped(wording::problem_of(tree)))
}

pub fn write(tree: &Tree, depth: usize, out: &mut dyn Write) -> Result<()> {
    let (rules, secrets) = (tree.rules(), grouped(tree.root().secrets() as u128));
    let letters =
        rules.palette().map(|color| rules.symbol(color).chars().count()).max().unwrap_or(1);
    let peg = PEG.max(letters * LETTER + 8) + 2;
    let mut picture = Picture {
        rules,
        paints: paints(rules),
        peg,
        label: (rules.scoring().win(rules.pegs()).to_string().len().max(3) + 1) * LETTER,
        guess: peg * rules.pegs() + (secrets.len() + 4) * LETTER,
        lines: 0,
        columns: 0,
        shapes: String::new(),
    };
    picture.draw(tree.root(), 0, depth);
    let problem = wording::problem_of(tree);
    let figures =
        format!("{:.3} guesses on average, and at most {}.", tree.average(), tree.worst());
    let text_width = problem.chars().count().max(figures.len()) * LETTER + MARGIN;
    let width = (picture.left(picture.columns) + picture.guess).max(text_width) + MARGIN;
    let height = HEADING + picture.lines * LINE + MARGIN;
    writeln!(
        out,
        r#"{START}{}" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">"#,
        tree.total()
    )?;
    writeln!(out, r#"{}<rect width="100%" height="100%" fill="white"/>"#, title(tree))?;
    writeln!(out, r#"<text x="{MARGIN}" y="22" font-weight="bold">{}</text>"#, escaped(&problem))?;
    writeln!(out, r#"<text x="{MARGIN}" y="42">{figures}</text>"#)?;
    writeln!(out, "{}</svg>", picture.shapes)
}

impl Picture<'_> {
    fn left(&self, column: usize) -> usize {
        MARGIN + column * (self.guess + BEND + self.label)
    }

    fn add(&mut self, shape: std::fmt::Arguments) {
        writeln!(self.shapes, "{shape}").expect("a string takes any text");
    }

    /// Draws `node` beside the middle of what follows it, and gives its height on the page.
    fn draw(&mut self, node: &Node, column: usize, depth: usize) -> usize {
        self.columns = self.columns.max(column);
        let shown = node.branches().filter(|_| column + 1 < depth);
        let branches = Vec::from_iter(
            shown.map(|(feedback, next)| (feedback, self.draw(next, column + 1, depth))),
        );
        let y = match (branches.first(), branches.last()) {
            (Some((_, top)), Some((_, bottom))) => (top + bottom) / 2,
            _ => {
                self.lines += 1;
                HEADING + self.lines * LINE - LINE / 2
            }
        };
        let (x, from) = (self.left(column), self.left(column) + self.guess);
        for (feedback, end) in branches {
            let (bend, to) = (from + BEND / 2, from + BEND);
            self.add(format_args!(
                r#"<path d="M{from} {y}H{bend}V{end}H{to}" fill="none" stroke="gray"/>"#
            ));
            self.add(format_args!(
                r#"<text x="{}" y="{end}" dy=".35em">{feedback}</text>"#,
                to + 4
            ));
        }
        for (hole, color) in node.guess().colors().enumerate() {
            let rgb = self.paints.get(color.index()).map_or(0xff_ffff, |paint| paint.rgb);
            self.draw_peg(x + hole * self.peg, y, rgb, &escaped(self.rules.symbol(color)));
        }
        let left = if node.secrets() == 1 {
            "wins".to_owned()
        } else {
            format!("{} left", grouped(node.secrets() as u128))
        };
        let after_pegs = x + self.peg * self.rules.pegs() + 4;
        self.add(format_args!(
            r#"<text x="{after_pegs}" y="{y}" dy=".35em" fill="dimgray">{left}</text>"#
        ));
        y
    }

    fn draw_peg(&mut self, x: usize, y: usize, rgb: u32, symbol: &str) {
        let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
        let ink = if 30 * red + 59 * green + 11 * blue > 12_000 { "black" } else { "white" };
        let (width, top, radius) = (self.peg - 2, y - PEG / 2, PEG / 2);
        self.add(format_args!(
            r##"<rect x="{x}" y="{top}" width="{width}" height="{PEG}" rx="{radius}" fill="#{rgb:06x}" stroke="gray"/>"##
        ));
        self.add(format_args!(
            r#"<text x="{}" y="{y}" dy=".35em" text-anchor="middle" fill="{ink}">{symbol}</text>"#,
            x + width / 2
        ));
    }
}

/// The total of a picture, if `text` is one that [`write()`] began.
pub fn total(text: &str) -> Option<u64> {
    text.strip_prefix(START)?.split_once('"')?.0.parse().ok()
}
