### A student's own page, which follows the lesson.

opponent-within =
    { $opponent-kind ->
        [class] la classe
        [teacher] votre prof
        [computer] l’ordinateur
        [team] l’équipe { $opponent }
       *[student] { $opponent }
    }
    .bare =
        { $opponent-kind ->
            [class] la classe
            [computer] l’ordinateur
           *[student] { $opponent }
        }

player-within =
    { $player-kind ->
        [class] la classe
        [teacher] Prof
        [computer] l’ordinateur
        [team] l’équipe { $player }
       *[student] { $player }
    }

seat-tell-number = Lève la main et donne ce numéro
seat-wait-to-be-let-in = Cette page continuera quand on t’aura fait entrer.
seat-declined = Ta demande a été refusée
seat-declined-advice = Si c’est bien ta place, lève la main, ou utilise ton code de place.
seat-ask-again = Réessayer
seat-signed-out = Ce téléphone est déconnecté
seat-signed-out-advice =
    La place est passée sur un autre téléphone. Pour rejouer ici, utilise ton code de place ou lève la main.
seat-merged = Tu avais deux places, tu n’en as plus qu’une
seat-merged-advice = Ton travail a été déplacé vers ton autre place. Continue là-bas.
seat-back-to-room = Retour à la salle
seat-removed = Cette place a été retirée
seat-join-again = Rejoindre à nouveau
seat-denied = Ce n’est pas ta place
seat-check-cookies =
    Si tu viens d’arriver, vérifie que ce navigateur accepte les cookies. Si tu as utilisé un badge, demande en
    classe s’il a été remplacé.
seat-join-room = Rejoindre la salle
seat-recover = Reprendre ma place

seat-paused = Pause. Lève les yeux et écoute.
seat-withdrawn = Ton équipe a quitté le tournoi. Tu peux encore regarder et répondre.
seat-group-is-out = L’équipe { $group } ne joue pas : tu es dans l’équipe { $team }.
seat-look-up = Regarde le grand écran.
seat-game-was-stopped = Cette partie a été arrêtée, alors personne n’a gagné.
seat-game-was-left = Cette partie s’est arrêtée quand quelqu’un l’a quittée, alors personne n’a gagné.
seat-game-start-again = Recommencer cette partie
seat-review-link = Voir ma page
seat-refresh = Actualiser
seat-switch = Passer à { $name }
seat-simulated = Ici, le reste de la classe est simulé.
seat-code-note = Avec le code de place <b translate="no">{ $code }</b>, tu peux revenir sur un autre téléphone.
seat-join-as-another = Rejoindre sous un autre nom
seat-menu = Ma place
seat-addressed = { $name } : { $prompt }
seat-strategy-exists = Il existe une stratégie gagnante. À toi de la trouver !
seat-the-end = C’est fini. Merci d’avoir joué !

seat-you-won = Tu as battu { opponent-within } !
seat-team-won = Vous avez battu { opponent-within } !
seat-winner = Camp gagnant : { $winner }.
seat-awarded-to-you = Cette partie a été attribuée à ton camp.
seat-awarded-to-opponent = Cette partie a été attribuée à { opponent-within }.
seat-awarded-to-named = Cette partie a été attribuée à { $name }.
seat-watching-lost = Votre partie est finie. Camp gagnant : { $opponent }.
seat-watching-awarded-won = Votre prof a attribué la partie à ton équipe.
seat-watching-awarded-lost = Votre prof a attribué votre partie à l’autre camp : { $opponent }.
seat-last-move =
    { $move-kind ->
        [count] { $player } a fini en comptant jusqu’à { $count }.
        [draw] { $player } a fini en piochant { $move }.
        [queen] { $player } a fini en avançant de { $move }.
       *[take] { $player } a fini en prenant { $move }.
    }

seat-game-against = { $round } · contre { opponent-within.bare }
seat-game-watching = Tu regardes · { $one } contre { opponent-within.bare }
seat-watch-another = Regarder une autre partie
seat-game-advise-order = Pour { player-within } : en premier ou en second ?
seat-game-advise-move =
    { $piece ->
        [queen] Où irais-tu ?
       *[other] Que prendrais-tu ?
    }
seat-game-anyone-may-play = Toute ton équipe a le droit de jouer ce coup.
seat-game-you-are-captain = Tu es capitaine. Discute, puis joue.
seat-game-you-won-toss = Le sort désigne ton camp. En premier ou en second ?
seat-game-you-choose = À toi de choisir. En premier ou en second ?
seat-game-your-turn =
    { $piece ->
        [queen] À toi. Touche une case.
        [counting] À toi. Touche un nombre.
       *[other] À toi. Touche les { several-pieces }.
    }
