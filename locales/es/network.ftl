### Getting phones through to the teacher's computer.

network-title = Red
network-heading = Los teléfonos van a <span class="nowrap" translate="no">{ $address }</span>
network-local-only =
    Los teléfonos no pueden llegar a <b translate="no">{ $address }</b>. Conecta esta computadora a la red wifi y
    abre Last Coin sin <code translate="no">--bind</code>.
network-container = Last Coin está en un contenedor y no ve la dirección de esta computadora.
network-choose-heading = Elige la dirección
network-fixed = Esta dirección se fijó con <code translate="no">--public-url</code> al abrir Last Coin.
network-automatic = Que elija Last Coin
network-virtual = (VPN o virtual)
network-type-one = O escribe una
network-use-typed = Usar esta dirección
network-visited = Ya se conectó otro dispositivo
network-not-visited = Aún no se ha conectado otro dispositivo

reach-title = Probar un teléfono antes de la lección
reach-scan =
    Escanea esto con un teléfono conectado a la red wifi de tus estudiantes. Si llega, esta página se pondrá verde.
reach-or-type = O escribe <code translate="no" dir="ltr">{ $address }</code>
reach-waiting = Esperando un teléfono…
reach-worked = Funciona: se conectó un teléfono
reach-worked-note = Tus estudiantes pueden entrar desde esa red wifi. En otra aula o en otra red, vuelve a probar.
reach-again = Probar otro teléfono
reach-phone-got-through = Este teléfono llega a Last Coin
reach-same-computer = Esta es la computadora donde se ejecuta Last Coin. Abre el código en un teléfono.
reach-nothing-happens = El teléfono no se conecta
reach-still-nothing = Sigue sin conectarse

reach-cause-wifi =
    <b>¿Está el teléfono en la misma red wifi?</b> Desactiva sus datos móviles. La red de visitas y la del personal
    suelen estar separadas.
reach-cause-address =
    <b>¿Está esta computadora en una VPN o en dos redes?</b> Desactiva la VPN y escanea el nuevo código.
reach-choose-address = Elegir la dirección para los teléfonos
reach-cause-firewall =
    <b>¿Lo impide el firewall de esta computadora?</b> Si preguntó por Last Coin, dale permiso, también en redes
    públicas.
reach-windows-heading = En Windows, sin permisos de administración
reach-windows =
    En ese caso Windows bloquea Last Coin, elijas el botón que elijas, y un punto de acceso no ayuda. Pide al
    personal de informática que ejecute esto una vez, en un Símbolo del sistema con permisos de administración:
reach-windows-meanwhile = Mientras tanto, juega en la pizarra o pide que alojen Last Coin en un servidor.
reach-cause-isolation =
    <b>¿La red wifi aísla los dispositivos?</b> Pasa en muchas escuelas. Activa el punto de acceso de un teléfono,
    conecta a él esta computadora y un teléfono por equipo, y escanea el nuevo código. No hace falta internet.
reach-cause-hosted =
    Si el teléfono no abre esta dirección, pregunta al personal de informática si la bloquea el filtro de la red wifi.
reach-whiteboard =
    <b>Juega en la pizarra.</b> No hacen falta teléfonos ni red. Abre una sala y su proyector, y los equipos se
    acercan a tocar las monedas.
reach-hosting =
    <b>O pide que lo alojen.</b> El personal de informática puede instalar Last Coin en un servidor. El manual
    explica cómo.
