//! A tree of moves, with its root at the top.

use askama::{Template, filters::HtmlSafe};

use super::cells::bare_figures;
use crate::{
    map::Tree,
    nim::{Look, Move, Setup},
    say,
    text::{Language, Text},
    web::ui::{layout::CELL, so_far::symbol},
};

/// From one level to the next.
const DROP: usize = 76;
const GAP: usize = 8;
const LETTER_WIDTH: usize = 9;
const LEAST_WIDTH: usize = 7 * CELL;
/// More moves from one position than this could not be read. The page says that there are others.
pub(crate) const MOST_BRANCHES: usize = 16;

struct Node {
    /// Where its middle is.
    x: usize,
    y: usize,
    text: String,
    is_gold: bool,
    /// The move that leads to it, and where its parent's middle is.
    reached_by: Option<(Text, usize)>,
}

#[derive(Template)]
#[template(path = "ui/map/tree.html")]
pub(crate) struct TreePicture<'a> {
    t: &'a Language,
    setup: &'a Setup,
    nodes: Vec<Node>,
    node_width: usize,
    leaves: usize,
    /// Each position is lettered P or N.
    is_formal: bool,
}

impl HtmlSafe for TreePicture<'_> {}

pub(crate) fn tree<'a>(
    t: &'a Language,
    setup: &'a Setup,
    tree: &Tree,
    &is_formal: &bool,
) -> TreePicture<'a> {
    let node_width = (LETTER_WIDTH * (label(setup, tree).chars().count() + 1)).max(CELL);
    let mut picture = TreePicture { t, setup, nodes: Vec::new(), node_width, leaves: 0, is_formal };
    picture.add(tree, 0);
    picture
}

fn label(setup: &Setup, tree: &Tree) -> String {
    if let [size] = tree.piles[..] {
        say::as_seen(setup, size).to_string()
    } else {
        bare_figures(&tree.piles)
    }
}

impl TreePicture<'_> {
    /// Puts a position above the middle of its branches, and gives its index.
    fn add(&mut self, tree: &Tree, level: usize) -> usize {
        let shown = &tree.branches[..tree.branches.len().min(MOST_BRANCHES)];
        let children: Vec<usize> =
            shown.iter().map(|(_, branch)| self.add(branch, level + 1)).collect();
        let x = if let (Some(&first), Some(&last)) = (children.first(), children.last()) {
            self.nodes[first].x.midpoint(self.nodes[last].x)
        } else {
            self.leaves += 1;
            self.leaves * self.pitch() - self.pitch() / 2
        };
        for ((take, _), child) in shown.iter().zip(children) {
            self.nodes[child].reached_by = Some((self.move_name(take), x));
        }
        let text = label(self.setup, tree);
        self.nodes.push(Node { x, y: level * DROP, text, is_gold: tree.is_gold, reached_by: None });
        self.nodes.len() - 1
    }

    fn pitch(&self) -> usize {
        self.node_width + GAP + if self.is_formal { LETTER_WIDTH } else { 0 }
    }

    /// Piles have no letters here, since their numbers show which one has changed.
    fn move_name(&self, take: &Move) -> Text {
        if take.width() == 1 || self.setup.look == Look::Queen {
            symbol(self.setup, take)
        } else {
            Text::formula(format_args!("−{}", take.amount()))
        }
    }

    fn view_box(&self) -> String {
        let width = self.leaves * self.pitch() + LETTER_WIDTH;
        let canvas = width.max(LEAST_WIDTH);
        let height = self.nodes.iter().map(|node| node.y).fold(DROP, usize::max) + CELL + GAP;
        format!("-{} -4 {canvas} {height}", (canvas - width) / 2)
    }
}
