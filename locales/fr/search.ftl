### The teacher's pages that look across rooms.

search-heading = Chercher des parties
search-room = Salle
search-room-placeholder = Titre ou code
search-team = Équipe
search-student = Élève
search-exact = Chercher le nom entier de l’élève
search-pick-student = Choisissez l’élève :
search-board = Jeu
search-any-board = Tous
search-find = Chercher
search-nothing-played = Aucune partie n’a encore été jouée.
search-no-match = Aucune partie ne correspond. Un bout de nom suffit.
search-no-exact-match = Aucune partie ne correspond à ce nom entier.
search-matched = Jouée par { $names }
search-matched-and-more = Jouée par { $names } et { $count } de plus
search-won = victoire
search-set-aside = écartée
search-unfinished = inachevée

compare-heading = Comparer les salles
compare-board = Salles qui ont joué à
compare-submit = Comparer
compare-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
review-before-and-now =
    Élèves : { $students }. Ont trouvé sans aide : { $found }. Maîtrisent maintenant la stratégie : { $have }.
compare-accuracy-table = Réussite selon la distance à la fin
compare-pieces-left = Reste
compare-right = Réussite
