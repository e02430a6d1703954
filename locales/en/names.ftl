### Names that the product gives. Each is stored when it is given, and stays in that language.

# 64 names, separated by commas. Each is plural, has up to 20 letters, and names its team's mascot:
# 🦉🦊🐸🦋🐻🐼🦅🐺🐧🐯🦎🐳🦁🐬🦄🐰🐨🐢🦆🐙🦈🐦🐫🦀🐴🐘🐱🐝🐶🐍🐞🦏
# 🦇🦑🐲🐆🦌🐊🐃🐠🐹🐭🐏🐓🐜🦂🐷🐥🚀⭐🌈🌋🌵🍍🍒🍋🍇🎈💎🔥🌊⚓🎸🌙
team-names =
    Owls, Foxes, Frogs, Moths, Bears, Pandas, Hawks, Wolves, Penguins, Tigers, Geckos, Whales,
    Lions, Dolphins, Unicorns, Hares, Koalas, Turtles, Ducks, Octopuses, Sharks, Robins, Camels,
    Crabs, Horses, Elephants, Cats, Bees, Dogs, Cobras, Ladybirds, Rhinos, Bats, Squids, Dragons,
    Jaguars, Deer, Crocodiles, Bison, Angelfish, Hamsters, Mice, Rams, Roosters, Ants, Scorpions,
    Piglets, Chicks, Rockets, Stars, Rainbows, Volcanoes, Cacti, Pineapples, Cherries, Lemons,
    Grapes, Balloons, Diamonds, Flames, Waves, Anchors, Guitars, Moons
# Other words that choose a mascot, when a teacher puts them in a team's name. Each entry is one of
# the mascots above, and then its words.
team-mascot-words =
    🦉 owl, 🦊 fox, 🐸 frog toads, 🦋 moth butterfly butterflies, 🐻 bear, 🐼 panda,
    🦅 hawk eagle eagles falcon falcons condors, 🐺 wolf, 🐧 penguin, 🐯 tiger, 🦎 lizards newts iguanas,
    🐳 whale orcas, 🦁 lion, 🐬 dolphin, 🦄 unicorn, 🐰 rabbit rabbits bunnies, 🐨 koala, 🐢 turtle tortoises,
    🦆 duck swans, 🐙 octopus, 🦈 shark, 🐦 robin bird birds ravens finches doves wrens, 🐴 horse ponies,
    🐘 elephant, 🐱 cat kittens, 🐝 bee wasps, 🐶 dog puppies, 🐍 snake snakes pythons, 🐲 dragon,
    🐆 leopards cheetahs panthers pumas, 🐠 fish, 🐭 mouse, 🐷 pig pigs, 🚀 rocket, ⭐ star
# Words that choose a team's colour. There are eight entries, and their order is fixed.
team-colour-words =
    blue blues navy, orange oranges amber, green greens, pink pinks magenta, yellow yellows gold golden,
    purple purples violet indigo, red reds scarlet, grey greys gray silver black white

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
