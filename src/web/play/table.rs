//! The one table, wherever it stands: in a huddle, on the projector, or on a page of its own.

use askama::{Template, filters::HtmlSafe};
use sha2::{Digest, Sha256};
use url::form_urlencoded;

pub(crate) use super::table_address::Opponent;
use super::table_address::TableAddress;
use crate::{
    nim::{Setup, Take, named_boards},
    room::{BySide, Choice, Side, check_invention},
    say,
    text::{Language, Text},
    view::{Badge, ChainLink, Table, TableStart, Tabletop},
    web::{
        app::App,
        forms::{
            Form,
            turn::{ChoiceFields, write_moves},
        },
        problem::Problem,
        ui::{self, TurnForm, Verb},
    },
};

type Fields = Vec<(&'static str, String)>;

/// Who is at the table, which settles what it offers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seated {
    /// A team gets no computer, and keeps to the lesson's rules.
    Huddle,
    /// A visitor gets the computer only on boards that are quick to solve.
    Visitor,
    Teacher,
}

/// Where a table stands.
#[derive(Debug)]
pub(crate) struct Place {
    /// The page's address, with the server's sub-path and without a query.
    pub action: String,
    /// The fields with which that page knows which table this is.
    pub kept: Fields,
    pub seated: Seated,
    /// Whom the table is first laid for.
    pub against: Opponent,
    /// The page is a live one, which shows another state of the table without loading again.
    pub is_live: bool,
    pub seed: u64,
}

/// Mixes in the owner's id, which no visitor knows, so that the address does not reveal the deal.
pub(crate) fn secret_seed(app: &App, name: &str) -> u64 {
    let hash = Sha256::new().chain_update(app.owner.as_str()).chain_update(name).finalize();
    let mut first_bytes = [0; 8];
    first_bytes.copy_from_slice(&hash[..8]);
    u64::from_be_bytes(first_bytes)
}

/// Who plays which side.
#[derive(Debug, Clone, Copy)]
struct Players {
    against: Opponent,
    /// The side that the computer plays, unless the opponent is a friend.
    computers_side: Side,
}

impl Players {
    fn computer(self) -> Option<Side> {
        self.against.computer_level().map(|_| self.computers_side)
    }
}

#[derive(Template)]
#[template(path = "play/table.html")]
pub(crate) struct TablePart {
    t: &'static Language,
    place: Place,
    address: TableAddress,
    start: TableStart,
    /// The edits in the address that were accepted, and so go on to the next one.
    edits: Fields,
    deal: u32,
    players: Players,
    sides: BySide<Badge>,
    pub table: Table,
    /// What was wrong with the address. The table stands as it did before that.
    pub fault: Option<Problem>,
}

impl HtmlSafe for TablePart {}

/// Laying the table.
impl TablePart {
    /// Makes the edits in the query, replays its moves, and plays the one that its form chose.
    pub fn new(t: &'static Language, place: Place, start: TableStart, query: &Form) -> Self {
        let mut part = Self {
            t,
            table: Table::new(&start, place.seed),
            players: Players { against: place.against, computers_side: start.first.other() },
            sides: Table::sides(None),
            address: TableAddress::default(),
            edits: Vec::new(),
            deal: 0,
            fault: None,
            place,
            start,
        };
        part.fault = part.follow(query).err();
        if !part.offers_computer() {
            part.players.against = Opponent::Friend;
        }
        part.sides = Table::sides(part.players.computer());
        part
    }

    fn follow(&mut self, query: &Form) -> Result<(), Problem> {
        self.address = query.read()?;
        let TableAddress { against, computer, deal, .. } = &self.address;
        self.players = Players {
            against: against.parse("against")?.unwrap_or(self.players.against),
            computers_side: computer.parse("computer")?.unwrap_or(self.players.computers_side),
        };
        self.deal = deal.parse("deal")?.unwrap_or(0);
        if let Some(setup) = self.address.edited(self.start.setup())? {
            let first = self.start.first;
            self.start = TableStart::fresh(&setup);
            self.start.first = first;
            self.edits = self.address.edits();
        }
        self.table = Table::new(&self.start, self.place.seed.wrapping_add(self.deal.into()));
        for earlier in self.address.moves() {
            self.table.replay(earlier?)?;
        }
        if let Some(Choice::Take(take)) = query.read::<ChoiceFields>()?.optional_choice()? {
            self.table.play(take)?;
        }
        Ok(())
    }

    pub async fn let_computer_play(&mut self, app: &App) -> Result<(), Problem> {
        let Some(level) = self.players.against.computer_level() else { return Ok(()) };
        let solver = app.rooms.solvers.get(&self.setup().board).await;
        let side = self.players.computers_side;
        tokio::task::block_in_place(|| self.table.let_computer_play(side, level, &solver))?;
        Ok(())
    }

    fn offers_computer(&self) -> bool {
        let board = &self.setup().board;
        match self.place.seated {
            Seated::Huddle => false,
            Seated::Visitor => {
                check_invention(board).is_ok()
                    || named_boards().iter().any(|named| named.setup.board == *board)
            }
            Seated::Teacher => true,
        }
    }
}

