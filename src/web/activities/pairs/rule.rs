//! Test my rule: a table or a pattern, tried against every possible opponent.

use std::collections::BTreeMap;

use askama::Template;
use axum::{
    http::{HeaderMap, header},
    response::{AppendHeaders, IntoResponse, Response},
};
use cookie::{Cookie, SameSite};
use serde::Deserialize;

use crate::{
    nim::{Failure, Recipe, plain_digits},
    say,
    text::Text,
    view::{BrokenRule, RuleTrial, TrialMove, TrialResult},
    web::{
        access::{room::OwnSeat, token},
        app::AppState,
        forms::{Entered, Form},
        page::Page,
        problem::Problem,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RuleKind {
    Table,
    Always,
    Copy,
    Sum,
    Multiple,
    Equal,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RuleFields {
    /// How many piles the board has.
    piles: Entered<usize>,
    rule: Entered<RuleKind>,
    /// The page calls these two n and r.
    number: Entered<u16>,
    plus: Entered<u16>,
}

impl RuleFields {
    fn sends_table(&self) -> bool {
        self.rule.chosen() == Some(RuleKind::Table)
    }

    /// `None` for a page that has only been opened.
    fn recipe(&self, table: &MoveTable, trial: &RuleTrial) -> Result<Option<Recipe>, Problem> {
        if self.rule.text().is_empty() {
            return Ok(None);
        }
        if self.sends_table() && trial.offers_table() {
            return table.recipe().map(Some);
        }
        // Asked before the pattern is read, or the refusals would show which patterns there are.
        trial.check_patterns_are_offered()?;
        self.pattern().map(Some)
    }

    fn pattern(&self) -> Result<Recipe, Problem> {
        Ok(match self.rule.chosen() {
            Some(RuleKind::Always) => Recipe::AlwaysTake(self.required_number()?),
            Some(RuleKind::Copy) => Recipe::Copy,
            Some(RuleKind::Sum) => Recipe::AddUpTo(self.required_number()?),
            Some(RuleKind::Multiple) => Recipe::LeaveMultiple {
                of: self.required_number()?,
                plus: self.plus.parse("plus")?.unwrap_or(0),
            },
            Some(RuleKind::Equal) => Recipe::MakeEqual,
            Some(RuleKind::Table) | None => {
                return Err(Problem::bad_field("rule", self.rule.text()));
            }
        })
    }

    fn required_number(&self) -> Result<u16, Problem> {
        self.number.parse("number")?.ok_or_else(|| Problem::MissingField("number".to_owned()))
    }
}

/// What to take at each size of one pile, from the fields `at1` to `at21`.
#[derive(Deserialize)]
#[serde(transparent)]
struct MoveTable(BTreeMap<String, String>);

impl MoveTable {
    const BIGGEST: u16 = 21;
    /// Twenty-one choices are too many to make twice, so the phone keeps the last table tested. It
    /// holds a digit for each size, and 0 for a blank.
    const COOKIE: &str = "lastcoin_table";

    fn field(size: u16) -> String {
        format!("at{size}")
    }

    fn entry(&self, size: u16) -> &str {
        self.0.get(&Self::field(size)).map_or("", String::as_str)
    }

    fn says(&self, size: &u16, amount: &u16) -> bool {
        self.entry(*size) == amount.to_string()
    }

    fn recipe(&self) -> Result<Recipe, Problem> {
        let amounts = (1..=Self::BIGGEST).map(|size| self.amount(size));
        Ok(Recipe::Table(amounts.collect::<Result<_, _>>()?))
    }

    fn amount(&self, size: u16) -> Result<Option<u16>, Problem> {
        match self.entry(size) {
            "" => Ok(None),
            entry => plain_digits(entry)
                .parse()
                .map(Some)
                .map_err(|_| Problem::bad_field(&Self::field(size), entry)),
        }
    }

    fn to_cookie(&self, path: String) -> String {
        let digit = |size| self.entry(size).chars().find(char::is_ascii_digit).unwrap_or('0');
        let digits: String = (1..=Self::BIGGEST).map(digit).collect();
        let cookie = Cookie::build((Self::COOKIE, digits));
        cookie.path(path).http_only(true).same_site(SameSite::Lax).to_string()
    }

    fn fill_from_cookie(&mut self, headers: &HeaderMap) {
        let digits = token::cookie(headers, Self::COOKIE).unwrap_or_default();
        for (size, digit) in (1..=Self::BIGGEST).zip(digits.chars()) {
            self.0.entry(Self::field(size)).or_insert_with(|| digit.to_string());
        }
    }
}

#[derive(Template)]
#[template(path = "activities/pairs/rule.html")]
struct RulePage {
    page: Page,
    seat_url: String,
    fields: RuleFields,
    table: MoveTable,
    trial: RuleTrial,
    result: Option<TrialResult>,
}

impl RulePage {
    fn opening(&self, game: &BrokenRule) -> Text {
        let t = self.page.t;
        let start = t.series(&game.start);
        match (game.rule_starts, game.tells_it_was_winnable) {
            (true, false) => t.trial_goes_first(start),
            (false, false) => t.trial_goes_second(start),
            (true, true) => t.trial_goes_first_could_win(start),
            (false, true) => t.trial_goes_second_could_win(start),
        }
    }

    fn describe(&self, made: &TrialMove) -> Text {
        let t = self.page.t;
        let take = say::take(t, &self.trial.setup, &made.take);
        let left = t.series(&made.left);
        if made.by_rule { t.trial_rule_takes(take, left) } else { t.trial_they_take(take, left) }
    }

    fn failure(&self, game: &BrokenRule) -> Text {
        let t = self.page.t;
        match game.failure {
            Failure::Loses => t.trial_lost(),
            Failure::Illegal(amount) => t.trial_illegal(t.series(&game.end), amount),
            Failure::Silent => t.trial_silent(t.series(&game.end)),
        }
    }
}

pub(crate) async fn show(
    app: AppState,
    mut page: Page,
    own: OwnSeat,
    headers: HeaderMap,
    query: Form,
) -> Result<Response, Problem> {
    let seat_url = page.url(own.path());
    let fields: RuleFields = query.read()?;
    let mut table: MoveTable = query.read()?;
    let mut cookie = None;
    if fields.sends_table() {
        cookie = Some((header::SET_COOKIE, table.to_cookie(seat_url.clone())));
    } else {
        table.fill_from_cookie(&headers);
    }

    let keys = own.room.live.view(|views| views.released_keys())?;
    let trial = RuleTrial::on_piles(fields.piles.parse("piles")?.unwrap_or(1), keys)?;
    let mut result = None;
    match fields.recipe(&table, &trial) {
        Ok(Some(recipe)) => {
            let solver = app.rooms.solvers.get(&trial.setup.board).await;
            result = Some(trial.test(&recipe, &solver)?);
        }
        Ok(None) => {}
        Err(problem) => page = page.refused(problem)?,
    }
    let response = page.show(|page| RulePage { page, seat_url, fields, table, trial, result });
    Ok((AppendHeaders(cookie), response).into_response())
}
