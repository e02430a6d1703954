### Games that no room records.

play-title = Jouer
play-choose-heading = Faire une partie
play-against = Contre qui ?
play-against-beginner = Ordinateur : débutant
play-against-learner = Ordinateur : prévoit un peu
play-against-perfect = Ordinateur : parfait
play-against-friend = Quelqu’un, sur cet appareil
play-join-class = Rejoindre plutôt une classe

play-first-or-second = En premier ou en second ?
play-your-turn = À toi.
play-you-win = Tu as gagné !
play-computer-wins = L’ordinateur a gagné.
play-friend-turn = Au camp { $number } de jouer.
play-friend-wins = Le camp { $number } a gagné !
play-again = Rejouer
play-choose-another = Choisir un autre jeu

try-title = Essayer d’autres coups
try-back = ← Retour à la rediffusion
try-from = À partir du coup { $number } · rien n’est enregistré ici
try-your-move = Vous jouez pour { player-within }. À vous.
try-you-win = Vous avez gagné.
try-computer-wins = L’ordinateur a gagné.
try-who-wins = Qui gagne à partir d’ici ?
try-start-again = Reprendre au coup { $number }
