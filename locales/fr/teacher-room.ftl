### The pages from which a teacher runs a room.

room-back = ← Retour à la salle
room-refresh = Actualiser
room-save = Enregistrer
room-nobody-yet = Encore personne

room-title = Salle { $code }
room-heading-untitled = Votre salle
room-simulated = Classe simulée
room-students =
    { $students ->
        [one] { $students } élève
       *[other] { $students } élèves
    }
room-students-connected =
    { $students ->
        [one] { $students } élève, { $connected } en ligne
       *[other] { $students } élèves, { $connected } en ligne
    }
room-pause = Pause
room-answers-link = Leurs textes
room-results-link = Résultats
room-review-link = Bilan
room-review-link-secret = Bilan <small class="soft wide-only">(montre les réponses)</small>
room-projector-link = Projecteur

room-claim = Un téléphone affichant <b>{ $number }</b> demande la place au nom de <b>{ $name }</b>.
room-claim-approve = Faire entrer
room-claim-decline = Non
room-spotlit = Une réponse écrite est projetée.
room-spotlight-off = La masquer
room-no-phones = Aucun autre appareil ne s’est encore connecté. <a>Les téléphones n’y arrivent pas ?</a>

room-paused = Tout est en pause, même les chronos.
room-interrupted = Last Coin était en veille ou arrêté, et a mis les chronos en pause. Personne n’a perdu de temps.
room-resume = Reprendre
room-how-to-join =
    Les élèves scannent le code projeté, ou vont sur <b translate="no">{ $address }</b> et tapent
    <b translate="no">{ $code }</b>.
room-open-projector = Ouvrir le projecteur
room-play-again = Rejouer
room-play-something-else = Jouer à autre chose

room-rules-showing = Les règles sont projetées.
room-latecomers = Les retardataires peuvent encore entrer après le tirage.
room-keep-empty-teams =
    { $teams ->
        [one] Garder { $teams } équipe vide <small class="soft">(vous saisissez ses coups)</small>
       *[other] Garder les { $teams } équipes vides <small class="soft">(vous saisissez leurs coups)</small>
    }
room-draw-showing = Le tirage est projeté.
room-redraw = Refaire le tirage
room-announce-strategy = Dire à la classe qu’il existe une stratégie gagnante
room-games-playing =
    { $games ->
        [one] { $games } partie est en cours.
       *[other] { $games } parties sont en cours.
    }
room-champion = L’équipe { $champion } est championne.
room-play-final-myself = L’affronter moi-même
room-will-play-final = Jouer moi-même la dernière partie
room-leave-final-to-computer = Laisser l’ordinateur jouer la dernière
room-open-table = Ouvrir une table de jeu
room-list-students = Élèves
room-hide-students = Masquer la liste
room-games-and-controls = Parties et commandes

room-choosing-partners = Les élèves peuvent choisir leur binôme ; les autres duos seront tirés au sort au lancement.
room-students-thinking = Les élèves réfléchissent : { $clock }
room-latecomers-thinking =
    { $students ->
        [one] { $students } retardataire réfléchit encore.
       *[other] { $students } retardataires réfléchissent encore.
    }
room-finished-first-part =
    { $finished ->
        [one] { $finished } sur { $students } a terminé la phase 1.
       *[other] { $finished } sur { $students } ont terminé la phase 1.
    }
room-finished-every-game =
    { $finished ->
        [one] { $finished } sur { $students } a joué toutes les parties.
       *[other] { $finished } sur { $students } ont joué toutes les parties.
    }
room-explained =
    { $students ->
        [0] Personne n’a encore expliqué sa méthode.
        [one] { $students } a expliqué sa méthode.
       *[other] { $students } ont expliqué leur méthode.
    }
room-hold = Faire attendre la classe après la phase 1
room-unhold = Ne pas faire attendre
room-held = Les duos vous attendront après la phase 1.
room-before-second-part = Avant la phase 2, vous pouvez montrer certaines de leurs règles et publier le corrigé.
room-end-activity = Terminer l’activité

room-activity-over = Cette activité est terminée.
room-ended-early = Vous l’avez arrêtée avant la fin.
room-mark-explanations =
    { $unmarked ->
        [one] Évaluer { $unmarked } explication
       *[other] Évaluer { $unmarked } explications
    }
room-see-results = Voir les résultats
room-see-review = Voir qui a compris
room-start-debrief = Lancer la mise en commun

room-debrief-question = Une question s’affiche au projecteur et sur tous les téléphones.
room-debrief-answered = Réponses : { $answered } sur { $students }.
room-debrief-opening = Le projecteur dit qu’il existe une stratégie, et rien de plus.
room-screening = Une partie enregistrée est projetée.
room-debrief-votes = Les réponses des élèves sont projetées. Demandez des arguments avant de révéler.
room-debrief-answer = La réponse est projetée.
room-debrief-explanation = L’explication est projetée.
room-debrief-back = Retour
room-debrief-skip = Passer les questions, et révéler comment gagner
room-debrief-stop = Arrêter la mise en commun

