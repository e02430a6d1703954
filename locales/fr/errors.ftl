### Why something was refused or went wrong.

problem-heading = Cela n’a pas marché
problem-heading-free-play = Le jeu contre l’ordinateur est fermé
problem-sign-in-link = J’ai un mot de passe
problem-back-to-dashboard = Retour au tableau de bord
problem-back-to-start = Aller à l’accueil

refusal-no-such-room = Aucune salle n’a ce code. Vérifie les cinq lettres sur le grand écran.
refusal-no-such-team = Cette équipe n’existe pas dans la salle. Il faut en choisir une dans la liste.
refusal-no-such-seat = Personne n’a ce nom dans la salle. Vérifie l’orthographe, ou prends une nouvelle place.
refusal-no-such-game = Cette partie n’existe pas dans la salle.
refusal-seat-removed = Cette place a été retirée. Tu peux rejoindre la salle à nouveau.
refusal-room-locked = Cette salle est verrouillée. Lève la main pour qu’on la déverrouille.
refusal-card-needed = Il te faut ton badge pour cela. Si tu ne l’as pas, demande-le à votre prof.
refusal-anothers-name =
    Ce nom est sur la liste de la classe. Si cette place est la sienne, utilisez plutôt « C’est en fait… ».
refusal-room-full = Cette salle est pleine. Lève la main pour qu’on en ouvre une autre.
refusal-blank-words = Il faut d’abord écrire quelques mots.
refusal-blank-name = Il faut taper un nom. Une lettre suffit.
refusal-long-name = Ce nom est trop long : { $most } caractères au plus.
refusal-long-title = Ce titre est trop long : { $most } caractères au plus.
refusal-long-prize = Le texte du prix est trop long : { $most } caractères au plus.
refusal-long-hint = Cet indice est trop long : { $most } caractères au plus.
refusal-hint-is-false =
    Ce jeu comporte du hasard : aucune stratégie ne gagne à tous les coups, contrairement à ce que dit l’indice.
    Choisissez un autre jeu, ou modifiez l’indice.
refusal-long-note = Cette note est trop longue : { $most } caractères au plus.
refusal-long-answer = Cette réponse est trop longue : { $most } caractères au plus.
refusal-second-team = Ce téléphone est déjà dans une équipe. Rejoins cette équipe, ou lève la main.
refusal-different-students = Ces deux places ont joué l’une contre l’autre : ce n’est pas la même personne.
refusal-name-taken = Quelqu’un a déjà ce nom ici. Il suffit d’ajouter une lettre ou un chiffre.
refusal-listed-name-taken = Quelqu’un a déjà touché ce nom. Si c’est le tien, lève la main.
refusal-own-name = C’est ton nom à toi. Tape celui de ton binôme.
refusal-team-name-taken = Une autre équipe a déjà ce nom. Choisissez-en un autre.
refusal-seat-not-on-offer =
    Toucher le nom ne suffit pas pour reprendre cette place. Utilise ton code de place, ou lève la main.
refusal-wrong-seat-code = Ce code de place ne va pas avec ce nom. Réessaie, ou lève la main pour qu’on te fasse entrer.
refusal-team-count = Cette formule demande de 2 à { $most } équipes.
refusal-seconds = Un chrono peut durer de { $least } à { $most } secondes.
refusal-too-few-teams =
    Un tirage demande deux équipes avec des élèves. Attendez d’autres élèves, ou gardez les équipes vides et
    saisissez leurs coups vous-même.
refusal-board-count = Choisissez de 1 à { $most } jeux.
refusal-game-count = Chaque élève peut faire de 1 à { $most } parties par jeu.
cap-own-games = Tu as joué tes { $most } parties ici. Demande qu’on lance une nouvelle activité.
cap-inventions = Tu as inventé tes { $most } jeux ici. Joue plutôt à l’un des autres.
cap-drafts = Tu ne peux pas changer ta réponse plus de { $most } fois. La dernière est bien envoyée.
cap-departures = Tu ne peux pas quitter un binôme plus de { $most } fois. Lève la main pour demander de l’aide.
cap-seats-in-a-browser = Pas plus de { $most } élèves sur un même appareil. Utilise un autre appareil.
cap-checks = Une salle contient au plus { $most } quiz. Ouvrez une nouvelle salle pour le suivant.
cap-activities = Une salle contient au plus { $most } activités. Ouvrez une nouvelle salle pour la suivante.
cap-rooms = Vous pouvez garder au plus { $most } salles. Exportez-en une ancienne, supprimez-la, puis réessayez.
cap-students = Une classe compte au plus { $most } élèves. Créez une seconde classe pour les autres.
cap-saved = Vous pouvez en garder { $most } au plus. Supprimez ce qui ne sert plus, puis réessayez.
refusal-invention-too-big = Ton jeu peut avoir au plus { $piles } tas, de { $coins } pièces au plus chacun.
refusal-invention-too-hard =
    Avec ces règles, l’ordinateur met trop de temps. Il faut des tas plus petits, ou moins de tas.
