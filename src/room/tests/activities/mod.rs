//! Each activity, from its lobby to its end.

mod experiment;
mod friendlies;
mod homework;
mod pairs;
mod practice;
mod together;
mod tournament;
mod withdrawals;

use super::*;
