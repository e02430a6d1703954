### Names that the product gives: teams, mascot and colour words, and nicknames.

team-names =
    Eulen, Füchse, Frösche, Falter, Bären, Pandas, Adler, Wölfe, Pinguine, Tiger, Geckos, Wale,
    Löwen, Delfine, Einhörner, Hasen, Koalas, Schildkröten, Enten, Kraken, Haie, Spatzen, Kamele,
    Krabben, Pferde, Elefanten, Katzen, Bienen, Hunde, Kobras, Marienkäfer, Nashörner, Fledermäuse, Kalmare, Drachen,
    Jaguare, Hirsche, Krokodile, Büffel, Fische, Hamster, Mäuse, Widder, Hähne, Ameisen, Skorpione,
    Ferkel, Küken, Raketen, Sterne, Regenbögen, Vulkane, Kakteen, Ananas, Kirschen, Zitronen,
    Trauben, Ballons, Diamanten, Flammen, Wellen, Anker, Gitarren, Monde
team-mascot-words =
    🦉 eule uhu uhus, 🦊 fuchs, 🐸 frosch kröten, 🦋 motten schmetterling schmetterlinge, 🐻 bär, 🐼 panda,
    🦅 falke falken habichte bussarde, 🐺 wolf, 🐧 pinguin, 🐯 tiger, 🦎 eidechsen molche leguane,
    🐳 wal orcas, 🦁 löwe, 🐬 delfin delphine, 🦄 einhorn, 🐰 hase kaninchen häschen, 🐨 koala, 🐢 schildkröte,
    🦆 ente schwäne, 🐙 krake oktopus, 🦈 hai, 🐦 spatz vogel vögel raben finken tauben rotkehlchen, 🐴 pferd ponys,
    🐘 elefant, 🐱 katze kätzchen, 🐝 biene wespen hummeln, 🐶 hund welpen, 🐍 schlange schlangen pythons, 🐲 drache,
    🐆 leoparden geparden panther pumas, 🐠 fisch, 🐭 maus, 🐷 schwein schweine, 🚀 rakete, ⭐ stern
team-colour-words =
    blau blaue blauen blauer blaues, orange orangen orangene, grün grüne grünen grüner grünes,
    rosa pink pinke pinken magenta, gelb gelbe gelben gelber gelbes gold goldene goldenen,
    lila violett violette violetten, rot rote roten roter rotes,
    grau graue grauen grauer graues silber silberne schwarz schwarze schwarzen weiß weiße weißen

nickname = { $manner } { $thing }
nickname-manners =
    Kühnes, Mutiges, Helles, Ruhiges, Heiteres, Kluges, Buntes, Findiges, Tapferes, Eifriges, Faires, Sanftes, Frohes,
    Goldenes, Lustiges, Munteres, Waches, Nettes, Flottes, Pfiffiges, Fröhliches, Starkes, Flinkes, Edles, Geduldiges,
    Cooles, Stolzes, Schnelles, Silbernes, Treues, Sonniges, Weises
nickname-things =
    Atom, Banjo, Blatt, Boot, Cello, Echo, Einrad, Feuer, Floß, Juwel, Kanu, Karussell,
    Klavier, Kleeblatt, Licht, Meer, Moos, Mosaik, Nordlicht, Pixel, Prisma, Puzzle, Rätsel, Riff,
    Schiff, Segel, Sternbild, Ufo, Weltall, Wölkchen, Xylofon, Zelt

anonymous-student = Person { $number }