refusal-no-goal = Choisissez au moins une chose à faire.
refusal-no-such-pair-code = Personne d’autre n’a ce numéro. Tape celui du téléphone de ton binôme.
refusal-already-paired = Toi ou l’autre élève avez déjà un binôme.
refusal-partner-busy = Ton binôme termine encore une partie.
refusal-partner-here = Le téléphone de ton binôme est encore connecté. Attends une minute, ou lève la main.
refusal-rewritten = L’élève a réécrit cette réponse. Lisez le nouveau texte, puis choisissez à nouveau.
refusal-held = Attends l’ouverture de la phase suivante.
refusal-not-now = Ce n’est pas possible maintenant. C’est peut-être déjà fait.
refusal-activity-ended = Votre prof a mis fin à cette activité.
refusal-not-begun = Attends que votre prof donne le départ.
refusal-already-begun = Les parties ont commencé, alors tu gardes ton binôme pour l’instant.
refusal-not-in-this-activity = Cela ne fait pas partie de ce que la classe fait en ce moment.
refusal-no-such-board = Ce jeu ne fait pas partie de cette activité.
refusal-earlier-board-first = Joue d’abord aux jeux précédents.
refusal-no-games-left = Tu as joué toutes tes parties.
refusal-still-thinking = C’est encore le moment de réfléchir. Ta partie commencera toute seule.
refusal-game-first = Termine d’abord ta partie.
refusal-check-first = Termine d’abord le quiz.
refusal-already-passed = Tu as déjà réussi le quiz.
refusal-no-tries-left = Il ne te reste plus d’essai. Signale-le en classe.
refusal-away = Tu es en pause. Reviens d’abord dans le jeu.
refusal-no-partner = Tu n’as pas de binôme pour l’instant.
refusal-nothing-to-check =
    Ce jeu ne se prête pas à un quiz : soit le hasard intervient, soit aucun coup n’est meilleur qu’un autre.
refusal-games-running = Attendez la fin des parties, ou déplacez une personne à la fois.
refusal-paused = La partie est en pause. Réessaie quand elle reprendra.
refusal-not-your-game = Tu ne joues pas dans cette partie.
refusal-not-your-turn = Ce n’est pas ton tour.
refusal-stale = Ce tour est déjà passé. La partie a avancé depuis.
refusal-order-first = Un camp doit d’abord choisir qui commence.
refusal-captain-plays = Pour ce coup, l’équipe donne son avis, puis la personne qui est capitaine joue.
refusal-already-answered = Tu as déjà répondu à ce tour.
refusal-nothing-to-undo = Aucun coup n’a encore été joué dans cette partie.
refusal-team-withdrawn = Une de ces équipes a abandonné. Réintégrez-la d’abord.
refusal-votes-decide = Ce coup se décide par un vote. Envoie le tien, puis attends les autres.
refusal-friendly-is-over = Une partie amicale ne décide de rien : on ne la corrige pas une fois finie.
refusal-rematch-has-begun = La classe a rejoué depuis. Seule sa dernière partie peut être corrigée.
refusal-no-huddle = Une équipe écrit son plan pendant une concertation, et celle-ci n’a pas eu lieu.
refusal-changed-teams = Tu es maintenant dans une autre équipe. Enregistre à nouveau si ce plan doit être le sien.
refusal-last-team = C’est la dernière équipe en lice. Pour arrêter, terminez le tournoi avant la fin.
refusal-unconfirmed =
    { $games ->
        [one] Cela écarterait { $games } autre partie : il faut confirmer.
       *[other] Cela écarterait { $games } autres parties : il faut confirmer.
    }
refusal-solver-missing = L’ordinateur n’est pas encore prêt.

