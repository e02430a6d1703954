### Getting phones through to the teacher's computer.

network-title = Réseau
network-heading = Les téléphones vont sur <span class="nowrap" translate="no">{ $address }</span>
network-local-only =
    Les téléphones ne peuvent pas joindre <b translate="no">{ $address }</b>. Connectez cet ordinateur au wifi,
    et lancez Last Coin sans <code translate="no">--bind</code>.
network-container = Last Coin est dans un conteneur, et ne voit pas l’adresse de cet ordinateur.
network-choose-heading = Choisir l’adresse
network-fixed = Cette adresse a été fixée par <code translate="no">--public-url</code> au lancement de Last Coin.
network-automatic = Laisser Last Coin choisir
network-virtual = (VPN ou virtuelle)
network-type-one = Ou tapez-en une
network-use-typed = Utiliser cette adresse
network-visited = Un autre appareil a pu se connecter
network-not-visited = Aucun autre appareil ne s’est encore connecté

reach-title = Tester un téléphone avant la séance
reach-scan =
    Scannez ce code avec un téléphone connecté au wifi des élèves. Cette page devient verte dès qu’il arrive à
    se connecter.
reach-or-type = Ou tapez <code translate="no" dir="ltr">{ $address }</code>
reach-waiting = En attente d’un téléphone…
reach-worked = Ça marche : un téléphone s’est connecté
reach-worked-note =
    Les élèves peuvent se connecter sur ce wifi. Dans un autre local ou sur un autre wifi, refaites le test.
reach-again = Tester un autre téléphone
reach-phone-got-through = Ce téléphone peut joindre Last Coin
reach-same-computer = Ceci est l’ordinateur où tourne Last Coin. Ouvrez plutôt le code sur un téléphone.
reach-nothing-happens = Rien ne se passe
reach-still-nothing = Toujours rien

reach-cause-wifi =
    <b>Le téléphone est-il sur le même wifi ?</b> Coupez ses données mobiles. Le wifi invité et celui du
    personnel sont souvent des réseaux séparés.
reach-cause-address =
    <b>Cet ordinateur est-il sur un VPN, ou sur deux réseaux ?</b> Coupez le VPN, et scannez le nouveau code.
reach-choose-address = Choisir l’adresse pour les téléphones
reach-cause-firewall =
    <b>Le pare-feu de cet ordinateur fait-il obstacle ?</b> S’il a demandé d’autoriser Last Coin, acceptez, y
    compris sur les réseaux publics.
reach-windows-heading = Sous Windows, sans droits d’administration
reach-windows =
    Windows bloque alors Last Coin quel que soit le bouton choisi, et un partage de connexion n’y change rien.
    Demandez au service informatique d’exécuter ceci une fois, dans une invite de commandes en mode
    administrateur :
reach-windows-meanwhile =
    D’ici là, jouez sur l’écran de la classe, ou demandez à ce service d’héberger Last Coin sur un serveur.
reach-cause-isolation =
    <b>Le wifi isole-t-il les appareils ?</b> C’est le cas dans beaucoup d’écoles. Activez le partage de
    connexion d’un téléphone, connectez-y cet ordinateur et un téléphone par équipe, et scannez le nouveau code.
    Pas besoin d’Internet.
reach-cause-hosted =
    Si le téléphone n’ouvre pas cette adresse, demandez au service informatique si le filtre du wifi la bloque.
reach-whiteboard =
    <b>Jouez sur l’écran de la classe.</b> Il ne faut ni téléphone ni réseau. Ouvrez une salle et son
    projecteur, et les équipes viennent toucher les pièces.
reach-hosting =
    <b>Ou faites-le héberger.</b> Le service informatique peut installer Last Coin sur un serveur. Le manuel
    explique comment.
