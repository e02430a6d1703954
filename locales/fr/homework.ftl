### Homework, sign-in cards and marks.

homework-label = Devoir
homework-due = Pour le { $day }
homework-left-to-do =
    { $goals ->
        [one] Encore { $goals } chose à faire
       *[other] Encore { $goals } choses à faire
    }
homework-all-done = Tout est fait. Bien joué !
homework-done-late = Tout est fait, un peu en retard.
homework-closed = Ce devoir est maintenant fermé.
homework-goal-beat = Battre l’ordinateur à « { $board } »
homework-goal-check = Réussir le quiz sur « { $board } »
homework-goal-invent = Inventer un jeu, et y jouer jusqu’au bout
homework-goal-met = ✓ Fait
homework-spare-board = S’entraîner à « { $board } »
homework-begin-check = Commencer<span class="unseen"> le quiz</span>
homework-invent = Inventer
homework-tries-left =
    { $tries ->
        [0] Il ne te reste plus d’essai. Signale-le en classe.
        [one] Encore { $tries } essai
       *[other] Encore { $tries } essais
    }
homework-check-not-yet = Pas encore. Joue contre l’ordinateur, regarde comment il gagne, et réessaie.
homework-stop-game = Arrêter cette partie
homework-to-card = Mon badge et mes devoirs
seat-fresh-start = Votre prof te permet de repartir de zéro.
feedback-heading = Message de votre prof · { $board }
feedback-sound = Ton explication est valable.
feedback-not-sound = Ton explication ne suffit pas encore.

card-heading = Connecte-toi avec ton badge
card-code-label = Tape les dix lettres de ton badge
card-sign-in = Me connecter
card-none = Je n’ai pas de badge
card-ask-teacher = Pas de badge ? Demande le tien à votre prof.
homework-not-you = Ce n’est pas toi ?
join-use-card = J’ai un badge
join-with-card = Entrer
join-not-card-holder = Ce n’est pas moi
own-rooms-title = Mes devoirs
own-rooms-hello = Bonjour, { $name }
own-rooms-no-homework = Tu n’en as pas pour le moment.
own-rooms-join = Rejoindre une séance
own-rooms-earlier = Ce que j’ai déjà fait
own-rooms-sign-out = Me déconnecter, si cet appareil est partagé

homework-set = Donner un devoir
homework-title-invent = Inventer un jeu
homework-set-heading = Donner un devoir à { $class }
homework-unreachable =
    <b>Les élèves ne peuvent pas joindre ce serveur depuis la maison.</b> Le lien ne marchera que sur ce réseau,
    et tant que Last Coin tourne. Pour travailler à la maison, il faut l’héberger à une adresse publique.
homework-boards = Les jeux
homework-goals = Le travail à faire
homework-set-beat = Battre l’ordinateur à chaque jeu
homework-set-check = Réussir le quiz sur le premier jeu
homework-set-invent = Inventer un jeu, et dire qui le gagne
homework-due-label = Dernier jour pour le faire
homework-instructions = Consignes (facultatif)
homework-way-in = Accès des élèves
homework-way-in-cards = Chaque élève reçoit un badge avec son propre lien : le lien du devoir n’affiche donc aucun nom.
homework-way-in-names =
    Les laisser plutôt toucher leur nom. Toute personne qui a le lien peut alors voir les noms, et en utiliser un.

homework-is-due = <b>{ $name }</b> : à faire pour le { $day }.
homework-was-due = <b>{ $name }</b> : c’était à faire pour le { $day }.
homework-tally = Terminé : { $done }. Commencé : { $begun }. Pas commencé : { $waiting }.
homework-copy = Copier le lien
homework-copied = Copié
homework-link-is-local = Ce lien ne marche que sur ce réseau, pas depuis la maison.
homework-link-new-tab = Dans Canvas ou Moodle, réglez le lien pour qu’il s’ouvre dans un nouvel onglet.
homework-needs-cards =
    Les élèves ont besoin de leur badge. <a>Imprimez les badges, ou envoyez à chaque élève son propre lien</a>.
homework-check-heading = Le quiz
homework-tries-in-hand = Essais restants : { $tries }
homework-read-inventions =
    { $count ->
        [one] Lire { $count } jeu inventé
       *[other] Lire { $count } jeux inventés
    }
homework-change = Changer la date, ou le fermer
homework-close = Fermer le devoir
homework-reopen = Rouvrir le devoir
confirm-homework-heading = Fermer ce devoir ?
confirm-homework =
    Personne ne pourra plus y travailler, même en retard. Ce qui est fait reste. Sa page permet de le rouvrir.
homework-fresh-start = Faire repartir de zéro
confirm-fresh-start-heading = Faire repartir { $name } de zéro ?
confirm-fresh-start =
    Ce qui a été fait sous son nom ne compte plus, et l’élève retrouve tous ses essais au quiz. C’est irréversible.