seat-game-suggest =
    { $piece ->
        [queen] Où irais-tu ?
        [counting] Jusqu’où compterais-tu ?
       *[other] Touche ce que tu prendrais.
    }
seat-game-vote = Vote pour le prochain coup.
seat-game-captain-is = { $name } est capitaine. Discutez.
seat-game-sent = C’est envoyé. Attends ton équipe.
seat-game-you-said = Tu as dit : { $move }. Regarde la suite.
seat-game-they-won-toss = L’équipe { $player } a gagné à pile ou face, et choisit qui commence.
seat-game-they-choose = C’est à { $player } de choisir qui commence.
seat-game-thinking =
    { $player-kind ->
        [team] L’équipe { $player } réfléchit…
       *[student] { $player } réfléchit…
    }
seat-game-suggested = Propositions : { $count } sur { $members }

seat-question-right = Oui ! { $label }, c’est juste.
seat-question-wrong = Tu as dit : { $move }. La réponse : { $answer }.
seat-question-answer = La réponse : { $answer }.
seat-question-sent = Tu as dit : { $move }. Regarde le grand écran.

seat-lobby-find-team = Ça y est ! Va retrouver l’équipe { $team }.
seat-lobby-together = Ça y est ! Toute la classe joue ensemble.
seat-lobby-teammates = Avec { $names }
seat-lobby-many-teammates = Avec { $names } et { $count } de plus

seat-draw-is-made = Le tirage est fait.
seat-round-is-over = Cette manche est finie.
seat-knocked-out = L’équipe { $team } est éliminée.
seat-knocked-out-by = L’équipe { $winner } a gagné. L’équipe { $team } est éliminée.
seat-can-still-win =
    Vous pouvez encore devenir les <b>As de la stratégie</b>. Dans le public aussi, chaque
    réponse compte.
seat-account = { $winner } : victoire contre { opponent-within }.
seat-account-awarded = { $winner } : victoire contre { opponent-within }, sur décision de votre prof.
seat-next-you-watch = Ensuite, tu regardes
seat-friendly-or-watch = Ensuite, tu joues une partie amicale si une autre équipe est libre. Sinon, tu regardes
seat-friendly-stopped = Ta partie amicale a été arrêtée pour que la séance continue.
seat-called-back = Ton équipe joue et a besoin de toi. Termine ici, puis rejoins-la.
seat-see-bracket = Voir le tableau
seat-nothing-sealed = Chaque réponse compte
seat-nothing-sealed-note = Que tu joues ou regardes, tes réponses restent scellées jusqu’à la fin.
seat-sealed =
    { $answers ->
        [one] { $answers } réponse scellée
       *[other] { $answers } réponses scellées
    }
seat-sealed-note = On les ouvre à la fin.
seat-score = Tes bonnes réponses : { $right } sur { $asked }
seat-no-score = Tu n’as pas eu l’occasion de marquer des points
seat-score-left-out =
    { $answers ->
        [one] { $answers } réponse ne compte pas : il fallait choisir qui commence, ou tous les coups se valaient.
       *[other] { $answers } réponses ne comptent pas : il fallait choisir qui commence, ou tous les coups se valaient.
    }
seat-next-game = Ta prochaine partie : <b>{ $round }</b>
seat-next-game-against = Ta prochaine partie : <b>{ $round }</b>, contre { $team }
seat-new-team = Tu es maintenant dans l’équipe { $team }.
seat-walkover = L’équipe { $team } a abandonné : vous ne l’affrontez pas.
seat-stay-and-watch = Reste ici. Tu vas suivre les autres parties et dire ce que tu ferais.
seat-you-are-champions = Ton équipe est championne !
seat-get-ready-for-final =
    { $teacher ->
        [yes] Il reste un duel. Saurez-vous battre votre prof ?
       *[no] Il reste un adversaire. Saurez-vous battre l’ordinateur ?
    }
seat-watch-old-team =
    { $teacher ->
        [yes] Tu as gagné avec l’équipe { $champions }. Comme tu es maintenant dans l’équipe { $team }, tu regardes la
            partie contre votre prof.
       *[no] Tu as gagné avec l’équipe { $champions }. Comme tu es maintenant dans l’équipe { $team }, tu regardes la
            partie contre l’ordinateur.
    }
seat-new-team-are-champions = Ta nouvelle équipe, { $team }, est championne.
seat-play-final-with-them =
    { $teacher ->
        [yes] Tu affrontes votre prof avec elle.
       *[no] Tu affrontes l’ordinateur avec elle.
    }
