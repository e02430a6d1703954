//! One level, at whichever stage the learner has reached.

use std::sync::Arc;

use askama::{Template, filters::HtmlSafe};

use super::{picture::PicturePart, trail::Links};
use crate::{
    path::{Goal, Hint, Learner, Level, MOST_STARS, Play, Stage},
    room::BySide,
    say,
    text::{Language, Text},
    view::{Badge, LEARNER, Table, WinPicture},
    web::{
        forms::Form,
        map::{
            self,
            fields::{Fields, field},
            part::MapPart,
        },
        page::Page,
        ui::{self, TurnForm, Verb},
    },
};

/// After this many losses a hint is offered, and not only there to be asked for.
const LOSSES_BEFORE_OFFER: u16 = 2;

/// Where a level is played.
#[derive(Debug)]
pub(in crate::web) struct Place {
    /// Where its forms are sent, with the server's sub-path and without a query.
    pub action: String,
    /// The fields with which that page knows whose level this is, and which.
    pub kept: Fields,
    pub is_in_room: bool,
    /// The level that a win leads on to.
    pub next: Option<&'static Level>,
    pub links: Links,
}

#[derive(Template)]
#[template(path = "path/level.html")]
pub(in crate::web) struct LevelPart {
    t: &'static Language,
    place: Place,
    pub play: Play,
    stage: Stage,
    stars: u8,
    table: Table,
    sides: BySide<Badge>,
    map: Option<MapPart>,
    /// The address of this board's blank map, which a hint leads to.
    blank_map: String,
}

impl HtmlSafe for LevelPart {}

impl LevelPart {
    /// `query` says what a map shows.
    pub fn new(
        page: &Page,
        place: Place,
        learner: &Learner,
        level: &'static Level,
        query: &Form,
    ) -> Self {
        let play = learner.at(level);
        let stage = play.stage();
        let map = play.blank_map().filter(|_| stage == Stage::Mapping).map(|blank| {
            let (action, kept) = (place.action.clone(), place.kept.clone());
            let place = map::part::Place { action, kept, is_recorded: place.is_in_room };
            let mut part = MapPart::new(page.t, place, blank, Arc::new(play.worksheet()), query);
            // A move that cannot be played leaves the learner at the question, to choose another.
            part.try_move().ok();
            part
        });
        Self {
            t: page.t,
            stars: learner.stars.on(level),
            table: Table::of_level(&play),
            sides: Table::sides(Some(LEARNER.other())),
            blank_map: page.url(map::visitor::path(&play.setup)),
            place,
            play,
            stage,
            map,
        }
    }

    pub fn is_passed(&self) -> bool {
        self.stage == Stage::Passed
    }

    fn hidden(&self, act: &str) -> Fields {
        let own = [field("do", "level"), field("step", self.play.run.step), field("act", act)];
        self.place.kept.iter().cloned().chain(own).collect()
    }

    fn form(&self) -> TurnForm<'_> {
        let Self { t, table, play, .. } = self;
        let verb =
            matches!(self.stage, Stage::ChoosingOrder | Stage::Playing).then_some(Verb::Play);
        let id = format!("{}-{}", play.level.id, play.run.step);
        TurnForm {
            posts: true,
            choosing_order: self.stage == Stage::ChoosingOrder,
            moment: Some(format!("{}-{}{}", play.level.id, play.run.round, position_name(table))),
            chain: (!table.moves.is_empty())
                .then(|| ui::ChainOfTakes::new(t, &table.top, table.chain(), &self.sides)),
            // With no undo, a slip would cost the star.
            is_sent_at_once: !play.is_for_star(),
            id,
            ..TurnForm::linking(
                t,
                self.place.action.clone(),
                &table.top,
                verb,
                self.hidden("choose"),
            )
        }
    }

    fn offers_hint(&self) -> bool {
        self.play.has_more_hints() && (self.stage == Stage::Lost || !self.play.is_for_star())
    }

    fn urges_hint(&self) -> bool {
        self.stage == Stage::Lost
            && self.offers_hint()
            && self.play.run.losses >= LOSSES_BEFORE_OFFER
    }

    fn caption(&self) -> Text {
        let (t, play) = (self.t, &self.play);
        match play.goal {
            _ if play.is_for_star() => t.path_star_game(play.run.round + 1, play.rounds),
            _ if play.run.star_try.is_some() => say::board_name(t, &play.setup),
            Goal::Puzzles => t.path_puzzle_number(play.run.round + 1, play.rounds),
            _ => say::path::name(t, play.level),
        }
    }

    /// What the opponent says, unless it is giving a hint.
    fn speech(&self) -> Text {
        let (t, play) = (self.t, &self.play);
        let last = self.table.top.last.as_ref().filter(|last| last.side != LEARNER);
        let own_move = last.map(|last| t.path_my_move(say::take(t, &play.setup, &last.take)));
        let offer = if self.urges_hint() { t.path_offer_hint() } else { Text::default() };
        match (self.stage, play.goal, own_move) {
            (Stage::Lost, Goal::Puzzles, own_move) => {
                t.paragraph([t.path_wrong_answer(), own_move.unwrap_or_default(), offer])
            }
            (Stage::Lost, ..) => t.paragraph([t.path_i_won(), offer]),
            (Stage::RoundWon, Goal::Puzzles, _) => t.path_right_answer(),
            (Stage::RoundWon, ..) => t.path_round_won(),
            _ if play.run.is_rewound => t.path_it_turned_here(),
            (Stage::ChoosingOrder, ..) => t.path_who_starts(),
            (_, Goal::Puzzles, _) => t.path_find_the_move(),
            (.., Some(own_move)) => t.paragraph([own_move, t.play_your_turn()]),
            (.., None) => t.path_your_start(play.setup.look),
        }
    }

    /// The latest hint stays in sight until the game is won.
    fn hint(&self) -> Option<Hint> {
        self.play.hint().filter(|_| self.stage != Stage::RoundWon)
    }

    fn hint_picture(&self, gold: &[Vec<u16>]) -> Option<PicturePart<'_>> {
        Some(PicturePart::new(self.t, &self.play, WinPicture::gold_so_far(&self.play, gold)?))
    }

    fn win_picture(&self) -> PicturePart<'_> {
        PicturePart::new(self.t, &self.play, WinPicture::of(&self.play))
    }

    fn win_heading(&self) -> Text {
        match self.play.goal {
            _ if self.play.is_for_star() => self.t.path_star_won(),
            Goal::Puzzles => self.t.path_puzzles_solved(),
            Goal::Map => self.t.map_is_sound(),
            Goal::Win | Goal::WinGoingFirst => {
                say::path::beaten(self.t, self.play.level.series().world)
            }
        }
    }
}

/// It changes with each move, so that pieces slide away once, and not again with a hint.
fn position_name(table: &Table) -> String {
    table.moves.iter().map(|link| format!("-{}", link.take.coins())).collect()
}
