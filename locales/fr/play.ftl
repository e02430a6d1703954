### Games that no room records.

play-title = Jouer
play-choose-heading = Faire une partie
play-against = Contre qui ?
play-against-beginner = Ordinateur : débutant
play-against-learner = Ordinateur : prévoit un peu
play-against-perfect = Ordinateur : parfait
play-against-friend = Quelqu’un, sur cet appareil
play-warm-up = Échauffement : combien de pierres ?
play-join-class = Ma classe

play-your-turn = À toi.
play-you-win = Tu as gagné !
play-computer-wins = L’ordinateur a gagné.
play-choose-another = Choisir un autre jeu
table-title = Table de jeu
table-turn = { $player } : à toi
table-undo = Annuler
table-start-again = Recommencer
table-computer-takes-over = Laisser ce camp à l’ordinateur
table-go-second = Jouer en second
table-swap-sides = Changer de camp
table-play-both = Jouer les deux camps
table-start-from = Partir de…
table-rows-label = Combien ? Pour plusieurs rangées, on tape 3, 5, 7
table-takes-label = Ce qu’on peut prendre : 1-3, ou 1,3,4, ou { $any }
table-lay-out = Mettre en place

table-back-to-replay = ← Retour à la rediffusion
table-from-move = À partir du coup { $number } · rien n’est enregistré ici
table-who-wins = Qui gagne à partir d’ici ?
