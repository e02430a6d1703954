//! A map at whichever step its worksheet has reached.

use std::sync::Arc;

use askama::{Template, filters::HtmlSafe};
use url::form_urlencoded;

use super::fields::{self, Fields, MapFields, PatternKind, field};
use crate::{
    map::{BlankMap, Challenge, Milestone, Pattern, Piles, Shape, Worksheet},
    nim::{Move, Setup},
    room::{Choice, Rejection, Side},
    say,
    text::Language,
    view::Tabletop,
    web::{
        forms::{Form, turn::write_move},
        problem::Problem,
        ui::{self, MapCells, TurnForm, Verb, place_name},
    },
};

/// With more moves than this, the hint points to the map and does not list them. map.js is told it.
pub(super) const MOST_PLACES_LISTED: usize = 6;

/// Where a map is made.
#[derive(Debug)]
pub(in crate::web) struct Place {
    /// The page's address, with the server's sub-path and without a query.
    pub action: String,
    /// The fields with which that page knows which map this is.
    pub kept: Fields,
    /// A room keeps the worksheet, so work on it is posted. Otherwise it is all in the address.
    pub is_recorded: bool,
}

enum Step {
    /// The position is the one that is chosen.
    Marking(Piles),
    Challenged(Challenge),
    Pattern,
    Proof(Pattern),
    FarQuestion(Pattern),
}

#[derive(Template)]
#[template(path = "map/part.html")]
pub(in crate::web) struct MapPart {
    pub(super) t: &'static Language,
    place: Place,
    pub(super) blank: BlankMap,
    pub(super) sheet: Arc<Worksheet>,
    /// For an invention, whether its inventor said that the first player wins.
    pub prediction: Option<bool>,
    step: Step,
    /// The move that the student has shown, in answer to a challenge.
    tried: Option<Move>,
    /// What was sent, so that a refused form can be shown as it was left.
    sent: Form,
}

impl HtmlSafe for MapPart {}

impl MapPart {
    /// `query` says what to show. Any work in it has already been entered on the sheet, or refused.
    pub fn new(
        t: &'static Language,
        place: Place,
        blank: BlankMap,
        sheet: Arc<Worksheet>,
        query: &Form,
    ) -> Self {
        let asked: MapFields = query.read().unwrap_or_default();
        let standing = sheet.challenge.clone().filter(|challenge| {
            asked.challenge.is_set() && blank.still_stands(challenge, &sheet.marks)
        });
        let step = match (sheet.milestone, standing, sheet.pattern.clone()) {
            (Milestone::Begun, Some(challenge), _) => Step::Challenged(challenge),
            (Milestone::Begun, None, _) => Step::Marking(chosen(&blank, &sheet, &asked)),
            (Milestone::Pattern, _, Some(pattern)) => Step::Proof(pattern),
            (Milestone::Proof, _, Some(pattern)) => Step::FarQuestion(pattern),
            _ => Step::Pattern,
        };
        Self { t, place, blank, sheet, prediction: None, step, tried: None, sent: query.clone() }
    }

    /// Takes in the move that the query shows in answer to a challenge, unless it is against the rules.
    pub fn try_move(&mut self) -> Result<(), Problem> {
        let Step::Challenged(Challenge::NoWayToGold { at }) = &self.step else { return Ok(()) };
        if let Some(take) = self.sent.read::<MapFields>()?.tried_move(&self.sent)? {
            let board = self.blank.board();
            board.check(&board.position_of(at), take).map_err(Rejection::Illegal)?;
            self.tried = Some(take);
        }
        Ok(())
    }
}

/// After a mark it is the next that has none, which leads a beginner on one number at a time.
fn chosen(blank: &BlankMap, sheet: &Worksheet, asked: &MapFields) -> Piles {
    let at = asked.at().and_then(|at| blank.find(&at));
    let next = match &at {
        Some(at) if asked.mark.was_sent() && sheet.marks.contains_key(at) => {
            blank.next_unmarked(&sheet.marks, at)
        }
        Some(_) => None,
        None => blank.first_unmarked(&sheet.marks),
    };
    next.cloned().or(at).unwrap_or_else(|| blank.positions[0].clone())
}

/// Its forms and links.
impl MapPart {
    /// Whether every position has a mark, and the student has not gone back to one.
    fn is_ready_for_challenge(&self) -> bool {
        let has_picked = self.sent.has("at") && !self.sent.has("mark");
        !has_picked && self.blank.first_unmarked(&self.sheet.marks).is_none()
    }

