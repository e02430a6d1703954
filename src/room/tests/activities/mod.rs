//! Each activity, from its lobby to its end.

mod experiment;
mod homework;
mod pairs;
mod practice;
mod tournament;
mod withdrawals;

use super::*;
