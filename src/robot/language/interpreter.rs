//! Runs a program once.
//!
//! Every expression, every turn of a loop and every item of a list that is made or looked through
//! costs a step. So the budget bounds the memory as well as the time.

use super::{
    Branch, Comparison, Expression, Fault, Function, Operator, Parameter, Program, Statement,
    StatementKind, Value,
    syntax::{Slot, Target},
    value::{List, calculate, place_in},
};

/// It holds a value once a `return` has been reached.
type Flow = Result<Option<Value>, Fault>;

pub(in crate::robot) struct Machine<'a> {
    program: &'a Program,
    pub variables: Vec<Option<Value>>,
    pub steps_left: usize,
    /// The line that is running, or that ran last.
    pub line: usize,
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program, piles: &[u16], they_took: u16, steps: usize) -> Self {
        let sizes = || piles.iter().copied().map(i64::from);
        let argument = |parameter: &Parameter| match parameter {
            Parameter::Coins => Value::Number(sizes().sum()),
            Parameter::Piles => Value::list_of(sizes().collect()),
            Parameter::TheyTook => Value::Number(they_took.into()),
        };
        let mut variables: Vec<_> = program.parameters.iter().map(argument).map(Some).collect();
        variables.resize(program.names.len(), None);
        Self { program, variables, steps_left: steps, line: 1 }
    }

    pub fn run(&mut self) -> Result<Value, Fault> {
        self.block(&self.program.body)?.ok_or(Fault::ReturnedNothing)
    }

    fn spend(&mut self, steps: usize) -> Result<(), Fault> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Fault::OutOfSteps)?;
        Ok(())
    }
}

