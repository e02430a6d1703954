//! Robots: why a program cannot run, why it made no move, and the words of its steps.

use super::moves::pile_letter;
use crate::{
    nim::Position,
    robot::{
        Blunder, Comparison, Fault, Flaw, Grade, MAX_CHARACTERS, Operator, Program, Refusal,
        Source, Term, Unfit,
    },
    text::{Language, Text},
};

pub(crate) fn refusal(t: &Language, refusal: &Refusal) -> Text {
    t.program_line(refusal.line, flaw(t, &refusal.flaw))
}

fn flaw(t: &Language, flaw: &Flaw) -> Text {
    let code = Text::code;
    match flaw {
        Flaw::TooLong => t.program_length(MAX_CHARACTERS),
        Flaw::TooDeep => t.program_too_deep(),
        Flaw::NoFunction => t.program_no_function(),
        Flaw::OutsideFunction => t.program_outside_function(),
        Flaw::UnknownParameter(name) => t.program_unknown_parameter(code(name)),
        Flaw::ParameterLeftOut(name) => t.program_parameter_left_out(code(name)),
        Flaw::UnknownName(name) => t.program_unknown_name(code(name)),
        Flaw::UnknownFunction(name) => t.program_unknown_function(code(name)),
        Flaw::Arguments(name) => t.program_arguments(code(name)),
        Flaw::FunctionAsVariable(name) => t.program_function_as_variable(code(name)),
        Flaw::Misspelt { typed, meant } => t.program_misspelt(code(typed), code(meant)),
        Flaw::NotAWholeNumber(typed) => t.program_not_a_whole_number(code(typed)),
        Flaw::ConditionAfterElse => t.program_condition_after_else(),
        Flaw::Needless(word) => t.program_needless(code(word)),
        Flaw::SecondFunction(name) => t.program_second_function(code(name)),
        Flaw::SeveralValues => t.program_several_values(),
        Flaw::Random => t.program_random(),
        Flaw::OneLoopVariable => t.program_one_loop_variable(),
        Flaw::BareParameters => t.program_bare_parameters(),
        Flaw::Quotes => t.program_quotes(),
        Flaw::While => t.program_while(),
        Flaw::Jump(word) => t.program_jump(code(word)),
        Flaw::Print => t.program_print(),
        Flaw::Power => t.program_power(),
        Flaw::Dot => t.program_dot(),
        Flaw::Slice => t.program_slice(),
        Flaw::LoopInBrackets => t.program_loop_in_brackets(),
        Flaw::Tuple => t.program_tuple(),
        Flaw::RangeOutsideFor => t.program_range(),
        Flaw::Unsupported(word) => t.program_unsupported(code(word)),
        Flaw::NeedsIndent => t.program_needs_indent(),
        Flaw::StrayIndent => t.program_stray_indent(),
        Flaw::StrayElse => t.program_stray_else(),
        Flaw::Missing(sign) => t.program_missing(code(sign)),
        Flaw::MissingValue => t.program_missing_value(),
        Flaw::Unexpected(word) => t.program_unexpected(code(word)),
        Flaw::NoEffect => t.program_no_effect(),
    }
}

/// A robot's own numbers are given as symbols, since they can have more digits than a message's numbers hold.
pub(crate) fn blunder(
    t: &Language,
    blunder: Blunder,
    program: &Program,
    position: &Position,
) -> Text {
    match blunder {
        Blunder::Amount { pile, amount } => {
            let what = match position.piles() {
                [left] => t.blunder_amount(left, Text::formula(amount)),
                piles => t.blunder_amount_from_pile(
                    pile_letter(pile),
                    piles[pile],
                    Text::formula(amount),
                ),
            };
            t.paragraph([what, t.blunder_amount_advice()])
        }
        Blunder::NoSuchPile(pile) => t.blunder_no_such_pile(Text::formula(pile)),
        Blunder::NotAMove if position.piles().len() == 1 => t.blunder_not_a_move(),
        Blunder::NotAMove => t.blunder_not_a_pair(),
        Blunder::Fault(Fault::OutOfSteps) => t.fault_out_of_steps(),
        Blunder::Fault(Fault::TooBig) => t.fault_too_big(),
        Blunder::Fault(Fault::ListInList) => t.fault_list_in_list(),
        Blunder::Fault(Fault::DividedByZero) => t.fault_divided_by_zero(),
        Blunder::Fault(Fault::NoValue(slot)) => {
            t.fault_no_value(Text::code(program.variable_name(slot)))
        }
        Blunder::Fault(Fault::NoSuchItem { index, length }) => {
            t.fault_no_such_item(Text::formula(index), length)
        }
        Blunder::Fault(Fault::NeedsNumber) => t.fault_needs_number(),
        Blunder::Fault(Fault::NeedsList) => t.fault_needs_list(),
        Blunder::Fault(Fault::EmptyList) => t.fault_empty_list(),
        Blunder::Fault(Fault::RangeStandsStill) => t.fault_range_stands_still(),
        Blunder::Fault(Fault::Unpacking { names, length }) => t.fault_unpacking(names, length),
        Blunder::Fault(Fault::ReturnedNothing) => t.fault_returned_nothing(),
    }
}

pub(super) fn unfit(t: &Language, unfit: Unfit) -> Text {
    match unfit {
        Unfit::Rules => t.robots_unfit_rules(),
        Unfit::TooBig { most } => t.robots_unfit_size(most),
    }
}

pub(crate) fn grade(t: &Language, grade: &Grade) -> Text {
    match grade {
        Grade::CannotRun => t.grade_cannot_run(),
        Grade::CanLose => t.grade_can_lose(),
        Grade::NeverLoses => t.grade_never_loses(),
    }
}

pub(crate) fn term(t: &Language, term: Term, piles: usize) -> Text {
    match term {
        Term::Number(number) => Text::symbols(number),
        Term::Coins => t.steps_coins(),
        Term::TheyTook => t.steps_they_took(),
        Term::BiggestPile if piles == 2 => t.steps_bigger_pile(),
        Term::SmallestPile if piles == 2 => t.steps_smaller_pile(),
        Term::BiggestPile => t.steps_biggest_pile(),
        Term::SmallestPile => t.steps_smallest_pile(),
        Term::Pile(pile) => t.steps_pile(pile_letter(pile)),
    }
}

pub(crate) fn source(t: &Language, source: Source) -> Text {
    match source {
        Source::Bigger => t.steps_bigger_pile(),
        Source::Smaller => t.steps_smaller_pile(),
        Source::Pile(pile) => t.steps_pile(pile_letter(pile)),
    }
}

pub(crate) fn operator(t: &Language, operator: Operator) -> Text {
    match operator {
        Operator::Minus => Text::symbols('−'),
        Operator::Times => Text::symbols('×'),
        Operator::Divide => t.steps_divide(),
        Operator::Remainder => t.steps_remainder(),
        Operator::Plus | Operator::Xor | Operator::And | Operator::Or => {
            Text::symbols(operator.sign())
        }
    }
}

pub(crate) fn comparison(t: &Language, comparison: Comparison) -> Text {
    match comparison {
        Comparison::Equal => t.steps_equal(),
        Comparison::Unequal => t.steps_unequal(),
        Comparison::Less => t.steps_less(),
        Comparison::AtMost => t.steps_at_most(),
        Comparison::More => t.steps_more(),
        Comparison::AtLeast => t.steps_at_least(),
        Comparison::In | Comparison::NotIn => Text::symbols(comparison.sign()),
    }
}
