### Pages for the teacher who runs the server.

backups-title = Copias de seguridad
backups-heading = Copias de seguridad
backups-about =
    Una copia de seguridad es un archivo con todas las salas. Se puede crear con partidas en juego. Descárgala para
    que no quede en el mismo disco.
backups-make = Crear una copia ahora
backups-size = { $kilobytes } KB
backups-delete = Eliminar<span class="unseen" translate="no"> { $file }</span>
backups-put-back = Restaurar esta
backups-restoring-keeps =
    Las salas y las clases vuelven a como estaban. Las contraseñas y las tarjetas quedan como están ahora, y los
    borrados, las bajas y los cierres de sesión se mantienen.
backups-restoring = Detén Last Coin y ejecuta esto en una terminal: <code translate="no">{ $command }</code>
backups-daily =
    Last Coin crea una copia diaria. Guarda las de los últimos 14 días, y nunca menos de siete. Las que crees tú se
    conservan hasta que las elimines.
backups-keep-erased-text =
    { $count ->
        [one] <a>{ $count } copia de seguridad</a> aún contiene lo borrado y se reemplazará en 14 días o menos.
       *[other] <a>{ $count } copias de seguridad</a> aún contienen lo borrado y se reemplazarán en 14 días o menos.
    }
backups-erased-text-goes = Contiene algo que se borró después, y se reemplazará.
backups-erased-text-stays = Contiene algo que se borró después, y se conserva hasta que la elimines.
backups-replace-daily = Reemplazar ahora

disk-damaged = <b>La base de datos está dañada</b>: puede que algunas salas no se abran y que las copias fallen.
disk-restore =
    Para volver a la última copia en buen estado, detén Last Coin y ejecuta esto en una terminal:
    <code translate="no">{ $command }</code>
disk-no-backup = En su carpeta no hay ninguna copia en buen estado. Exporta las salas que necesites mientras se abran.
disk-tell-the-owner = Avisa a quien administra este servidor.
disk-failing = <b>No se puede guardar nada.</b> Quizá el disco esté lleno. Libera espacio y el juego continuará.
disk-low = Al disco solo le quedan { $megabytes } MB. Libera espacio antes de tu próxima lección.

colleagues-title = Colegas
colleagues-heading = Colegas
colleagues-send-link = Envía este enlace a { $name }. Sirve una vez, durante una semana, y no se vuelve a mostrar.
colleagues-invite-heading = Invitar a colegas
colleagues-invite-about =
    Cada docente elige una contraseña y solo ve sus propias salas, clases y juegos. Las contraseñas solo son
    privadas con https.
colleagues-name = Nombre con el que iniciará sesión
colleagues-invite = Crear un enlace
colleagues-on-this-server = En este servidor
colleagues-none = Solo tú.
colleagues-room-count =
    { $count ->
        [one] { $count } sala
       *[other] { $count } salas
    }
colleagues-link-unused = no ha usado su enlace
colleagues-reset = Restablecer su contraseña
colleagues-remove = Dar de baja

names-heading = Salas antiguas
names-about =
    Last Coin puede borrar los nombres y las respuestas escritas de las salas antiguas de cada docente. Antes crea una
    copia de seguridad, y las partidas se conservan. Se espera a que una sala pase una semana sin usarse, y a que una
    tarea se cierre. Después, cada sala desaparece de la página de su clase y deja de contar para las calificaciones.
names-clock-leapt =
    Según esta computadora, hoy es { $date }, mucho después de la última vez que se ejecutó Last Coin. Las salas
    antiguas conservan sus nombres hasta que <a>confirmes que la fecha es correcta</a>.
names-confirm-date = Según esta computadora, hoy es <b>{ $date }</b>. Continúa solo si es correcto.
names-months = Meses desde que se abre una sala
names-months-note = Déjalo en blanco para guardar los nombres hasta que los borres tú.
names-confirm-heading =
    { $months ->
        [one] ¿Anonimizar las salas después de { $months } mes?
       *[other] ¿Anonimizar las salas después de { $months } meses?
    }
names-confirm =
    { $rooms ->
        [0] Aún no hay salas tan antiguas.
        [one] { $rooms } sala tiene esa antigüedad y pierde ahora sus nombres.
       *[other] { $rooms } salas tienen esa antigüedad y pierden ahora sus nombres.
    } El borrado no se puede deshacer.
names-confirm-button = Sí, anonimizarlas
