lesson-map = Faire la carte d’un jeu
about-map =
    Les élèves résolvent un jeu en partant de la fin : marquer les positions perdantes, répondre aux objections,
    trouver le motif et le prouver.
set-up-map-by-team = Une carte par équipe, et non par élève
map-another-game = Faire la carte d’un autre jeu
map-start-new = Commencer une nouvelle carte
boards-blank-map = <a>Une carte vierge de ce jeu</a> ne révèle rien : vous pouvez l’envoyer aux élèves.

map-prompt = C’est à toi, et il reste { $place }. Peux-tu gagner ?
map-prompt-queen = C’est à toi, et la reine est en { $place }. Peux-tu gagner ?
map-prompt-full = Ta carte est remplie. Maintenant, mets-la à l’épreuve !
map-gold-means = Doré veut dire que le camp qui doit jouer perd.
map-hint-no-move = Il ne reste aucun coup. L’autre camp a joué le dernier.
map-hint-moves = Tu peux laisser { $places }.
map-hint-many-moves = Les cercles en pointillé montrent où tu peux aller.
map-hint-gold = Tu as marqué { $place } en doré.
map-hint-no-gold = Tu n’y as rien marqué en doré.
map-hint-unmarked = Tu n’y as pas encore tout marqué.
map-mark-won = Oui, je peux gagner
map-mark-gold = Non : doré
map-mark-clear = Effacer cette marque
map-mark-the-rest = Les autres ne sont pas dorés
map-challenge = Mettre ma carte à l’épreuve

map-label = La carte.
map-cell-gold = { $place }, doré
map-cell-won = { $place }, pas doré
map-cell-clear = { $place }, sans marque
map-picture-gold = La carte. En doré : { $places }.
map-picture-no-gold = La carte. Rien n’est encore doré.
map-picture-share = { $place } : doré pour { $gold } sur { $marked }.

map-you-marked-gold = Tu as marqué { $place } en doré. Regarde.
map-you-marked-won = Tu as dit que tu pouvais gagner depuis { $place }. Regarde.
map-show-me = Tu as dit que tu pouvais gagner depuis { $place }. Montre-moi ton coup.
map-fits-so-far = Jusqu’ici, toutes les marques tiennent.
map-go-on-from = La carte n’est pas encore remplie. Continue à partir de { $place }.
map-ending-is-lost =
    C’est à toi, et il ne reste aucun coup. J’ai joué le dernier, donc j’ai gagné. Le doré, c’est là où tu perds.
map-ending-is-won =
    C’est à toi, et il ne reste aucun coup. J’ai joué le dernier, donc j’ai perdu. Le doré, c’est là où toi, tu
    perds.
map-my-move =
    { $move-kind ->
        [queen] J’avance de { $move }, jusqu’en { $place }.
       *[other] Je prends { $move }, et je te laisse { $place }.
    }
map-both-gold = Tu l’as aussi marqué en doré : de là, tu perds et je gagne. Ils ne peuvent pas être dorés tous les deux.
map-unsupported = Il n’y a pas encore de marque ici. Peux-tu gagner de là ? Cherche cela d’abord.
map-you-left-me = Tu m’as laissé { $place }. Ta propre carte dit que le camp qui joue de là gagne, et c’est moi.
map-now-you-are-on-gold = Tu l’as marqué en doré, et maintenant c’est à toi.
map-try-another-move = Essayer un autre coup
map-mend = Corriger ma carte
map-carry-on = Continuer ma carte

