### The course of six lessons: its pages, its worksheets, and the recorded games that lead from one lesson to the next.

course-title = Séances
course-heading = Six séances de 45 minutes
course-heading-for = Six séances pour { $class }
course-numbered = { $number }. { $name }
course-open = Ouvrir cette séance
course-carry-on = Reprendre cette séance
course-notes = Guide et fiche d’exercices
course-all-lessons = Toutes les séances
course-all-taught = Vous avez fait la dernière séance
course-done = Faite : { $day }
course-next-time = La prochaine fois : { $lesson }
course-own-heading = Autre chose
course-own-about =
    Lancez une activité sur n’importe quel jeu : tournoi, cartes, robots, parcours, entraînement, fiche en duo ou
    expérience de l’indice.
course-build-own = Créer votre séance
room-of-class = { $class } · { $subject }

course-the-game = Le jeu
course-how-to-play =
    Deux camps jouent à tour de rôle, et rien n’est caché. Une position est dite dorée si le camp qui doit y jouer perd
    face à un jeu parfait. Pour gagner, il faut donc laisser une position dorée.
course-timings = Minutes
course-how-to-run =
    Ouvrez la séance et son projecteur, et laissez entrer les élèves. Appuyez ensuite toujours sur le plus gros bouton,
    ou utilisez une télécommande de présentation. Aucune séance préalable n’est nécessaire.
course-debrief = Mise en commun
course-debrief-about = Les diapositives construisent la réponse avec la classe, puis la révèlent.
course-check = Quiz
course-check-about = Chaque élève répond sans aide à quelques questions, ce qui montre qui a compris.
course-ask = Questions à poser
course-mistakes = Erreurs à prévoir
course-easier = Plus facile
course-harder = Plus difficile
course-answer = Montrer la réponse
course-on-paper = Sur papier
course-on-paper-about = La fiche d’exercices se fait sans téléphone, et peut aussi servir de devoir.
course-worksheet = Fiche d’exercices et corrigé
course-back-to-notes = ← Retour au guide
course-set-homework = Donner ce devoir
course-homework-needs-class = Pour en faire un devoir, choisissez une classe dans « Séances ».
course-homework-prove = Inventer un jeu, en faire la carte et prouver qui gagne

worksheet-about =
    Une page pour les élèves, puis le corrigé sur une page à part. Le corrigé s’imprime, mais n’est pas affiché ici.
worksheet-play-heading = Joue
worksheet-play = Joue à chaque jeu avec ton binôme, en barrant au crayon.
worksheet-first-or-second = En premier ou en second ?
worksheet-map-heading = Fais la carte
worksheet-map =
    Une position est dorée si le camp qui doit y jouer perd. Pars de la fin du jeu, et entoure les positions dorées. Une
    position n’est pas dorée si un coup permet d’en laisser une dorée.
worksheet-explain-heading = Explique

course-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
course-behind =
    { $minutes ->
        [one] Vous avez { $minutes } minute de retard. Vous pouvez passer à la suite, ou reprendre un autre jour.
       *[other] Vous avez { $minutes } minutes de retard. Vous pouvez passer à la suite, ou reprendre un autre jour.
    }
course-skip = Passer à l’étape suivante
step-open-lesson-step = Passer à l’étape { $number }
room-recap = Les moments que vous avez marqués la dernière fois sont au projecteur.
step-begin-step = Lancer cette étape
interval-heading = C’est le moment d’en parler
recap-heading = La dernière fois
closing-heading = Ce que nous avons trouvé

games-start-with = Commencez par <a>{ $game }</a>.
lead-key = Chaque barre est un coup. Elle est du côté du camp qui pouvait ensuite forcer la victoire.
lead-spoken = { $player } : en mesure de forcer la victoire après { $moves } des { $all } coups.
story-no-slip = { $player } : victoire possible dès le départ, et jamais lâchée.
story-lost-by-order = { $player } : défaite due au choix de qui commence.
story-one-slip = Une seule erreur a tout décidé, à { $place }.
story-changed-hands = L’avantage a changé de camp { $times } fois, la dernière à { $place }.
story-missed = Manqué par { $missed } sur { $answered }.
replay-next-game = Partie suivante
replay-plans = Leurs plans à ce moment-là

star-this = ☆ Marquer ce moment
star-deciding = Marquer le coup décisif
star-is-set = Contient un moment marqué
star-note = Une note pour la classe, si vous voulez
star-save = ★ Enregistrer la note
star-remove = Retirer l’étoile
star-heading = Moments marqués
star-opens-next-lesson = Ils ouvriront la prochaine séance de cette classe, au projecteur.
star-open-next-lesson = Ouvrir la prochaine séance avec ces moments
moment-played = À { $place }, le choix a été : { $move }.
cap-stars = Une salle peut compter jusqu’à { $most } moments marqués.