/// Statements.
impl Machine<'_> {
    fn block(&mut self, body: &[Statement]) -> Flow {
        for statement in body {
            if let Some(returned) = self.statement(statement)? {
                return Ok(Some(returned));
            }
        }
        Ok(None)
    }

    fn statement(&mut self, &Statement { line, ref kind }: &Statement) -> Flow {
        self.line = line;
        match kind {
            StatementKind::Assign(target, value) => {
                let value = self.value(value)?;
                self.assign(target, value)?;
            }
            StatementKind::Unpack(targets, values) => self.unpack(targets, values)?,
            StatementKind::Update(target, operator, value) => {
                self.update(target, *operator, value)?
            }
            StatementKind::If(branches) => return self.choose_branch(branches),
            StatementKind::ForEach(slot, list, body) => {
                let list = self.value(list)?.list()?.clone();
                // The body may change the list, so each item is looked up only when its turn comes.
                let items = (0..).map_while(|place| list.borrow().get(place).copied());
                return self.repeat(*slot, items, body, line);
            }
            StatementKind::ForRange(slot, bounds, body) => {
                let numbers = self.range(bounds)?;
                return self.repeat(*slot, numbers, body, line);
            }
            StatementKind::Return(Some(value)) => return self.value(value).map(Some),
            StatementKind::Return(None) => return Err(Fault::ReturnedNothing),
        }
        Ok(None)
    }

    fn choose_branch(&mut self, branches: &[Branch]) -> Flow {
        for Branch { line, condition, body } in branches {
            self.line = *line;
            let condition = condition.as_ref().map(|condition| self.value(condition));
            if condition.transpose()?.is_none_or(|condition| condition.is_true()) {
                return self.block(body);
            }
        }
        Ok(None)
    }

    fn repeat(
        &mut self,
        slot: Slot,
        items: impl Iterator<Item = i64>,
        body: &[Statement],
        line: usize,
    ) -> Flow {
        for item in items {
            self.line = line;
            self.spend(1)?;
            self.variables[slot] = Some(Value::Number(item));
            if let Some(returned) = self.block(body)? {
                return Ok(Some(returned));
            }
        }
        Ok(None)
    }

    fn range(&mut self, bounds: &[Expression]) -> Result<impl Iterator<Item = i64> + use<>, Fault> {
        let bounds: Vec<i64> =
            self.values(bounds)?.iter().map(Value::number).collect::<Result<_, _>>()?;
        let (start, stop, stride) = match bounds[..] {
            [stop] => (0, stop, 1),
            [start, stop] => (start, stop, 1),
            [start, stop, stride] if stride != 0 => (start, stop, stride),
            _ => return Err(Fault::RangeStandsStill),
        };
        let numbers = std::iter::successors(Some(start), move |number| number.checked_add(stride));
        Ok(numbers
            .take_while(move |&number| if stride > 0 { number < stop } else { number > stop }))
    }

    fn assign(&mut self, target: &Target, value: Value) -> Result<(), Fault> {
        match target {
            Target::Variable(slot) => self.variables[*slot] = Some(value),
            Target::Item(slot, index) => {
                let (list, place) = self.locate(self.variable(*slot)?, index)?;
                list.borrow_mut()[place] = as_item(&value)?;
            }
        }
        Ok(())
    }

    fn unpack(&mut self, targets: &[Target], values: &Expression) -> Result<(), Fault> {
        let values = self.value(values)?;
        let (names, length) = (targets.len(), values.list()?.borrow().len());
        if names != length {
            return Err(Fault::Unpacking { names, length });
        }
        let items = values.list()?.borrow().clone();
        targets
            .iter()
            .zip(items)
            .try_for_each(|(target, item)| self.assign(target, Value::Number(item)))
    }

    fn update(
        &mut self,
        target: &Target,
        operator: Operator,
        operand: &Expression,
    ) -> Result<(), Fault> {
        match target {
            Target::Variable(slot) => {
                let (old, operand) = (self.variable(*slot)?, self.value(operand)?);
                match (&old, self.combine(&old, operator, &operand)?) {
                    // A list is changed where it is, so every variable that holds it sees the change.
                    (Value::List(list), Value::List(new)) => list.swap(&new),
                    (_, new) => self.variables[*slot] = Some(new),
                }
            }
            Target::Item(slot, index) => {
                let (list, place) = self.locate(self.variable(*slot)?, index)?;
                let old = Value::Number(list.borrow()[place]);
                let operand = self.value(operand)?;
                let new = as_item(&self.combine(&old, operator, &operand)?)?;
                list.borrow_mut()[place] = new;
            }
        }
        Ok(())
    }
}

