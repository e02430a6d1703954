### A recorded game, move by move, for the teacher.

replay-title = Rediffusion
replay-deciding-move = Le coup décisif
replay-deciding-order = Le choix décisif
replay-hide-verdicts = Masquer les verdicts
replay-show-verdicts = Montrer les verdicts
replay-step-order = Qui commence
replay-step-move = Coup { $number } sur { $moves }
replay-step-end = Après le dernier coup
replay-strip-order = En
replay-strip-first = 1er
replay-strip-second = 2d
replay-lenses = Superposer un schéma à la partie

replay-previous = Coup précédent
replay-next = Coup suivant
replay-play = Lecture
replay-stop = Arrêt
replay-slider = Coup
replay-go = Y aller
replay-project = Projeter
replay-ask-class = Interroger la classe
replay-play-on = Rejouer d’ici

replay-nobody-chose = Personne n’a choisi qui commence
replay-started = { $player } a commencé
replay-chose =
    { $move-kind ->
        [first] { $player } : choix de jouer en premier
        [second] { $player } : choix de jouer en second
        [count] { $player } : ajout de { $move }
        [queen] { $player } : déplacement de { $move }
       *[take] { $player } : prise de { $move }
    }
replay-won = Camp gagnant : { $player }
replay-unfinished = La partie en est restée là

replay-right-order = Le bon choix.
replay-wrong-order = L’autre choix était meilleur.
replay-first-was-right = Une erreur. Jouer <b>en premier</b> faisait gagner.
replay-second-was-right = Une erreur. Jouer <b>en second</b> faisait gagner.
replay-winning-move = Un coup gagnant.
replay-best-move = Un coup optimal.
replay-only-move = C’était le seul coup possible.
replay-no-better-choice = Aucun choix n’était meilleur qu’un autre.
replay-gave-up-chance = Ce coup a coûté { $percentage } de chances de gagner. Le mieux était { $moves }.
replay-moves-and-more = { $moves } (ou { other-move-count })
replay-mistake =
    { $piece ->
        [counting] Une erreur. Ajouter <b>{ $moves }</b> faisait gagner.
        [queen] Une erreur. Avancer de <b>{ $moves }</b> faisait gagner.
       *[other] Une erreur. Prendre <b>{ $moves }</b> faisait gagner.
    }

replay-by-student = Joué par { $student }.
replay-by-student-after = Joué par { $student } après { $seconds } s.
replay-by-you = Joué par vous.
replay-by-you-after = Joué par vous après { $seconds } s.
replay-by-clock = Joué par le chrono.
replay-by-clock-after = Joué par le chrono après { $seconds } s.
replay-by-computer = Joué par l’ordinateur.
replay-by-computer-after = Joué par l’ordinateur après { $seconds } s.
replay-by-rota = Dans un duo, on commence à tour de rôle.
replay-by-vote = Choisi par un vote.

replay-team-said = Le camp qui jouait a proposé
replay-watchers-said = Le public a dit
replay-names-and-more = { $names } et { $count } de plus

replay-line-ups = Qui a joué
replay-line-up-empty = Il n’y avait personne dans cette équipe.
replay-member-joined = { $student } (à partir du coup { $number })
replay-member-left = { $student } (jusqu’au coup { $number })
replay-member-joined-and-left = { $student } (du coup { $first } au coup { $last })

replay-correct = Corriger cette partie
replay-undo = Annuler le dernier coup
replay-start-again = La rejouer depuis le début
replay-award = L’attribuer à { player-within }
replay-move-for = Jouer pour { player-within }
replay-undone = Annulé : coup { $number }, { $move }, joué par { player-within }.