room-your-move = À vous.
room-show-hints = Montrer les meilleurs coups
room-hide-hints = Masquer les meilleurs coups
room-hints-warning = (pas sur un écran dupliqué)
room-enter-order =
    Aucun téléphone n’est en ligne pour { player-within }. Indiquez si elle joue en premier ou en second :
room-enter-move = Aucun téléphone n’est en ligne pour { player-within }. Saisissez son coup :
room-thinking =
    { $player-kind ->
        [team] L’équipe { $player } réfléchit.
       *[other] { $player } réfléchit.
    }
room-waiting-for = { $team } : on attend { $students }
room-waiting-for-many = { $team } : on attend { $students } et { $others } de plus
room-waiting-for-away = { $name } <span class="soft">(hors ligne)</span>
room-move-for-them = Jouer à sa place
room-undo = Annuler le dernier coup
room-award-or-restart = Attribuer ou recommencer

room-teams-heading = Équipes
room-teams-help = Touchez une équipe ou un nom pour le modifier.
room-team-withdrew = Abandon
room-team-out = Hors course
room-team-undrawn = Hors tirage
room-student-late = a rejoint après le tirage
room-student-shares-device =
    { $others ->
        [0] appareil partagé avec { $name }
       *[other] appareil partagé avec { $name } et { $others } de plus
    }
room-connected = en ligne
room-away = hors ligne
room-student-thinking = réfléchit
room-draw-heading = Le tirage
room-games-heading = Parties
room-no-games = Chaque partie apparaîtra ici, pour la revoir ou la corriger.
room-all-games =
    { $games ->
        [one] Voir { $games } partie
       *[other] Les { $games } parties
    }

room-grid-heading = Élèves
room-grid-help = Parties gagnées, sur celles jouées. Touchez-en une pour la revoir ou la corriger.
room-grid-label = Élèves par jeu
room-grid-student = Élève
room-grid-partner = Binôme
room-grid-has-left = N’est plus là
room-grid-record = { $won } sur { $played }
room-grid-awarded = { $games } sur décision
room-grid-playing = en cours

room-key-released = Le corrigé de la phase { $part } est publié
room-key-release = Publier le corrigé de la phase { $part }
room-print = Imprimer pour jouer sur papier

room-controls-heading = Commandes
room-no-class =
    Pour les devoirs ou les notes, <a>ajoutez une classe</a>. Sa page permet ensuite d’y rattacher cette salle.
room-lock = Verrouiller la salle
room-unlock = Déverrouiller la salle
room-shuffle = Mélanger les équipes
room-language = Langue de la salle
room-language-about = Pour le projecteur, et pour les téléphones et tablettes où personne n’en a choisi une autre.
room-language-none = Celle de chaque appareil
room-turn-rules = Capitaines et chrono
room-turn-rules-save = Appliquer dès maintenant
room-end-early = Terminer l’activité avant la fin
room-not-here = Absences : { $names }.
room-class-link = Aller à la classe
room-erase = Effacer les noms, ou supprimer la salle
room-delete-warning = C’est irréversible, et sans effet sur les classes et les sauvegardes.
room-anonymise = Anonymiser cette salle
room-delete-label = Pour supprimer la salle et toutes ses parties, tapez { $code }
room-delete = Supprimer définitivement cette salle

turn-rules-legend = Comment une équipe décide
turn-rules-captain = Chaque membre propose un coup en secret, puis la personne qui est capitaine joue
turn-rules-anyone = N’importe qui joue directement <small class="soft">(pour un appareil par équipe)</small>
turn-rules-vote = Chaque membre vote en secret, et le coup qui a le plus de votes est joué
turn-rules-seconds = Secondes par tour
turn-rules-no-clock = Pas de chrono
turn-rules-strict =
    Quand le temps est écoulé, jouer la proposition en tête
    <small class="soft">(sinon, le chrono n’est qu’un rappel)</small>

room-record-heading = Corrections et annonces ({ $count })
room-record-recovered = { $name } a repris sa place sur un autre appareil
room-record-renamed = Changement de nom : { $name }
room-record-moved = Changement d’équipe : { $name }
room-record-came-back = { $name } a rejoint à nouveau la salle, à la même place
room-record-identified = Place identifiée : c’est en fait { $name }
room-record-merged = Travail d’une autre place donné à { $name }
room-record-removed = Place retirée : { $name }
room-record-shuffled = Équipes mélangées
room-record-withdrew = Abandon de l’équipe { $team }
room-record-reinstated = Équipe { $team } réintégrée
room-record-ended = Activité terminée
room-record-reopened = Devoir rouvert
room-record-announced = Annonce qu’il existe une stratégie gagnante
room-record-revealed = Stratégie révélée
room-record-erased = Nom ou plan effacé
room-record-anonymised = Salle anonymisée
room-record-awarded = Partie attribuée : <a>{ $game }</a>
room-record-undid-award = Attribution annulée : <a>{ $game }</a>
room-record-undid = Coup annulé : <a>{ $game }</a>
room-record-restarted = Partie recommencée : <a>{ $game }</a>
room-record-set-aside = Partie écartée : <a>{ $game }</a>
room-record-stopped = Partie arrêtée : <a>{ $game }</a>

