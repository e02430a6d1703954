### Names that the product gives. Each is stored when it is given, and stays in that language.

# 64 animals, separated by commas. Each is plural and has up to 20 letters.
team-names =
    Owls, Foxes, Frogs, Moths, Bears, Otters, Hawks, Wolves, Pandas, Tigers, Geckos, Whales, Lions,
    Seals, Ravens, Hares, Koalas, Zebras, Herons, Llamas, Sharks, Robins, Camels, Crabs, Eagles,
    Lemurs, Turtles, Bees, Badgers, Swans, Cobras, Puffins, Rhinos, Finches, Squids, Beavers,
    Jaguars, Doves, Newts, Bison, Falcons, Orcas, Moles, Parrots, Lynxes, Storks, Gazelles, Ants,
    Dolphins, Ferrets, Kiwis, Pumas, Toucans, Yaks, Iguanas, Magpies, Wombats, Cranes, Meerkats,
    Pelicans, Stoats, Wrens, Alpacas, Condors

# Any $manner can go with any $thing, so choose things that all take the same form of adjective.
nickname = { $manner } { $thing }
# 32 kind adjectives, separated by commas.
nickname-manners =
    Bold, Brave, Bright, Calm, Cheery, Clever, Cosy, Curious, Daring, Eager, Fair, Gentle, Glad,
    Golden, Happy, Jolly, Keen, Kind, Lively, Lucky, Merry, Mighty, Nimble, Noble, Patient, Plucky,
    Proud, Quick, Silver, Steady, Sunny, Wise
# 32 nouns, separated by commas.
nickname-things =
    Acorn, Anchor, Banjo, Beacon, Breeze, Cactus, Cedar, Cloud, Clover, Comet, Compass, Crystal,
    Ember, Fern, Galaxy, Glacier, Kite, Lantern, Mango, Maple, Meadow, Meteor, Pebble, Pepper,
    Planet, Prism, River, Rocket, Spark, Thunder, Violin, Willow

# In place of a name that has been erased or left out.
anonymous-student = Student { $number }
