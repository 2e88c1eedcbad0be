//! A diagram laid out and drawn.

use super::diagram::{Arrow, Card, Diagram, Lines, Look, Style};
use dagre::graph::Graph;
use dagre::layout::types::LabelPos;
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, Point, RankDir, Ranker};
use html_escape::encode_text;
use std::collections::BTreeMap;
use wayworn_formats::Problem;

/// The layout's time grows faster than the number of arrows.
const MOST_ARROWS: usize = 3000;
const CARD_PADDING: f64 = 8.0;
const LABEL_PADDING: f64 = 4.0;
/// How far an arrow runs straight before a box.
const TIP: f64 = 8.0;
const MARGIN: f64 = 16.0;

const HEAD: &str = r##"<style>
text { font: 13px Helvetica, Arial, "Liberation Sans", sans-serif; }
.title { font-weight: bold; }
.remark { font-style: italic; }
.condition { font: 11px "DejaVu Sans Mono", Menlo, Consolas, monospace; }
.arrow { fill: none; stroke: #777; stroke-width: 1.3; marker-end: url(#tip); }
g:target > rect { stroke-width: 5; }
</style>
<marker id="tip" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="7" markerHeight="7" orient="auto"><path d="M0 0L10 5L0 10z" fill="#777"/></marker>
<rect width="100%" height="100%" fill="#fff"/>
"##;

/// A rectangle, by its middle.
#[derive(Clone, Copy)]
struct Frame {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

impl Frame {
    fn new(x: Option<f64>, y: Option<f64>, (width, height): (f64, f64)) -> Self {
        let (x, y) = (x.unwrap_or_default(), y.unwrap_or_default());
        Self {
            x,
            y,
            width,
            height,
        }
    }

    fn corner(self) -> (f64, f64) {
        (self.x - self.width / 2.0, self.y - self.height / 2.0)
    }

    fn rectangle(self, attributes: &str) -> String {
        let ((x, y), Self { width, height, .. }) = (self.corner(), self);
        format!(
            r#"<rect x="{x:.0}" y="{y:.0}" width="{width:.0}" height="{height:.0}" {attributes}/>"#
        )
    }
}

pub fn write(diagram: &Diagram) -> Result<String, Problem> {
    if diagram.arrows.len().max(diagram.cards.len()) > MOST_ARROWS {
        return Err(Problem::new(format!(
            "{} has more than {MOST_ARROWS} boxes or arrows, too many to lay out; use DOT or JSON",
            diagram.title
        )));
    }
    let graph = lay_out(diagram);
    let card_frame = |at: usize| {
        let node = graph.node(&at.to_string()).expect("every card is laid out");
        Frame::new(node.x, node.y, size(&diagram.cards[at].text, CARD_PADDING))
    };
    let edge_of = |arrow: &Arrow| {
        let edge = graph.edge(&arrow.from.to_string(), &arrow.to.to_string(), None);
        edge.expect("every arrow is laid out")
    };
    let (mut boxes, mut frames) = (String::new(), Vec::new());
    for arrow in &diagram.arrows {
        let edge = edge_of(arrow);
        frames.extend(
            edge.points
                .iter()
                .map(|it| Frame::new(Some(it.x), Some(it.y), (0.0, 0.0))),
        );
        if !arrow.label.lines.is_empty() {
            let frame = Frame::new(edge.x, edge.y, size(&arrow.label, LABEL_PADDING));
            boxes += &frame.rectangle(r##"rx="3" fill="#fff" stroke="#ddd""##);
            boxes += &text(&arrow.label, frame, LABEL_PADDING);
            frames.push(frame);
        }
    }
    for (at, it) in diagram.cards.iter().enumerate() {
        boxes += &card(at, it, card_frame(at));
        frames.push(card_frame(at));
    }
    let router = Router::new(&frames, diagram.is_sideways);
    let path = |it: &Arrow| router.path(it, [it.from, it.to].map(card_frame), &edge_of(it).points);
    let paths = String::from_iter(diagram.arrows.iter().map(path));
    let extent = |end: fn(&Frame) -> f64| frames.iter().map(end).fold(0.0, f64::max) + MARGIN;
    let width = extent(|it| it.x + it.width / 2.0);
    let height = extent(|it| it.y + it.height / 2.0);
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
         viewBox=\"0 0 {width:.0} {height:.0}\">\n<title>{}</title>\n{HEAD}{paths}{boxes}</svg>\n",
        encode_text(diagram.title)
    ))
}

fn lay_out(diagram: &Diagram) -> Graph<NodeLabel, EdgeLabel> {
    // Cycles are broken by reversing arrows, which may then run beside others.
    let mut graph = Graph::with_options(dagre::graph::GraphOptions {
        multigraph: true,
        ..Default::default()
    });
    let mut order = Vec::from_iter(diagram.cards.iter().enumerate());
    order.sort_by_key(|(_, card)| card.look != Look::Entry);
    for (at, card) in order {
        let (width, height) = size(&card.text, CARD_PADDING);
        graph.set_node(
            at.to_string(),
            Some(NodeLabel {
                width,
                height,
                ..Default::default()
            }),
        );
    }
    for arrow in &diagram.arrows {
        let (width, height) = size(&arrow.label, LABEL_PADDING);
        let label = EdgeLabel {
            width,
            height,
            labelpos: LabelPos::Center,
            ..Default::default()
        };
        graph.set_edge(
            arrow.from.to_string(),
            arrow.to.to_string(),
            Some(label),
            None,
        );
    }
    let (rankdir, ranker, ranksep) = match diagram.is_sideways {
        true => (RankDir::LR, Ranker::TightTree, 130.0),
        false => (RankDir::TB, Ranker::NetworkSimplex, 80.0),
    };
    let options = LayoutOptions {
        rankdir,
        ranker,
        ranksep,
        // Options stay in the order written, unless another has fewer crossings.
        tie_keep_first: true,
        nodesep: 16.0,
        edgesep: 12.0,
        marginx: MARGIN,
        marginy: MARGIN,
        ..Default::default()
    };
    dagre::layout(&mut graph, Some(options));
    graph
}

fn line_height(style: Style) -> f64 {
    match style {
        Style::Gap => 5.0,
        Style::Condition => 14.0,
        _ => 16.0,
    }
}

/// The viewer chooses the font, so this errs on the wide side.
fn line_width(style: Style, text: &str) -> f64 {
    let of_letter = |letter: char| match letter {
        '\u{2E80}'.. => 13.0,
        _ if style == Style::Condition => 6.7,
        'i' | 'j' | 'l' | '\'' => 3.1,
        ' ' | '.' | ',' | ':' | ';' | '!' | 'f' | 't' | 'I' | '[' | ']' => 3.8,
        'r' | '-' | '(' | ')' => 4.5,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' | '—' => 12.0,
        _ if letter.is_uppercase() => 9.4,
        _ if letter.is_ascii() => 7.3,
        _ => 7.9,
    };
    let boldness = if style == Style::Title { 1.1 } else { 1.0 };
    text.chars().map(of_letter).sum::<f64>() * boldness
}

fn size(text: &Lines, padding: f64) -> (f64, f64) {
    let widths = text
        .lines
        .iter()
        .map(|(style, text)| line_width(*style, text));
    let height: f64 = text.lines.iter().map(|it| line_height(it.0)).sum();
    (
        widths.fold(0.0, f64::max).ceil() + 2.0 * padding,
        height + 2.0 * padding,
    )
}

fn text(text: &Lines, frame: Frame, padding: f64) -> String {
    const DESCENT: f64 = 4.0;
    let (left, top) = frame.corner();
    let (x, mut y, mut svg) = (left + padding, top + padding - DESCENT, String::from("\n"));
    for (style, line) in &text.lines {
        y += line_height(*style);
        let class = match style {
            Style::Gap => continue,
            Style::Title => r#" class="title""#,
            Style::Condition => r#" class="condition""#,
            Style::Remark => r#" class="remark""#,
            Style::Words | Style::Finding(_) => "",
        };
        let (fill, line) = (style.colour(), encode_text(line));
        svg += &format!("<text x=\"{x:.0}\" y=\"{y:.0}\" fill=\"{fill}\"{class}>{line}</text>\n");
    }
    svg
}

fn card(at: usize, card: &Card, frame: Frame) -> String {
    let (fill, outline) = card.colours();
    let shape = match card.look {
        Look::Exit | Look::Jump(_) => r#"rx="16""#,
        Look::Unreached => r#"rx="6" stroke-dasharray="5 3""#,
        _ => r#"rx="6""#,
    };
    let width = if card.severity.is_some() { 2.5 } else { 1.2 };
    let paint = format!(r#"{shape} fill="{fill}" stroke="{outline}" stroke-width="{width}""#);
    let inside = frame.rectangle(&paint) + &text(&card.text, frame, CARD_PADDING);
    match card.look {
        Look::Jump(to) => format!("<a href=\"#n{to}\">{inside}</a>\n"),
        _ => format!("<g id=\"n{at}\">{inside}</g>\n"),
    }
}

/// Keeps arrows clear of boxes. Boxes stand in ranks, and an arrow bends only between ranks.
struct Router {
    is_sideways: bool,
    /// By the middle of each rank, half the depth of its deepest box.
    ranks: BTreeMap<i64, f64>,
}

impl Router {
    fn new(frames: &[Frame], is_sideways: bool) -> Self {
        let mut router = Self {
            is_sideways,
            ranks: BTreeMap::new(),
        };
        for frame in frames {
            let (along, half) = (router.turn(frame.x, frame.y).0, router.half_depth(*frame));
            let deepest = router.ranks.entry(along.round() as i64).or_default();
            *deepest = deepest.max(half);
        }
        router
    }

    /// From `x` and `y` to distances along and across the flow, or back.
    fn turn(&self, a: f64, b: f64) -> (f64, f64) {
        if self.is_sideways { (a, b) } else { (b, a) }
    }

    fn half_depth(&self, frame: Frame) -> f64 {
        self.turn(frame.width, frame.height).0 / 2.0
    }

    fn path(&self, arrow: &Arrow, [from, to]: [Frame; 2], points: &[Point]) -> String {
        let between = points
            .get(1..points.len().saturating_sub(1))
            .unwrap_or_default();
        let between = between.iter().map(|it| self.turn(it.x, it.y));
        let (mut first, mut last) = (self.turn(from.x, from.y), self.turn(to.x, to.y));
        let way = (last.0 - first.0).signum();
        if way < 0.0 {
            // An arrow that runs back keeps off the middle, which the others use.
            first.1 += self.turn(from.width, from.height).1 / 4.0;
            last.1 += self.turn(to.width, to.height).1 / 4.0;
        }
        let stops = Vec::from_iter([first].into_iter().chain(between).chain([last]));
        let point = |along, across| {
            let (x, y) = self.turn(along, across);
            format!("{x:.0} {y:.0}")
        };
        let half_rank = |along: f64| {
            self.ranks
                .get(&(along.round() as i64))
                .map_or(0.0, |it| it * way)
        };
        let mut steps = format!("M{}", point(first.0 + way * self.half_depth(from), first.1));
        for (a, b) in stops.iter().zip(&stops[1..]) {
            let (leave, arrive) = (a.0 + half_rank(a.0), b.0 - half_rank(b.0) - way * TIP);
            let middle = leave.midpoint(arrive);
            let curve = [point(middle, a.1), point(middle, b.1), point(arrive, b.1)].join(" ");
            steps += &format!("L{}C{curve}", point(leave, a.1));
        }
        steps += &format!("L{}", point(last.0 - way * self.half_depth(to), last.1));
        let dashes = if arrow.is_call {
            r#" stroke-dasharray="6 4""#
        } else {
            ""
        };
        format!("<path class=\"arrow\" d=\"{steps}\"{dashes}/>\n")
    }
}