/// Its addresses.
impl TablePart {
    fn fields(&self, players: Players, deal: u32) -> Fields {
        let mut fields = self.place.kept.clone();
        if self.place.seated != Seated::Huddle {
            fields.push(("against", players.against.to_string()));
            fields.push(("computer", players.computers_side.index().to_string()));
        }
        fields.push(("deal", deal.to_string()));
        fields
    }

    fn state(&self, players: Players, deal: u32, moves: &[ChainLink]) -> Fields {
        let mut fields = self.fields(players, deal);
        fields.extend(self.edits.iter().cloned());
        fields.push(("moves", write_moves(moves.iter().map(|link| link.take))));
        fields
    }

    fn query_for(&self, players: Players, deal: u32, moves: &[ChainLink]) -> String {
        let state = self.state(players, deal, moves);
        form_urlencoded::Serializer::new(String::new()).extend_pairs(state).finish()
    }

    fn link(&self, players: Players, deal: u32, moves: &[ChainLink]) -> String {
        format!("{}?{}", self.place.action, self.query_for(players, deal, moves))
    }

    /// The query that shows the table again, as it stands.
    pub fn query(&self) -> String {
        self.query_for(self.players, self.deal, &self.table.moves)
    }

    pub fn undo_link(&self) -> Option<String> {
        let moves = self.table.after_undo(self.players.computer())?;
        Some(self.link(self.players, self.deal, moves))
    }

    pub fn restart_link(&self) -> String {
        self.link(self.players, self.deal.wrapping_add(1), &[])
    }

    /// The ways to change who plays which side, each with its label.
    pub fn hand_overs(&self) -> Vec<(Text, String)> {
        if !self.offers_computer() || self.table.winner.is_some() {
            return Vec::new();
        }
        let t = self.t;
        let (label, against) = match self.players.against {
            Opponent::Friend => (t.table_computer_takes_over(), Opponent::Perfect),
            computer if self.table.moves.is_empty() => (t.table_go_second(), computer),
            computer => (t.table_swap_sides(), computer),
        };
        let mut offers = vec![(label, Players { against, computers_side: self.table.to_act })];
        if self.players.computer().is_some() {
            offers
                .push((t.table_play_both(), Players { against: Opponent::Friend, ..self.players }));
        }
        let link = |players| self.link(players, self.deal, &self.table.moves);
        offers.into_iter().map(|(label, players)| (label, link(players))).collect()
    }
}

/// What it shows.
impl TablePart {
    pub fn setup(&self) -> &Setup {
        self.start.setup()
    }

    pub fn form(&self) -> TurnForm<'_> {
        let table = &self.table;
        let hidden = self.state(self.players, self.deal, &table.moves);
        let verb = table.winner.is_none().then_some(Verb::Play);
        let form = TurnForm::linking(self.t, self.place.action.clone(), &table.top, verb, hidden);
        TurnForm {
            id: format!("table-{}-{}-{}", self.deal, table.moves.len(), self.position_name()),
            chain: (!table.moves.is_empty()).then(|| self.chain()),
            is_sent_at_once: true,
            ..form
        }
    }

    pub fn chain(&self) -> ui::ChainOfTakes<'_> {
        ui::ChainOfTakes::new(self.t, &self.table.top, self.table.chain(), &self.sides)
    }

    fn position_name(&self) -> String {
        self.table.top.position.piles().iter().map(|pile| format!("p{pile}")).collect()
    }

    /// Whose turn it is, or who has won.
    pub fn heading(&self) -> Text {
        let t = self.t;
        match (self.table.winner, self.players.computer()) {
            (Some(winner), Some(computer)) if winner == computer => t.play_computer_wins(),
            (Some(_), Some(_)) => t.play_you_win(),
            (Some(winner), None) => t.projector_wins(&self.sides[winner]),
            (None, Some(_)) => t.play_your_turn(),
            (None, None) => t.table_turn(&self.sides[self.table.to_act]),
        }
    }

    /// The moves since the page was last shown.
    pub fn news(&self) -> Text {
        let sentences = |top: &Tabletop| [self.last_move(top), say::surprises(self.t, top)];
        self.t.paragraph(self.table.news.iter().flat_map(sentences))
    }

    fn last_move(&self, top: &Tabletop) -> Text {
        let Some(last) = &top.last else { return Text::default() };
        if self.players.computer() == Some(last.side.other()) {
            self.t.status_your_move(say::take(self.t, &top.setup, &last.take), top.count())
        } else {
            say::last_move(self.t, top, &self.sides[last.side])
        }
    }

    fn has_refused_edits(&self) -> bool {
        self.address.rows.is_some() && self.edits.is_empty()
    }

    /// What the form for editing holds: the text that was refused, or else the board as it starts.
    fn rows_text(&self) -> String {
        let piles: Vec<String> = self.start.piles().iter().map(u16::to_string).collect();
        self.address.rows.clone().unwrap_or(piles.join(", "))
    }

    fn takes_text(&self) -> String {
        self.address.takes.clone().unwrap_or_else(|| match self.setup().board.take() {
            Take::Any => self.t.take_word_any().plain(),
            Take::Double => self.t.take_word_double().plain(),
            take => take.to_string(),
        })
    }

    fn edits_rules(&self) -> bool {
        self.place.seated != Seated::Huddle && !self.setup().board.has_chance()
    }
}
