### The big screen.

projector-title = Projecteur
projector-paused = Pause

projector-invitation = Scannez, ou allez sur <b translate="no">{ $address }</b> et tapez
projector-reseating = Scannez à nouveau, et touchez votre nom.
projector-locked = Verrouillée
projector-locked-note = La salle est verrouillée. Pour y revenir, il faut déjà avoir une place.
projector-playing = { $students } en jeu
projector-simulated = { $students } dans une classe simulée
projector-prize =
    { $teacher ->
        [yes] Battez votre prof et gagnez : <b>{ $prize }</b>
       *[no] Battez l’ordinateur et gagnez : <b>{ $prize }</b>
    }
projector-no-phones = Pas de téléphone ? Chaque équipe vient toucher les pièces sur cet écran.

projector-resume = Reprendre
projector-start-debrief = Lancer la mise en commun
projector-back = Retour
projector-forward = Suite
projector-forward-to-games = Aller aux parties en cours
projector-help = Jouer à sa place
projector-undo = Annuler
projector-open-podium = Montrer le podium
projector-draw-all-teams = Tirage avec les équipes vides
projector-show-names = Montrer les noms
projector-hide-names = Masquer les noms
projector-mute = Couper le son
projector-unmute = Activer le son
projector-full-screen = Plein écran
projector-next-key = Ou touche N, ou télécommande
projector-sound-key = Son (M)
projector-full-screen-key = Plein écran (F)
projector-invite-key = Montrer le code QR (Q)

projector-rules-heading = Comment jouer
projector-take-turns = On joue à tour de rôle.
projector-example-heading = Par exemple
projector-example-queen = Un camp avance de { $move }.
projector-example-count = Un camp compte jusqu’à { $count }.
projector-example-take = Un camp prend { $move }. Il reste { $piles }.
projector-example-next-turn = Puis c’est à l’autre camp.
projector-round-robin = Chaque équipe affronte toutes les autres.
projector-knockout =
    { $teacher ->
        [yes] L’équipe qui gagne à pile ou face choisit qui commence. La dernière en lice affronte votre prof.
       *[no] L’équipe qui gagne à pile ou face choisit qui commence. La dernière en lice affronte l’ordinateur.
    }
projector-together =
    { $teacher ->
        [yes] Toute la classe affronte votre prof. Tout le monde vote, et on joue le coup qui a le plus de votes.
       *[no] Toute la classe affronte l’ordinateur. Tout le monde vote, et on joue le coup qui a le plus de votes.
    }
projector-luck = Le hasard intervient : même sans erreur, on peut perdre.

projector-several-rounds = Parties en cours
projector-versus = vs
projector-computer = Ordinateur
projector-teacher = Prof
projector-wins =
    { $winner-kind ->
        [team] L’équipe { $winner } gagne !
       *[other] { $winner } gagne !
    }
projector-awarded = Victoire attribuée : { $winner }
projector-thinking =
    { $player-kind ->
        [team] L’équipe { $player } réfléchit
       *[other] { $player } réfléchit
    }
projector-choose-order = <b>{ $player }</b> : en premier ou en second ?
projector-choose-order-after-toss = Le sort désigne <b>{ $player }</b> : en premier ou en second ?
projector-is-thinking = réflexion…
projector-come-up = à vous
projector-took =
    { $move-kind ->
        [count] jusqu’à { $count }
        [draw] pioche de { $move }
        [queen] déplacement de { $move }
       *[take] prise de { $move }
    }
projector-more-games =
    { $games ->
        [one] { $games } autre partie est en cours, ou attend l’écran.
       *[other] { $games } autres parties sont en cours, ou attendent l’écran.
    }

projector-draw-heading = Le tirage
projector-bracket-heading = Où en est le tournoi
projector-round-winners = Victoire pour { $teams } !
projector-next-round = À suivre : { $round }
projector-next-game = Prochaine partie : { $rules }
projector-strategy-exists = Il existe une stratégie gagnante. À vous de la trouver !