room-unreadable-heading = La salle { $code } est illisible
room-unreadable =
    Son historique est endommagé, ou a été écrit par une version plus récente de Last Coin. La fenêtre où tourne
    Last Coin le précise. Vos autres salles ne sont pas touchées, et une sauvegarde contient peut-être encore
    celle-ci.

edit-seat-title = Élève
edit-seat-name = Nom
edit-seat-team = Équipe
edit-seat-team-option = { $team } ({ $members })
edit-seat-marked-team-option = { $team } ({ $members }) · { $mark }
edit-seat-listed = Sur la liste de la classe, c’est <b>{ $name }</b>.
edit-seat-unlisted = L’élève n’est pas sur la liste de la classe.
edit-seat-rename-help = Renommer ne change que l’affichage, jamais à qui appartient cette place.
edit-seat-removed = Vous avez retiré cette place. Son travail reste dans l’historique, sous ce nom.
edit-seat-late = L’élève a rejoint la salle après le tirage.
edit-seat-device-mates = L’élève partage un appareil avec { $names }.
edit-seat-show-code = Afficher son code de place
edit-seat-code = Avec son nom, <b translate="no">{ $code }</b> lui permet de revenir sur un autre téléphone.
edit-seat-away = L’élève n’est plus là : libérer son binôme
edit-seat-remove = Retirer de la salle
edit-seat-remove-listed-help =
    Son travail reste sous ce nom. Si l’élève a touché le mauvais nom, ne retirez pas sa place : utilisez
    « C’est en fait… ».

identify-summary = C’est en fait…
identify-help = Les réponses et les parties suivent la place.
identify-help-listed =
    L’élève a touché le mauvais nom ? Indiquez qui c’est. Ses réponses et ses parties suivent, et le nom
    <b>{ $name }</b> redevient libre pour la bonne personne.
identify-listed = Quelqu’un de la liste de la classe
identify-listed-button = C’est cette personne
identify-unlisted = Quelqu’un qui n’est pas sur la liste
identify-unlisted-button = C’est cette personne, hors liste
identify-swapped = L’élève et cette personne ont interverti leurs noms en les touchant
identify-swapped-button = Échanger les noms
identify-same = L’élève d’une autre place
identify-same-help = Les deux places sont réunies dans celle que vous choisissez. C’est irréversible.
identify-same-button = Réunir les deux places
identify-choose = Choisir…

erase-seat = Effacer son nom et ses textes

edit-team-title = Équipe
edit-team-name = Nom
edit-team-reinstate = Réintégrer cette équipe
edit-team-withdraw = Déclarer son abandon
edit-team-would-give-walkover = Ses résultats restent valables, et ses prochains adversaires passent sans jouer.
edit-team-would-be-struck-out = Il lui reste des parties à jouer : aucune de ses parties ne comptera pour personne.
edit-team-would-need-stand-in = La meilleure des autres équipes affrontera l’ordinateur à sa place.
edit-team-would-change-nothing =
    Elle a joué toutes ses parties contre les autres équipes : tous les résultats restent valables. Elle ne
    jouera plus.
edit-team-struck-out = Elle a abandonné avec des parties à jouer : aucune de ses parties ne compte pour personne.
edit-team-still-champion = Elle a abandonné après sa dernière partie : elle reste championne.
edit-team-results-stand = Les parties qu’elle a terminées comptent toujours.
edit-team-students-watch = Ses élèves peuvent encore regarder et répondre.

answers-heading = Leurs textes
answers-none = Rien pour l’instant. Les règles, les explications et les jeux inventés apparaissent ici.
answers-rule = Règle de la phase { $part }
answers-explanation = Explication · nom et groupe masqués
answers-invention = Jeu inventé
answers-rewritten = Texte réécrit depuis votre lecture. Le voici :
answers-left-out = Celle-ci ne compte pas dans les résultats : inutile de l’évaluer.
answers-predicts-first = Prédit qu’on gagne en jouant en premier :
answers-predicts-second = Prédit qu’on gagne en jouant en second :
answers-sound = Valable
answers-not-sound = Non valable
answers-show = Projeter sans le nom
answers-hide = Ne plus projeter
answers-play = Y jouer avec la classe

reseating-when = Cet ordinateur est-il passé sur un partage de connexion ou un autre wifi ?
reseating-start = Laisser les élèves reprendre leur place par leur nom
reseating-heading = Reprise des places
reseating-open = Jusqu’à { $time }, les élèves peuvent scanner à nouveau le code projeté, et toucher leur nom.
reseating-on-offer =
    { $count ->
        [0] Il ne manque personne.
        [one] Il manque encore { $count } élève.
       *[other] Il manque encore { $count } élèves.
    }
reseating-time-is-up =
    Le délai est écoulé. Les élèves encore dehors peuvent utiliser leur code de place, ou s’adresser à vous.
reseating-undo = Annuler : ce n’est pas { $name }
reseating-close = Terminé
reseating-record-undone = Un téléphone qui avait pris le nom { $name } a été déconnecté
