### Pages for the teacher who runs the server.

backups-title = Sauvegardes
backups-heading = Sauvegardes
backups-about =
    Une sauvegarde est un fichier qui contient toutes les salles. Elle peut se faire pendant les parties.
    Téléchargez-la, pour qu’elle ne reste pas sur le même disque.
backups-make = Sauvegarder maintenant
backups-size = { $kilobytes } Ko
backups-delete = Supprimer<span class="unseen" translate="no"> { $file }</span>
backups-put-back = Restaurer celle-ci
backups-restoring-keeps =
    Les salles et les classes reviennent à leur état d’alors. Les mots de passe et les badges ne changent pas, et
    toute personne effacée, retirée ou déconnectée le reste.
backups-restoring = Arrêtez Last Coin, et exécutez ceci dans un terminal : <code translate="no">{ $command }</code>
backups-daily =
    Last Coin fait tout seul une sauvegarde par jour. Il garde celles des 14 derniers jours, et jamais moins de sept.
    Les vôtres restent jusqu’à ce que vous les supprimiez.
backups-keep-erased-text =
    { $count ->
        [one] <a>{ $count } sauvegarde</a> contient encore du texte effacé, et sera remplacée sous 14 jours.
       *[other] <a>{ $count } sauvegardes</a> contiennent encore du texte effacé, et seront remplacées sous 14 jours.
    }
backups-erased-text-goes = Elle contient des données effacées depuis, et sera remplacée.
backups-erased-text-stays = Elle contient des données effacées depuis, et reste jusqu’à ce que vous la supprimiez.
backups-replace-daily = Remplacer maintenant

disk-damaged =
    <b>La base de données est endommagée</b> : des salles peuvent ne pas s’ouvrir, et les sauvegardes échouer.
disk-restore =
    Pour revenir à la dernière bonne sauvegarde, arrêtez Last Coin et exécutez ceci dans un terminal :
    <code translate="no">{ $command }</code>
disk-no-backup = Son dossier n’a aucune bonne sauvegarde. Exportez les salles utiles tant qu’elles s’ouvrent encore.
disk-tell-the-owner = Prévenez la personne qui gère ce serveur.
disk-failing =
    <b>Plus rien ne s’enregistre.</b> Le disque est peut-être plein. Libérez de l’espace, et les parties
    reprendront.
disk-low = Il ne reste que { $megabytes } Mo sur le disque. Libérez de l’espace avant votre prochaine séance.

colleagues-title = Collègues
colleagues-heading = Collègues
colleagues-send-link = Envoyez ce lien à { $name }. Valable une semaine, il ne sert qu’une fois et ne sera plus affiché.
colleagues-invite-heading = Inviter des collègues
colleagues-invite-about =
    Chaque collègue choisit un mot de passe, et ne voit que ses salles, ses classes et ses jeux. Sans https, les
    mots de passe ne restent pas confidentiels.
colleagues-name = Son nom de connexion
colleagues-invite = Créer un lien
colleagues-on-this-server = Sur ce serveur
colleagues-none = Il n’y a que vous.
colleagues-room-count =
    { $count ->
        [one] { $count } salle
       *[other] { $count } salles
    }
colleagues-link-unused = n’a pas utilisé son lien
colleagues-reset = Réinitialiser son mot de passe
colleagues-remove = Retirer

names-heading = Anciennes salles
names-about =
    Last Coin peut effacer les noms et les réponses écrites des anciennes salles de tous les comptes. Il fait d’abord
    une sauvegarde, et les parties restent. Une salle attend une semaine d’inactivité, et un devoir attend d’être
    fermé. Chaque salle disparaît alors de la page de sa classe, et ne compte plus dans les notes.
names-clock-leapt =
    Cet ordinateur indique la date du { $date }, bien après la dernière utilisation de Last Coin. Les anciennes salles
    gardent leurs noms jusqu’à ce que vous <a>confirmiez que la date est juste</a>.
names-confirm-date = Cet ordinateur indique la date du <b>{ $date }</b>. Ne continuez que si elle est juste.
names-months = Mois après l’ouverture d’une salle
names-months-note = Laissez vide pour garder les noms jusqu’à ce que vous les effaciez vous-même.
names-confirm-heading =
    { $months ->
        [one] Anonymiser les salles après { $months } mois ?
       *[other] Anonymiser les salles après { $months } mois ?
    }
names-confirm =
    { $rooms ->
        [0] Aucune salle n’a encore cet âge.
        [one] { $rooms } salle a déjà cet âge, et perd ses noms dès maintenant.
       *[other] { $rooms } salles ont déjà cet âge, et perdent leurs noms dès maintenant.
    } L’effacement est irréversible.
names-confirm-button = Oui, les anonymiser
