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
backups-restoring = Detén Last Coin y ejecuta esto en una terminal: <code translate="no">{ $command }</code>
backups-daily =
    Last Coin crea una copia diaria y la guarda 14 días. Las que crees tú se conservan hasta que las elimines, y
    mantienen los nombres que borres después.
backups-keep-erased-text = Las copias de seguridad diarias aún contienen lo que se borró.
backups-replace-daily = Reemplazarlas por una nueva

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
    Last Coin puede borrar los nombres y las respuestas escritas de las salas antiguas de cada docente. Las partidas
    se conservan. Si una sala sigue en uso, se espera a que pase una semana sin usarse. Las clases no cambian, pero
    la sala desaparece de la página de su clase.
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