    /// What every form carries, to get back to this worksheet.
    fn hidden(&self) -> Fields {
        let mut hidden = self.place.kept.clone();
        if !self.place.is_recorded {
            hidden.extend(fields::of_worksheet(&self.sheet));
        }
        hidden
    }

    fn link_with(&self, name: &str, value: &str) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        format!(
            "{}?{}",
            self.place.action,
            query.extend_pairs(self.hidden()).append_pair(name, value).finish()
        )
    }

    /// Tells the script when the page has turned to another map.
    fn id(&self) -> String {
        let values: Vec<&str> = self.place.kept.iter().map(|(_, value)| value.as_str()).collect();
        values.join("/")
    }

    /// Leads to the position that the student has to think about next.
    fn mend_link(&self, challenge: &Challenge) -> String {
        let at = match challenge {
            Challenge::Unsupported { at, take } => self.blank.after(at, *take).unwrap_or_default(),
            other => other.at().clone(),
        };
        self.link_with("at", &place_name(&at))
    }

    /// The form in which the student shows the move that they claimed to have.
    fn move_form<'a>(&self, table: &'a Tabletop) -> TurnForm<'a> {
        // The form has fields called `piles` and `take` of its own, so the board's go by other names.
        let renamed = |(name, value): (String, String)| match name.as_str() {
            "piles" => field("rows", value),
            "take" => field("takes", value),
            _ => (name, value),
        };
        let mut hidden: Fields = self.hidden().into_iter().map(renamed).collect();
        hidden.extend([field("challenge", "yes"), field("tries", "yes")]);
        let form =
            TurnForm::linking(self.t, self.place.action.clone(), table, Some(Verb::Play), hidden);
        TurnForm { id: format!("show-{}", place_name(table.position.piles())), ..form }
    }

    /// What a field of the pattern's form holds: what was just refused, or else the latest pattern.
    fn pattern_field(&self, name: &str) -> String {
        let latest = self.sheet.pattern.as_ref().map(fields::of_pattern).unwrap_or_default();
        let held = if self.sent.has("pattern") { self.sent.pairs() } else { &latest };
        held.iter()
            .find(|(field, _)| field == name)
            .map(|(_, value)| value.clone())
            .unwrap_or_default()
    }

    fn is_replied(&self, &case: &usize, take: &Move) -> bool {
        match self.sent.by_name().get(fields::reply_field(&case).as_str()) {
            Some(&sent) => sent == write_move(*take),
            None => self.sheet.replies.get(case) == Some(take),
        }
    }
}

/// Its pictures.
impl MapPart {
    fn cells(&self) -> MapCells<'_> {
        MapCells::new(self.t, &self.blank, &self.sheet.marks)
    }

    /// The move that a challenge plays out, if it has one yet.
    fn played(&self, challenge: &Challenge) -> Option<Move> {
        match *challenge {
            Challenge::BothGold { take, .. } | Challenge::Unsupported { take, .. } => Some(take),
            _ => self.tried,
        }
    }

    fn challenged_cells(&self, challenge: &Challenge) -> MapCells<'_> {
        let at = challenge.at();
        let left = self.played(challenge).and_then(|take| self.blank.after(at, take));
        let cells = self.cells().choosing(at);
        match left {
            Some(left) => cells.reaching(vec![left]),
            None => cells,
        }
    }

    /// The challenge's position in real pieces, with its move played.
    fn table(&self, challenge: &Challenge) -> Tabletop {
        let (board, at) = (self.blank.board(), challenge.at());
        // An empty pile keeps one gap, so that there is something to see.
        let drawn: Piles = at.iter().map(|&pile| pile.max(1)).collect();
        let setup = Setup {
            board: board.resized(&drawn).unwrap_or_else(|_| board.clone()),
            ..self.blank.setup
        };
        let table = Tabletop::showing(&setup, &board.position_of(at));
        match self.played(challenge) {
            Some(take) => table.playing(Side::Left, take),
            None => table,
        }
    }
}

/// For a program that reads the page, it is the misfit's position or else a word.
fn challenge_name(challenge: &Challenge) -> String {
    if challenge.is_misfit() { place_name(challenge.at()) } else { "unfinished".to_owned() }
}

fn is_only_unfinished(challenge: &Challenge) -> bool {
    matches!(challenge, Challenge::Unfinished { .. })
}
