//! Seats that move as one.

use crate::room::{SeatId, TeamId};

const NAMES: &str = "Owls Foxes Frogs Moths Bears Otters Hawks Wolves Pandas Tigers Geckos Whales \
    Lions Seals Ravens Hares Koalas Zebras Herons Llamas Sharks Robins Camels Crabs Eagles Lemurs \
    Turtles Bees Badgers Swans Cobras Puffins Rhinos Finches Squids Beavers Jaguars Doves Newts \
    Bison Falcons Orcas Moles Parrots Lynxes Storks Gazelles Ants Dolphins Ferrets Kiwis Pumas \
    Toucans Yaks Iguanas Magpies Wombats Cranes Meerkats Pelicans Stoats Wrens Alpacas Condors";
pub(crate) const DEFAULT_TEAMS: usize = 5;
const COLOURS: usize = 8;
const SHAPES: usize = 8;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Team {
    pub id: TeamId,
    pub name: String,
    /// In the order of their seat numbers.
    pub members: Vec<SeatId>,
    pub(in crate::room) last_captain: Option<SeatId>,
}

impl Team {
    pub(in crate::room) fn new(index: usize) -> Self {
        let name = NAMES.split(' ').nth(index).unwrap_or_default().to_owned();
        Self { id: TeamId::at(index), name, members: Vec::new(), last_captain: None }
    }

    pub fn colour(&self) -> usize {
        self.id.index() % COLOURS
    }

    /// Shapes shift by one each time the colours repeat, so no two teams share both.
    pub fn shape(&self) -> usize {
        (self.id.index() + self.id.index() / COLOURS) % SHAPES
    }
}