map-is-sound = Ta carte résiste à toutes les objections !
map-first-wins = Elle montre qu’à ce jeu, le camp qui joue en premier gagne.
map-second-wins = Elle montre qu’à ce jeu, le camp qui joue en second gagne.
map-start-is-beyond = Ce jeu commence au-delà du bord de la carte.
map-prediction-right = C’est ce que tu avais prédit.
map-prediction-wrong = Ce n’est pas ce que tu avais prédit. Maintenant, tu sais pourquoi.
map-has-no-pattern-step = Tes marques sont justes aussi loin que va ta carte. Qu’ont en commun les positions dorées ?
map-pattern-heading = Quel est le motif ?
map-divisor-label = Divise le nombre par
map-remainders-label = Il est doré si le reste est
map-from-label = Si le motif commence plus loin, il commence à
map-choose-equal-piles = Doré quand les deux tas sont égaux
map-choose-equal-remainders = Doré quand les deux tas donnent le même reste
map-divisor-of-piles-label = Pour les restes, divise par
map-choose-other = Autre chose
map-test-pattern = Tester mon motif
map-pattern-remainders = Un nombre est doré s’il donne un reste de { $remainders } quand on le divise par { $divisor }.
map-pattern-remainders-from =
    À partir de { $from }, un nombre est doré s’il donne un reste de { $remainders } quand on le divise par
    { $divisor }.
map-pattern-equal-piles = Une position est dorée si ses deux tas sont égaux.
map-pattern-equal-remainders =
    Une position est dorée si ses deux tas donnent le même reste quand on les divise par { $divisor }.
map-pattern-other = Les positions dorées suivent un motif d’un autre genre.
map-pattern-misses = Ta carte dit que { $place } est doré, et ton motif dit que non.
map-pattern-includes = Ton motif dit que { $place } est doré, et ta carte dit que non.
map-true-as-far-as-it-goes = Ton motif est vrai aussi loin que va ta carte, mais pas au-delà.
map-pattern-both-gold = Il dit que { $place } et { $other } sont dorés, or un coup mène du premier au second.
map-pattern-no-way = Il dit que tu peux gagner depuis { $place }, mais de là, aucun coup ne mène au doré.
map-pattern-wrong-ending = À { $place }, il ne reste aucun coup, et ton motif s’y trompe de gagnant.
map-other-is-not-proved =
    Tes marques sont justes aussi loin que va ta carte. Au-delà, on ne peut pas tester un autre genre de motif.
    Peux-tu expliquer le tien à quelqu’un ?

map-proof-heading = Prouve-le pour toutes les tailles
map-step-one = ✓ Étape 1. Aucun coup ne va du doré au doré.
map-from-gold-remainder = Depuis le reste { $remainder }, un coup donne le reste { $others }.
map-one-pile-changes = Un coup change un seul tas, et les deux ne correspondent plus.
map-step-two = Étape 2. De partout ailleurs, comment atteins-tu le doré ?
map-case-remainder = Depuis le reste { $remainder }, par exemple { $example }
map-case-after-move = Les deux tas sont à { $size }. L’adversaire prend { $amount } dans A, où il reste { $left }.
map-check-proof = Vérifier ma preuve
map-misses-gold = Depuis { $place }, ce coup laisse { $other }. Ton motif dit que ce n’est pas doré.
map-proved = ✓ Prouvé.
map-far-question =
    Maintenant, le jeu commence à { $place }, et tu peux jouer en premier ou en second. Comment gagnes-tu ?
map-far-is-gold = { $place } est doré, donc tu laisses l’adversaire commencer.
map-far-is-not-gold = Ton motif dit que { $place } n’est pas doré, donc le camp qui commence peut gagner.
map-far-leaves-gold = Cela laisse { $place }, qui est doré.
map-all-done = Exact ! Tu peux maintenant gagner à ce jeu, quelle que soit sa taille.

map-wait = Tu vas faire la carte d’un jeu. Attends que l’activité commence.
map-over = Le travail sur les cartes est fini. Regarde le grand écran.
map-next = Ensuite : { $board }
map-no-more = Tu as fini toutes les cartes. Peux-tu aider quelqu’un, sans lui donner la réponse ?
map-all-maps = Toutes les cartes
map-back-to-games = Retour à mes parties
map-to-find-out = Faire la carte de mon jeu, pour savoir qui gagne
map-to-prove-it = Faire la carte de mon jeu, et montrer pourquoi
map-own-game = Faire la carte de mon jeu : { $board }
map-prediction-to-settle = Ta prédiction était-elle juste ? Ta carte te le dira.
map-bears-prediction-out = Ta carte montre que ta prédiction était juste.
map-refutes-prediction = Ta carte montre que ta prédiction était fausse, et pourquoi.
homework-set-prove = Faire la carte du jeu inventé, et prouver sa règle s’il en a une
homework-goal-prove = Fais la carte de ton jeu, et prouve sa règle s’il en a une
homework-prove-needs = Invente d’abord un jeu avec au moins { $least } dans un tas, et sans la règle du double.
homework-open-map = Faire la carte
homework-prove-heading = Carte et preuve

