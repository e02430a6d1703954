### The pages on which a student writes, invents, tests a rule or looks back at their games.

write-title = Avec tes mots
write-rule-heading = Quelle est ta règle pour la phase { $part } ?
write-rule-label = Écris-la étape par étape, pour que quelqu’un puisse la suivre.
write-strategy-heading = Comment as-tu essayé de gagner ?
write-strategy-label = Explique-le pour que quelqu’un puisse faire pareil.
write-limit =
    { $count ->
        [one] { $count } caractère au plus.
       *[other] { $count } caractères au plus.
    }
write-teacher-reads = Ton texte sera lu par votre prof.
write-teacher-may-show = Ton texte sera lu par votre prof, qui pourra le montrer sans ton nom.
write-send = Envoyer
write-not-now = Plus tard

invent-heading = Invente un jeu
invent-piles-label = Pièces dans chaque tas
invent-piles-help =
    Par exemple 10, ou 3 5 7. Au plus { $piles } tas, de { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    } au plus chacun.
invent-take-label = Combien peut-on en prendre ?
invent-take-help = Par exemple 1-2, ou 1,3,4, ou libre, ou double.
invent-next = Suivant
invent-predict-heading = Qui gagne à ton jeu ?
invent-predict-label = Qui gagne en jouant au mieux
invent-first-wins = <b>En premier</b><small>on gagne</small>
invent-second-wins = <b>En second</b><small>on gagne</small>
invent-why-label = Pourquoi, à ton avis ?
invent-play = Vérifier contre l’ordinateur
invent-change = Modifier le jeu
invent-back = Retour à mes jeux

sheet-title = Ma fiche
sheet-heading = Ta fiche
sheet-back = Retour à la partie
sheet-about-numbers = Les nombres sont notés pour chaque partie que tu gagnes.
sheet-about-partner = Quand ton binôme gagne, regarde sa fiche.
sheet-about-computer = Quand l’ordinateur gagne, tu reçois ses nombres.
sheet-you-started = Tu as commencé.
sheet-they-started = { $opponent } a commencé.
sheet-you-won = <b>Tu as gagné.</b>
sheet-they-won = <b>{ $opponent } a gagné.</b>
sheet-faced = Tu avais
sheet-left = Tu as laissé
sheet-computer-faced = Il avait
sheet-computer-left = Il a laissé
sheet-first-wins = Sans erreur, qui joue <b>en premier</b> gagne.
sheet-second-wins = Sans erreur, qui joue <b>en second</b> gagne.
sheet-your-chance = Ici, tu avais cette chance.
sheet-their-chance = Ici, { opponent-within } avait cette chance.
sheet-right-order = Tu as choisi le camp qui peut gagner.
sheet-wrong-order = La première erreur a été de choisir l’autre camp.
sheet-your-mistake = Première erreur : il restait { $piles }, et tu as pris { $move }.
sheet-their-mistake = Première erreur : il restait { $piles }, et { opponent-within } a pris { $move }.
sheet-better = Prendre { $moves } assurait la victoire.
sheet-no-mistake = Personne n’a fait d’erreur.
sheet-winning-rule = La règle qui gagne toujours
sheet-own-rule = Ta règle à toi
sheet-write-rule = Écrire ma règle de la phase { $part }
sheet-change-rule = Modifier ma règle de la phase { $part }


own-review-title = Ma page
own-review-heading = Revoir mes parties
own-review-nothing-yet = Ta page sera ici quand la solution aura été montrée.
own-review-game = { $round } · { $board }
own-review-won = Tu as battu { opponent-within }
own-review-lost = Tu as perdu contre { opponent-within }
own-review-stopped = Partie arrêtée, contre { opponent-within }
own-review-former-team = Dans cette partie, tu jouais pour l’équipe { $team }.
own-review-awarded = La victoire a été attribuée par votre prof.
own-review-watched = Une partie que tu as regardée
own-review-back = Retour à la séance

take-home-found-it = Tu as trouvé sans aide !
take-home-has-it = Ça y est, tu as compris.
take-home-how-to-win = Voici comment gagner.
take-home-finish-check = Termine d’abord tes questions. Ensuite, ta page sera ici.
take-home-after-debrief = Ta classe parle encore du jeu. Ensuite, ta page sera ici.
take-home-before = Avant la solution
take-home-check = Sur de nouvelles positions
take-home-later = Dans les parties suivantes
take-home-name = Remonter depuis la fin d’une partie, cela s’appelle le <b>raisonnement à rebours</b>.
take-home-retry =
    { $count ->
        [one] Retenter mon coup le plus difficile
       *[other] Retenter mes { $count } coups les plus difficiles
    }
take-home-you-said =
    { $move-kind ->
        [first] Tu as dit de jouer en premier.
        [second] Tu as dit de jouer en second.
        [count] Tu as dit d’ajouter { $move }.
        [draw] Tu as dit de piocher { $move }.
        [queen] Tu as dit d’avancer de { $move }.
       *[take] Tu as dit de prendre { $move }.
    }
take-home-show-answer = La réponse, et pourquoi
take-home-answer = <b>{ $label }.</b>
take-home-save = Enregistrer ou imprimer cette page

retry-last-time = La dernière fois, tu as dit : { $move }
retry-invitation = Réessaie.
retry-order-question = En premier ou en second ?
retry-right = Oui ! { $label }, c’est juste.
retry-wrong-with-answer = Ce n’est pas ça. La réponse : { $move }.
retry-next = Passer au suivant
retry-all-games = Retour à ma page
