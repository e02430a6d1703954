### The teacher's pages that look across rooms.

search-heading = Partien suchen
search-room = Raum
search-room-placeholder = Titel oder Code
search-team = Team
search-student = Person
search-exact = Nur der ganze Name zählt
search-pick-student = Wählen Sie eine Person:
search-board = Spiel
search-any-board = Alle
search-find = Suchen
search-nothing-played = Es wurde noch keine Partie gespielt.
search-no-match = Keine Partie passt. Ein Teil des Namens genügt.
search-no-exact-match = Zu diesem ganzen Namen passt keine Partie.
search-matched = Gespielt von { $names }
search-matched-and-more = Gespielt von { $names } und { $count } weiteren
search-won = Sieg
search-set-aside = annulliert
search-unfinished = nicht beendet

compare-heading = Räume vergleichen
compare-board = Räume mit dem Spiel
compare-submit = Vergleichen
compare-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
review-before-and-now = Lernende: { $students }. Selbst darauf gekommen: { $found }. Können es jetzt: { $have }.
compare-accuracy-table = Trefferquote nach Abstand zum Ende
compare-pieces-left = Übrig
compare-right = Richtig