seat-they-are-champions = L’équipe { $team } est championne.
seat-final-is-next =
    { $teacher ->
        [yes] Elle affronte maintenant votre prof, et tu peux répondre à chaque tour.
       *[no] Elle affronte maintenant l’ordinateur, et tu peux répondre à chaque tour.
    }
seat-class-champions = L’équipe { $team } est championne de la classe.
seat-challenge-won = Ton équipe a réussi son défi !
seat-challenge-over = Le défi est fini, lui aussi.

seat-practice-wait = Ça y est ! Attends le signal de départ.
seat-practice-choose = Choisis un jeu.
seat-practice-excused = Aide quelqu’un, invente un jeu, ou joue à l’un de ceux-ci.
seat-practice-over = L’entraînement est fini. Merci d’avoir joué !
seat-practice-again = Rejouer
seat-next-board = Ensuite : { $board }
seat-practice-not-played = Pas encore joué
seat-practice-record = Victoires : { $won } sur { $played }
seat-practice-awarded = { $games } sur décision de votre prof
seat-practice-play = Jouer<span class="unseen"> à « { $board } »</span>
seat-practice-invent = Inventer un jeu
seat-practice-invention-again = Rejouer à mon jeu
seat-prediction-right = L’ordinateur ne rate jamais une victoire : ta prédiction était donc juste.
seat-prediction-wrong =
    L’ordinateur ne rate jamais une victoire : le camp que tu as joué est donc gagnant. Tu avais prédit
    l’autre !
seat-prediction-awarded = Rejoue à ton jeu pour tester ta prédiction.
seat-prediction-in-doubt = L’erreur vient de ta prédiction, ou d’un de tes coups. À ton avis ?
seat-prediction-untested = Tu as joué le camp qui devait perdre, d’après toi. Essaie l’autre pour tester ta prédiction.

seat-pairs-playing-with = Tu joues avec { $partner }.
seat-pairs-unpair = Ce n’est pas mon binôme
seat-pairs-earlier-sheet = Ma fiche « En duo »
seat-pairs-sit-together = Asseyez-vous ensemble, et attendez le signal de départ.
seat-pairs-find-partner = Trouve un binôme, ou attends qu’on t’en donne un.
seat-pairs-your-number = Ton numéro : <b class="count">{ $number }</b>
seat-pairs-partner-number = Le numéro de ton binôme
seat-pairs-pair-up = Former le duo
seat-pairs-share = Partager ce téléphone à deux
seat-pairs-their-name = Son nom
seat-pairs-play-together = Jouer à deux sur ce téléphone

seat-pairs-ready = On y va ?
seat-pairs-partner-busy = Ton binôme termine une partie.
seat-pairs-partner = Ton binôme est { $partner }.
seat-pairs-no-partner = En attendant un binôme, tu joues contre l’ordinateur. Tu choisis qui commence.
seat-pairs-rule-sent = Ta règle est envoyée. Tu peux la modifier sur ta fiche.
seat-pairs-write-rule = Écris ta règle de la phase { $part }
seat-pairs-named-write-rule = { $name } : écris ta règle de la phase { $part }
seat-pairs-held = Attends l’ouverture de la phase suivante.
seat-pairs-new-rules = Nouvelles règles !
seat-pairs-all-played = Tu as joué à tous les jeux.
seat-pairs-again = Rejouer à ce jeu
seat-pairs-my-sheet = Ma fiche
seat-pairs-my-sheet-with-key = Ma fiche, avec le corrigé
seat-pairs-named-sheet = { $name } : sa fiche
seat-pairs-named-sheet-with-key = { $name } : sa fiche, avec le corrigé

seat-leaving-question = Quelqu’un s’en va ?
seat-leaving-named = { $name } s’en va
seat-leaving-partner = Mon binôme n’est plus là
seat-leaving-me = Je dois partir
seat-leaving-away = Tu as quitté la partie. Ta fiche est conservée.
seat-leaving-return = Je suis de retour

seat-experiment-wait = Ça y est ! Tu travailleras sans aide. Attends le départ.
seat-experiment-think = Réfléchis en silence. Comment vas-tu jouer ?
seat-experiment-get-ready = Prépare-toi.
seat-experiment-over = C’est tout. Merci d’avoir joué !
seat-experiment-starts-in = Ta première partie contre l’ordinateur commence dans { $countdown }
seat-experiment-play = Jouer la partie { $number } sur { $total }
seat-experiment-you-choose = Tu choisis qui commence.
seat-experiment-explain = Explique comment tu as joué
seat-experiment-change-explanation = Modifier mon explication