/// Expressions. None of them changes a variable or a list.
impl Machine<'_> {
    fn value(&mut self, expression: &Expression) -> Result<Value, Fault> {
        self.spend(1)?;
        Ok(match expression {
            Expression::Number(number) => Value::Number(*number),
            Expression::Truth(truth) => Value::Truth(*truth),
            Expression::Variable(slot) => self.variable(*slot)?,
            Expression::List(items) | Expression::Tuple(items) => {
                Value::list_of(self.values(items)?.iter().map(as_item).collect::<Result<_, _>>()?)
            }
            Expression::Item(list, index) => {
                let list = self.value(list)?;
                let (list, place) = self.locate(list, index)?;
                Value::Number(list.borrow()[place])
            }
            Expression::Call(function, arguments) => self.call(*function, arguments)?,
            Expression::Signed(factor, operand) => {
                Value::Number(calculate(*factor, Operator::Times, self.value(operand)?.number()?)?)
            }
            Expression::Not(operand) => Value::Truth(!self.value(operand)?.is_true()),
            Expression::Arithmetic(first, rest) => {
                let mut result = self.value(first)?;
                for (operator, operand) in rest {
                    let operand = self.value(operand)?;
                    result = self.combine(&result, *operator, &operand)?;
                }
                result
            }
            Expression::Compared(first, rest) => Value::Truth(self.all_hold(first, rest)?),
            Expression::And(operands) => self.first_that_is(false, operands)?,
            Expression::Or(operands) => self.first_that_is(true, operands)?,
            Expression::Choice { condition, then, otherwise } => {
                let chosen = if self.value(condition)?.is_true() { then } else { otherwise };
                self.value(chosen)?
            }
        })
    }

    fn values(&mut self, expressions: &[Expression]) -> Result<Vec<Value>, Fault> {
        expressions.iter().map(|expression| self.value(expression)).collect()
    }

    fn variable(&self, slot: Slot) -> Result<Value, Fault> {
        self.variables[slot].clone().ok_or(Fault::NoValue(slot))
    }

    fn locate(&mut self, list: Value, index: &Expression) -> Result<(List, usize), Fault> {
        let index = self.value(index)?;
        let Value::List(list) = list else { return Err(Fault::NeedsList) };
        let place = place_in(&list.borrow(), index.number()?)?;
        Ok((list, place))
    }

    fn all_hold(
        &mut self,
        first: &Expression,
        rest: &[(Comparison, Expression)],
    ) -> Result<bool, Fault> {
        let mut left = self.value(first)?;
        for (comparison, operand) in rest {
            let right = self.value(operand)?;
            self.spend(right.length())?;
            if !left.compare(*comparison, &right)? {
                return Ok(false);
            }
            left = right;
        }
        Ok(true)
    }

    /// The first operand whose truth is as wanted, or else the last.
    fn first_that_is(&mut self, truth: bool, operands: &[Expression]) -> Result<Value, Fault> {
        let mut latest = Value::Truth(!truth);
        for operand in operands {
            latest = self.value(operand)?;
            if latest.is_true() == truth {
                break;
            }
        }
        Ok(latest)
    }

    fn combine(&mut self, left: &Value, operator: Operator, right: &Value) -> Result<Value, Fault> {
        Ok(match (left, operator, right) {
            (Value::List(front), Operator::Plus, Value::List(back)) => {
                self.spend(left.length() + right.length())?;
                Value::list_of([&front.borrow()[..], &back.borrow()].concat())
            }
            (Value::List(list), Operator::Times, times)
            | (times, Operator::Times, Value::List(list)) => {
                let times = usize::try_from(times.number()?).unwrap_or(0);
                let items = list.borrow();
                self.spend(items.len().saturating_mul(times))?;
                Value::list_of(items.repeat(times))
            }
            (Value::Truth(_), Operator::And | Operator::Or | Operator::Xor, Value::Truth(_)) => {
                Value::Truth(calculate(left.number()?, operator, right.number()?)? != 0)
            }
            _ => Value::Number(calculate(left.number()?, operator, right.number()?)?),
        })
    }

    fn call(&mut self, function: Function, arguments: &[Expression]) -> Result<Value, Fault> {
        let mut arguments = self.values(arguments)?;
        if function != Function::Len {
            self.spend(arguments.iter().map(Value::length).sum())?;
        }
        let mut best = arguments.remove(0);
        let items = || best.list().map(|list| list.borrow());
        let number = match function {
            Function::Len => items()?.len() as i64,
            Function::Abs => best.number()?.checked_abs().ok_or(Fault::TooBig)?,
            Function::Sum => {
                items()?.iter().try_fold(0, |sum, &item| calculate(sum, Operator::Plus, item))?
            }
            Function::Min if arguments.is_empty() => {
                *items()?.iter().min().ok_or(Fault::EmptyList)?
            }
            Function::Max if arguments.is_empty() => {
                *items()?.iter().max().ok_or(Fault::EmptyList)?
            }
            Function::Min | Function::Max => {
                let is_better =
                    if function == Function::Min { Comparison::Less } else { Comparison::More };
                for other in arguments {
                    if other.compare(is_better, &best)? {
                        best = other;
                    }
                }
                return Ok(best);
            }
        };
        Ok(Value::Number(number))
    }
}

fn as_item(value: &Value) -> Result<i64, Fault> {
    value.number().map_err(|_| Fault::ListInList)
}