champion-announcement = L’équipe { $champion } est championne !
projector-champions-heading = Équipe championne
projector-one-opponent-left = Il reste un adversaire.
projector-many-names = { $names } et { $count } de plus

projector-champions-record = Équipe championne. Victoires : { $won } sur { $played }.
projector-champions-unplayed = Équipe championne.
projector-class-record = Victoires jusqu’ici : { $won } sur { $played }.
projector-about-computer = Ne se trompe jamais.
projector-about-teacher = A de l’expérience.
projector-you-choose = { $team }, à vous : en premier ou en second ?

projector-prize-won = Son prix : <b>{ $prize }</b>
projector-class-champions = L’équipe { $champion } est championne de la classe.
projector-after-win = Comment a-t-elle fait ?
projector-after-loss = Cela pouvait-il finir autrement ?
projector-challenge-no-winners = Chaque équipe a essayé, et l’ordinateur les a toutes battues.
projector-challenge-winners =
    { $teams ->
        [one] { $teams } équipe a battu l’ordinateur !
       *[other] { $teams } équipes ont battu l’ordinateur !
    }
projector-the-end = C’est fini. Merci d’avoir joué !

podium-heading = As de la stratégie
podium-about = En jouant ou en regardant
podium-share = { $percentage } de réussite
podium-more-teams =
    { $teams ->
        [one] { $teams } autre équipe est à égalité.
       *[other] { $teams } autres équipes sont à égalité.
    }
podium-went-out-first = Hors course, sans cesser de réfléchir
podium-weighed = Le nombre de questions compte aussi : quelques réponses en disent moins que beaucoup.
podium-empty = Personne n’a trouvé de coup gagnant cette fois. Maintenant, vous savez !

projector-answered = Réponses : <b>{ $answered }</b> sur { $students }
projector-asked-mostly-right = Tiré de vos parties. Si près de la fin, la plupart ont vu juste.
projector-asked-lost = Tiré de vos parties. C’est ici que beaucoup ont perdu le fil.
projector-asked-further-back = Tiré de vos parties, encore un peu plus tôt.
projector-show-of-hands = Votez à main levée !
projector-votes-heading = Vos réponses
projector-who-is-right = Qui a raison, et pourquoi ?
question-every-move-loses = À partir d’ici, tous les coups sont perdants.
projector-answer-first = Jouez en premier : vous pouvez toujours gagner
projector-answer-second = Jouez en second : vous pouvez toujours gagner
projector-answer-first-for-chance = Meilleure chance : jouer en premier
projector-answer-second-for-chance = Meilleure chance : jouer en second
projector-answer-best-chance =
    { $move-kind ->
        [count] Meilleure chance : ajouter { $move }
        [draw] Meilleure chance : piocher { $move }
        [queen] Meilleure chance : avancer de { $move }
       *[take] Meilleure chance : prendre { $move }
    }
projector-answer-reaching = Ajoutez { $move }, pour arriver à { $count }
projector-answer-leaving =
    { $move-kind ->
        [draw] Piochez { $move }, et laissez { $piles }
        [queen] Avancez de { $move }, et laissez { $piles }
       *[take] Prenez { $move }, et laissez { $piles }
    }

projector-spotlight-heading = Quelqu’un a écrit
projector-spotlight-question = Est-ce que ça marche toujours ? Y a-t-il un contre-exemple ?

projector-experiment-heading = Jouez contre l’ordinateur
projector-pairs-instructions =
    Choisissez un binôme et tapez son numéro, ou partagez un téléphone. Les autres duos sont tirés au sort.
projector-experiment-instructions =
    Vous allez jouer contre l’ordinateur. Travaillez sans aide, et sans montrer votre écran.
projector-practice-instructions = Vous allez jouer contre l’ordinateur, à votre rythme. Le battrez-vous à chaque jeu ?
projector-think-alone = Lisez votre écran, et réfléchissez en silence.
projector-play-alone =
    { $finished ->
        [one] Jouez sans aide. { $finished } sur { $students } a terminé.
       *[other] Jouez sans aide. { $finished } sur { $students } ont terminé.
    }
