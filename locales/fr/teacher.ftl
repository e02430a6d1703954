### The teacher's dashboard, and the pages for signing in.

dashboard-title = Salles
dashboard-heading = Jouez aux 21 pièces avec votre classe
dashboard-about =
    Cinq équipes prennent tour à tour 1, 2 ou 3 pièces, et qui prend la dernière gagne. L’équipe championne
    affronte un ordinateur qui ne se trompe jamais.
dashboard-open-room = Ouvrir une salle
dashboard-room-options = Ajouter un titre ou un prix, ou changer les équipes
dashboard-no-classes =
    Une salle peut s’en passer. <a>Ajoutez une classe</a> pour la suivre sur un trimestre, et donner des
    devoirs.
dashboard-your-rooms = Vos salles
dashboard-no-rooms = Aucune pour l’instant. Chaque salle ouverte est conservée ici, avec toutes ses parties.
dashboard-room-live = En cours
dashboard-room-finished = Terminée
dashboard-room-unfinished = Inachevée
dashboard-student-count =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
dashboard-game-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }

settings-yours = Vos appareils
settings-try = Vérifiez qu’un téléphone peut joindre cet ordinateur.
settings-phone = Menez la séance en circulant dans les rangs.
settings-devices =
    { $count ->
        [one] { $count } appareil est connecté à votre compte.
       *[other] { $count } appareils sont connectés à votre compte.
    }
settings-password = Vous pouvez vous connecter sous le nom { $name }.
settings-no-password = Choisissez-en un, pour vous connecter sans le lien.
settings-sign-out = Déconnecter ce navigateur
settings-time-zone = Les dates et les échéances suivent le fuseau horaire de votre navigateur, { $zone }.
settings-server = Ce serveur
settings-network = Choisissez l’adresse donnée aux téléphones.
settings-backups = Gardez une copie de tout.
settings-colleagues = Invitez des collègues, ou réinitialisez leur mot de passe.
settings-names-kept = Les noms sont conservés jusqu’à ce que vous les effaciez.
settings-names-erased =
    { $months ->
        [one] Les noms sont effacés après { $months } mois.
       *[other] Les noms sont effacés après { $months } mois.
    }
settings-free-play-is-on = Tout le monde peut <a>jouer sans classe</a>, sauf si cela peut aider dans une compétition.
settings-free-play-turn-off = Désactiver
settings-free-play-is-off = Le jeu sans classe est désactivé.
settings-free-play-turn-on = Activer

devices-heading = Appareils connectés
devices-about =
    Un téléphone qui a scanné un code peut piloter les salles du jour, et les autres appareils peuvent faire tout ce
    que vous faites. Déconnectez tout appareil perdu ou inconnu.
devices-unknown = Un navigateur
devices-by-link = Avec le lien de démarrage · { $date }
devices-by-code = En scannant un code · { $date }
devices-by-password = Avec votre mot de passe · { $date }
devices-this-one = Celui-ci
devices-sign-out = Déconnecter
devices-sign-out-others = Déconnecter tous les autres

password-about =
    Avec un nom et un mot de passe, vous pouvez vous connecter depuis tout navigateur. Le lien affiché par Last
    Coin fonctionne toujours. Sans https, les mots de passe ne restent pas confidentiels.
password-signs-out = Modifier ou retirer le mot de passe vous déconnecte de tous les autres navigateurs.
password-save = Enregistrer
password-remove = Supprimer mon mot de passe

sign-in-title = Connexion
sign-in-heading = Connexion
sign-in-name = Nom
sign-in-password = Mot de passe
sign-in-button = Se connecter
sign-in-for-owner = Si Last Coin tourne sur votre ordinateur, relancez-le : cela vous connecte.

invitation-heading = Choisissez un mot de passe
invitation-name = Votre nom de connexion
invitation-password = Mot de passe
invitation-password-length =
    { $least ->
        [one] Au moins { $least } caractère.
       *[other] Au moins { $least } caractères.
    }
invitation-button = Enregistrer et se connecter

phone-code-title = Utiliser mon téléphone
phone-code-heading = Menez la séance depuis votre téléphone
phone-code-warning =
    La page suivante affiche un code qui permet à un téléphone de <b>piloter les salles du jour</b>. Vérifiez que cet
    écran n’est pas projeté.
phone-code-show = Afficher le code
phone-code-scan = Scannez ce code avec votre téléphone. Il ne sert qu’une fois, et expire dans deux minutes.
phone-code-link = Le lien de connexion
phone-code-hide = Masquer le code
phone-code-use = Utiliser ce téléphone comme télécommande
remote-heading = Salles du jour
remote-no-rooms = Aucune salle n’est ouverte. Ouvrez-en une sur votre ordinateur.
remote-about = Ce téléphone peut piloter ces salles pendant 12 heures. Pour tout le reste, utilisez votre ordinateur.
remote-see-computer = Ouvrez le bilan sur votre ordinateur.
