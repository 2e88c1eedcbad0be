//! A diagram in Graphviz's language.

use super::diagram::{Diagram, Lines, Look, Style};

pub fn write(diagram: &Diagram) -> String {
    let mut dot = format!("digraph \"{}\" {{\n", escaped(diagram.title));
    if diagram.is_sideways {
        dot += "  rankdir=LR;\n";
    }
    dot += "  node [shape=box, fontname=Helvetica, fontsize=11, margin=0.12, height=0];\n";
    dot += "  edge [fontname=Helvetica, fontsize=10, color=\"#777777\"];\n";
    for (at, card) in diagram.cards.iter().enumerate() {
        let (label, (fill, outline)) = (label(&card.text), card.colours());
        let dashed = if card.look == Look::Unreached {
            ",dashed"
        } else {
            ""
        };
        dot += &format!(
            "  n{at} [label=\"{label}\", style=\"rounded,filled{dashed}\", \
             fillcolor=\"{fill}\", color=\"{outline}\"];\n"
        );
    }
    for arrow in &diagram.arrows {
        let (from, to, label) = (arrow.from, arrow.to, label(&arrow.label));
        let style = if arrow.is_call { "dashed" } else { "solid" };
        dot += &format!("  n{from} -> n{to} [label=\"{label}\", style={style}];\n");
    }
    dot + "}\n"
}

fn label(text: &Lines) -> String {
    let line = |(style, text): &(Style, String)| match style {
        Style::Gap => " \\l".to_owned(),
        _ => escaped(text) + "\\l",
    };
    text.lines.iter().map(line).collect()
}

/// Graphviz reads entities in a label, as well as backslashes.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;")
}