answers-judge = Est-ce juste ? Évaluer et répondre
answers-prediction-right = La prédiction est juste.
answers-prediction-wrong = La prédiction est fausse.
answers-reply-label = Votre réponse, que l’élève verra
answers-send-reply = Envoyer la réponse

cards-about =
    Un badge donne à l’élève sa place et ses devoirs, sur tout appareil. Imprimez les badges et découpez-les, ou
    envoyez à chaque élève son propre lien.
cards-export = Télécharger les liens
cards-copy = Copier le lien<span class="unseen">, pour { $name }</span>
cards-make =
    { $count ->
        [one] Créer { $count } badge
       *[other] Créer { $count } badges
    }
cards-type-at = Scanne-le, ou tape-le sur { $address }
cards-type-in-class = Va à l’adresse donnée en classe, et tape ce code. Garde-le secret.
cards-replace = Remplacer ce badge<span class="unseen">, pour { $name }</span>
confirm-card-heading = { $name } : remplacer son badge ?
confirm-card =
    L’ancien badge ne fonctionnera plus, et les appareils qui l’ont utilisé seront déconnectés. Le travail de
    l’élève reste.
confirm-card-button = Remplacer

marks-title = Notes
marks-heading = Compléter votre carnet de notes
marks-nothing-yet = Il y aura des notes quand cette classe aura eu une séance ou un devoir.
marks-about = Choisissez votre carnet de notes, et récupérez le même fichier avec une colonne de plus, prêt à importer.
marks-for = La note porte sur
marks-for-lesson = Participation à « { $name } », { $day }
marks-for-homework = Devoir : { $name }, donné le { $day }
marks-for-all-lessons = Participation à toutes les séances
marks-for-help =
    En séance, répondre chaque fois qu’on en a eu le temps donne la note maximale, que ce soit juste ou faux, et
    une absence donne 0. Un devoir est noté sur les objectifs atteints jusqu’ici, même en retard.
marks-column = Nom de la nouvelle colonne
marks-points = Note sur
marks-file = Votre carnet de notes
marks-file-help = Exporté en CSV depuis Canvas, Moodle ou un tableur. Rien n’en est conservé.
marks-match = Associer les noms
matches-heading = Noms associés : { $matched } sur { $rows }
matches-unmatched =
    { $rows ->
        [one]
            { $rows } nom ne correspond à personne, ou à plusieurs élèves. Indiquez qui c’est, ou laissez sa
            note vide.
       *[other]
            { $rows } noms ne correspondent à personne, ou à plusieurs élèves. Indiquez qui c’est, ou laissez
            leurs notes vides.
    }
matches-in-file = Dans votre carnet de notes
matches-in-class = Dans la classe, avec sa note
matches-who-is = Qui est { $name }
matches-nobody = Personne : laisser vide
matches-could-be = Serait-ce { $student } ?
matches-columns = Lire les noms dans d’autres colonnes
matches-name-column = Noms complets, ou prénoms
matches-last-name-column = Noms de famille, s’ils ont leur colonne
matches-no-column = Aucune
matches-again = Associer à nouveau
matches-student-and-mark = { $student } : <b>{ $mark }</b>
matches-student-without-mark = { $student } : pas de note, car pas dans la classe à cette date
matches-spare = Dans la classe, sans correspondance : { $names }.
matches-download = Télécharger le carnet de notes
matches-importing =
    Dans Canvas, importez-le et faites de la colonne un nouveau devoir. Dans Moodle, identifiez les élèves par
    leur adresse de courriel, et associez la colonne à un élément d’évaluation de même note maximale.

gradebook-too-large = Ce fichier dépasse { $megabytes } Mo, ou a bien trop de lignes pour une classe.
gradebook-workbook = C’est un classeur. Enregistrez-le en CSV, et choisissez ce fichier.
gradebook-not-text = Ce n’est pas un carnet de notes au format texte. Exportez-le en CSV, et choisissez ce fichier.
gradebook-open-quote = Un guillemet de la ligne { $line } n’est jamais refermé. Exportez à nouveau le carnet de notes.
gradebook-no-names = Aucun nom n’a été trouvé dans ce fichier. Il lui faut une colonne comme « Nom » ou « Élève ».
gradebook-heading-taken = Le carnet de notes a déjà une colonne de ce nom. Choisissez-en un autre.
gradebook-heading-forbidden =
    { $system } ignorerait ou lirait mal une colonne dont le nom contient « { $words } ». Choisissez un autre nom.
gradebook-heading-unwritable =
    Ce fichier n’accepte pas certaines lettres du nom de la colonne. Choisissez un nom plus simple.