illegal-wrong-shape = Un coup doit donner une quantité pour chaque tas.
illegal-nothing = Il faut d’abord choisir quoi prendre.
illegal-unequal = On ne peut pas prendre des quantités différentes selon les tas.
illegal-several-piles = On ne peut prendre que dans un tas à la fois.
illegal-amount = Les règles ne permettent pas cette quantité. Il faut en choisir une autre.
illegal-wrong-deal = Ce ne sont pas les cartes de cette partie.
illegal-not-enough = Il n’en reste pas autant. Il faut en prendre moins.

flaw-no-piles = Un jeu demande au moins un tas, par exemple 21 ou 3, 5, 7.
flaw-unreadable-pile =
    « { $typed } » n’est pas une taille de tas. Il faut des nombres entiers jusqu’à { $most }, comme 3, 5, 7.
flaw-too-many-piles = Cela fait { $piles } tas. Un jeu peut en avoir { $most } au plus.
flaw-pile-size = Un tas de { $size } ne convient pas. Un tas va de 0 à { $most }.
flaw-unreadable-take = « { $typed } » ne dit pas combien on peut prendre. Exemples : 1-3, ou 1,3,4, ou libre, ou double.
flaw-take-size = Une prise de { $amount } ne convient pas. Chaque quantité doit aller de 1 à { $most }.
flaw-backward-range = L’intervalle { $high }-{ $low } est à l’envers. Il faut écrire { $low }-{ $high }.
flaw-too-many-equal-piles = Pour prendre dans plusieurs tas à la fois, il en faut { $most } au plus, et non { $piles }.
flaw-table-too-big =
    Ces règles se résolvent avec une table de { $most } positions au plus, et ce jeu en demande davantage. Il
    tiendrait avec des tas de { $fits } au plus, ou avec moins de tas.
flaw-chance-rules = Les jokers et les tuiles surprises demandent un seul tas et un intervalle de prise, comme 1-3.
flaw-jokers-and-tiles = Un jeu peut avoir des jokers ou des tuiles surprises, mais pas les deux.
flaw-too-many-cards = Cela fait { $cards } cartes. Un jeu avec jokers peut en avoir { $most } au plus.
flaw-jokers = { $jokers } jokers, cela ne va pas. Il en faut { $most } au plus, et pas plus que de cartes.
flaw-tile-count = Nombre de tuiles : { $tiles }. Une file peut en avoir de { $least } à { $most }.
flaw-tile-colour =
    « { $typed } » n’est pas une couleur de tuile. Les lettres sont R (rouge), G (vert), B (bleu) et Y (jaune).
flaw-row-length = La taille du tas est { $pile }, mais le nombre de tuiles est { $tiles }. Il faut le même nombre.
flaw-symbols = Les symboles se cachent sous les tuiles, un par tuile. Il faut au moins autant de tuiles que de symboles.
flaw-previous = La prise précédente était de { $amount }, mais elle doit aller de 1 à { $most }.
flaw-no-opening = Aucun premier coup n’est possible dans ce jeu. Il faut des tas plus grands, ou une prise plus petite.

roster-too-large = Ce fichier dépasse { $megabytes } Mo. N’enregistrez que les noms, ou collez-les.
roster-unpacks-too-large =
    Une fois décompressé, ce classeur dépasse { $megabytes } Mo. N’enregistrez que les noms, ou collez-les.
roster-old-office-file =
    Ce fichier Office n’est pas un classeur, ou il est endommagé. Enregistrez-le en .xlsx ou .csv, ou collez les noms.
roster-password = Ce classeur est protégé par un mot de passe. Enregistrez une copie non protégée, ou collez les noms.
roster-pdf = C’est un PDF, illisible ici. Enregistrez-le en .xlsx ou .csv, ou collez les noms.
roster-not-text =
    Ce n’est ni un fichier texte ni un classeur : il est illisible ici. Enregistrez-le en .xlsx ou .csv, ou
    collez les noms.
roster-formatted-document =
    C’est une page web ou un document mis en forme, illisible ici. Enregistrez le fichier en .xlsx ou .csv, ou
    collez les noms.
roster-bad-workbook =
    Ce classeur est endommagé, ou n’est pas un fichier .xlsx ou .ods. Réenregistrez-le en .xlsx ou .csv.
roster-too-long = Cette liste a plus de { $most } noms, ou bien trop de lignes pour une classe. Découpez-la.
roster-no-names = Aucun nom n’a été trouvé. Mettez-en un par ligne, ou sous un en-tête comme « Nom ».