projector-rules-on-phone = Les règles sont sur votre téléphone.
projector-held = Après les jeux à un tas, arrêtez-vous et écrivez votre règle.
projector-look-for-pattern = Cherchez le point commun des parties que vous gagnez.
projector-read-key = Le corrigé est sur votre fiche. Où était la première erreur de chaque partie ?
projector-own-pace = Allez à votre rythme.
projector-results-are-next = Les parties sont finies. Qu’avons-nous trouvé ?
projector-arrived =
    { $students ->
        [one] <b>{ $students }</b> élève est là
       *[other] <b>{ $students }</b> élèves sont là
    }
projector-nobody-has-won = Qui battra l’ordinateur avant les autres ?
projector-have-won =
    { $won ->
        [one] { $won } sur { $students } a battu l’ordinateur
       *[other] { $won } sur { $students } ont battu l’ordinateur
    }
projector-have-played =
    { $played ->
        [one] { $played } sur { $students } a joué jusqu’au bout
       *[other] { $played } sur { $students } ont joué jusqu’au bout
    }
projector-won-each = Combien ont gagné à chaque jeu
projector-played-each = Combien ont joué à chaque jeu
projector-inventions =
    { $games ->
        [one] { $games } jeu inventé
       *[other] { $games } jeux inventés
    }

projector-results-heading = C’était une expérience
projector-found-nothing = Trop peu ont fini pour comparer les groupes
projector-found-level = Les deux groupes ont fait pareil
projector-found-hint-helped = L’indice semble avoir aidé
projector-found-hint-hindered = L’indice semble avoir gêné
projector-found-hint-ahead = Mieux avec l’indice, mais c’est peut-être le hasard
projector-found-hint-behind = Moins bien avec l’indice, mais c’est peut-être le hasard
projector-found-six-helped = Commencer par le petit jeu semble avoir aidé
projector-found-six-hindered = Commencer par le petit jeu semble avoir gêné
projector-found-six-ahead = Mieux après le petit jeu, mais c’est peut-être le hasard
projector-found-six-behind = Moins bien après le petit jeu, mais c’est peut-être le hasard
projector-results-measure = Deux groupes tirés au sort. Qui a battu l’ordinateur à « { $board } » ?
projector-six-first = Jeu du six avant
projector-six-after = Jeu du six après
projector-arm-won = Gagné par { $won } sur { $students }
projector-arm-empty = Personne n’a fini de partie
projector-hint-was = L’indice : « { $hint } »
projector-luck-so-often =
    { $times ->
        [one] Le hasard seul donne un tel écart environ { $times } fois sur 100.
       *[other] Le hasard seul donne un tel écart environ { $times } fois sur 100.
    }
projector-luck-rarely = Le hasard seul donne un tel écart moins d’une fois sur 100.
projector-could-miss-effect = Avec de si petits groupes, un vrai écart peut nous échapper.
projector-only-one-class = Mais ce n’est qu’une seule classe.
projector-left-out =
    { $students ->
        [one] { $students } élève n’a fini aucune partie de ce jeu, et ne compte pas.
       *[other] { $students } élèves n’ont fini aucune partie de ce jeu, et ne comptent pas.
    }
projector-blurred = Des élèves avaient déjà de l’avance, ce qui brouille le résultat.

screening-heading = Notre partie : { $one } contre { opponent-within.bare }
screening-what-would-you-do = Que feriez-vous ici ?
screening-answered = Répondez sur votre téléphone. Réponses : <b>{ $answered }</b> sur { $students }.
screening-close = Fermer
screening-ask = Faire voter
screening-play-on = Rejouer d’ici
screening-reveal-verdicts = Révéler les verdicts
screening-show-verdicts = Montrer les verdicts
screening-show-pictures = Montrer le schéma
screening-hide-verdicts = Masquer les verdicts
screening-play-on-heading = La classe contre l’ordinateur, dès le coup { $number }
