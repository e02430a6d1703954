### The check: a few private questions after the reveal.

check-question-number = Sans aide · question { $number } sur { $total } au plus
check-their-move =
    { $move-kind ->
        [count] L’adversaire a ajouté { $move }, jusqu’à { $count }.
        [queen] L’adversaire a avancé de { $move }.
       *[take] L’adversaire a pris { $move }.
    }
check-has-it = Ça y est, tu as compris !
check-not-yet = Pas encore. Ta page montre comment gagner.
check-stopped = Le quiz est terminé.
check-in-private = Tu partages cet appareil, donc ton résultat n’est montré qu’à votre prof.
check-score = Bonnes réponses : { $right } sur { $answers }, sur des positions nouvelles pour toi.

check-heading = Qui a compris ?
check-instructions = Quelques nouvelles positions, sur votre téléphone. Répondez sans aide.
check-about = À part vous et votre prof, personne ne voit vos réponses.
check-progress =
    { $finished ->
        [one] { $finished } sur { $students } a terminé
       *[other] { $finished } sur { $students } ont terminé
    }
check-results-heading = Avant et après
check-before = Avant la solution
check-after = Maintenant
check-so-far = Pour l’instant, voici ce que montrerait le projecteur.
check-found-it = ayant trouvé sans aide
check-have-it =
    { $students ->
        [one] maîtrise la stratégie
       *[other] maîtrisent la stratégie
    }
check-unfinished =
    { $students ->
        [one] { $students } élève n’a pas terminé.
       *[other] { $students } élèves n’ont pas terminé.
    }

next-heading = Et ensuite ?
next-question = Saurez-vous raisonner depuis la fin de ce jeu ?
next-play = Passer à « { $board } »

check-running = Le quiz est sur les téléphones. Terminé pour { $finished } sur { $students }.
check-showing = Le projecteur montre l’avant et l’après de la classe, sans les noms.
check-again = Relancer le quiz