map-fault-no-map = Un jeu avec du hasard ou la règle du double n’a pas de carte. Il faut choisir un autre jeu.
map-fault-not-on-map = { $place } n’est pas sur cette carte.
map-fault-too-soon = Termine d’abord l’étape précédente.
map-fault-divisor = Divise par un nombre entier de 2 à { $most }.
map-fault-no-remainders = Indique quels restes sont dorés, par exemple « 1 » ou « 1, 5 ».
map-fault-remainder =
    En divisant par { $divisor }, il ne peut pas rester { $remainder }. Le reste est toujours plus petit que
    { $divisor }.
map-fault-start = Ta carte ne va pas si loin. Fais commencer le motif à { $latest } ou avant.
map-fault-missing-reply = Choisis un coup sur chaque ligne.
map-fault-another-team = Tu es maintenant dans une autre équipe, qui a sa propre carte.
cap-map-entries = Cette carte a été modifiée { $most } fois : c’est la limite.

projector-map-instructions =
    Résolvez le jeu en partant de la fin. Marquez chaque position où le camp qui doit jouer perd forcément.
projector-maps-heading = Ce que disent nos cartes : { $board }
projector-maps-key =
    { $maps ->
        [0] Aucune carte n’est encore commencée.
        [one]
            Plus la pièce est pleine, plus il y a de cartes qui la disent dorée. Il y a { $maps } carte pour
            l’instant.
       *[other]
            Plus la pièce est pleine, plus il y a de cartes qui la disent dorée. Il y a { $maps } cartes pour
            l’instant.
    }
projector-maps-wait = Une pièce se remplit quand la plupart d’entre vous l’ont marquée.
projector-maps-disagree = Nous ne sommes pas d’accord sur { $places }. Qui peut nous convaincre ?
projector-maps-start-small = Partez de la fin. Le camp qui joue d’ici peut-il gagner ?

map-level-begun = Carte commencée
map-level-sound = Carte valable
map-level-pattern = Motif trouvé
map-level-proof = Preuve faite
map-reached-place = Sa carte se trompe ou s’arrête à { $place }.
map-reached-sound = Sa carte est valable.
map-reached-pattern = Sa carte est valable, et le motif est trouvé.
map-reached-proof = Sa carte est valable, et le motif est prouvé.
map-was-corrected =
    { $times ->
        [one] Une objection l’a corrigée { $times } fois.
       *[other] Des objections l’ont corrigée { $times } fois.
    }
map-was-the-teams = C’était la carte de son équipe.
room-map-help = Chaque case indique la première erreur ou l’arrêt d’une carte, ou l’étape atteinte.
room-map-at = À { $place }
room-map-stuck-at = Bloque à { $place }
room-map-stuck = Bloque à l’étape suivante
room-map-corrections =
    { $count ->
        [one] { $count } correction
       *[other] { $count } corrections
    }
room-finished-every-map = Toutes les cartes finies : { $finished } sur { $students }.
summary-found-by-map = Dans une carte qui n’a demandé aucune correction.
summary-helped-heading = Acquis avec de l’aide · { $count }
summary-helped-note = Dans une carte corrigée par des objections, ou après votre explication.
summary-only-team-maps = La carte d’une équipe ne montre pas qui a compris. Le quiz, si.
summary-maps-heading = Leurs cartes
summary-map-stopped = { $name } (à { $place })