trouble-malformed = Cette requête n’a pas été comprise : { $detail }
trouble-missing-field = Cette requête n’a pas été comprise : il manque « { $field } ».
trouble-bad-field = Cette requête n’a pas été comprise : « { $typed } » ne convient pas pour « { $field } ».
trouble-sign-in =
    Cette page est réservée aux profs. Pour vous connecter, ouvrez le lien affiché par Last Coin, ou relancez
    Last Coin.
trouble-old-link =
    Ce lien de connexion ne fonctionne plus. Relancez Last Coin sur son ordinateur, ou affichez un nouveau code
    pour votre téléphone.
trouble-old-invitation =
    Cette invitation a déjà servi, ou a expiré. Connectez-vous avec votre mot de passe, ou demandez-en une
    nouvelle.
trouble-no-seat = Il faut une place dans cette salle. Rejoins-la d’abord.
trouble-signed-out =
    Cette place est passée sur un autre téléphone, donc celui-ci est déconnecté. Tu peux la reprendre depuis la
    page où tu as rejoint la salle.
trouble-cross-site = Cette requête venait d’un autre site : elle a été refusée.
trouble-not-found = Il n’y a rien à cette adresse.
trouble-wrong-method = Cette adresse n’accepte pas ce type de requête.
trouble-too-large = C’est plus que ce que ce serveur accepte en une requête.
trouble-not-saved =
    L’enregistrement a échoué, donc rien n’a changé. Il faut réessayer. Si cela continue, le disque du serveur
    est peut-être plein.
trouble-unreadable = La lecture de la base de données a échoué. La fenêtre où tourne Last Coin dit pourquoi.
trouble-busy = La salle est occupée. Il faut réessayer dans un instant.
trouble-chosen-twice = Deux lignes ne peuvent pas être toutes deux { $name }. Rien n’a changé. Choisissez-en une seule.
trouble-in-line = Ligne { $line } : { $sentence }
trouble-wrong-card = Aucun badge n’a ce code. Vérifie chaque lettre, ou demande un nouveau badge en classe.
trouble-due-in-the-past = Cette date est passée. Choisissez aujourd’hui, ou plus tard.
trouble-no-board = Cochez au moins un jeu.
trouble-label-taken = Ce nom est déjà utilisé. Choisissez-en un autre, ou supprimez l’ancien.
trouble-code-not-typed = Ce n’est pas le code de cette salle : rien n’a été supprimé.
trouble-strict-without-clock =
    Sans chrono, le temps ne peut pas s’écouler. Indiquez les secondes par tour, ou décochez « Quand le temps
    est écoulé ».
trouble-invented-piles = Chaque tas doit être un nombre entier jusqu’à { $most }, par exemple 3, 5, 7.
trouble-wrong-password =
    Ce nom et ce mot de passe ne correspondent pas. Réessayez, ou demandez un nouveau lien à la personne qui
    gère ce serveur.
trouble-short-password = Un mot de passe compte de 10 à 200 caractères. Quelques mots à la suite suffisent.
trouble-owner-only = Seule la personne qui gère ce serveur peut faire cela.
trouble-remote =
    Ce téléphone est une télécommande, et ne peut piloter que les séances du jour. Utilisez l’ordinateur qui a affiché
    le code.
trouble-too-fast = Cela fait trop d’essais. Il faut attendre une minute, ou demander de l’aide à votre prof.
trouble-too-slow = Cette requête a mis trop de temps à arriver. Il faut réessayer.
trouble-not-scrubbed =
    Ces données n’ont pas encore disparu des fichiers de la base. Libérez de l’espace disque, et fermez tout
    autre programme qui les utilise. Last Coin terminera alors tout seul.
trouble-not-exported =
    Ce fichier n’a pas pu être créé. Le disque est peut-être plein ; la fenêtre où tourne Last Coin dit
    pourquoi.
trouble-no-backup = La sauvegarde a échoué. Le disque est peut-être plein ; la fenêtre où tourne Last Coin dit pourquoi.
trouble-bad-address = Ce n’est pas une adresse. Tapez-en une comme 192.168.1.20:8021.
trouble-bad-months = Tapez un nombre de mois de 1 à { $most }, ou laissez vide.
trouble-free-play-off = Votre prof l’a désactivé.
trouble-free-play-paused =
    Une classe est en compétition, et pourrait copier ici les coups de l’ordinateur.
    { $minutes ->
        [one] Le jeu rouvrira dans { $minutes } minute si elle s’arrête maintenant.
       *[other] Le jeu rouvrira dans { $minutes } minutes si elle s’arrête maintenant.
    }
trouble-internal = Un problème est survenu dans Last Coin. Il faut réessayer.
