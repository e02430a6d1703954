### The teacher's dashboard, and the pages for signing in.

dashboard-title = Salas
dashboard-heading = Juega a 21 monedas con tu clase
dashboard-about =
    Cinco equipos quitan 1, 2 o 3 monedas por turnos, y gana quien se lleva la última. El campeón se mide con una
    máquina que nunca se equivoca.
dashboard-open-room = Abrir una sala
dashboard-room-options = Añadir un título o un premio, o cambiar los equipos
dashboard-no-classes =
    Puedes abrir salas sin tener clases. <a>Añade una clase</a> para seguir su progreso durante el curso y asignar
    tareas.
dashboard-your-rooms = Tus salas
dashboard-no-rooms = Ninguna todavía. Cada sala que abras se guarda aquí, con todas sus partidas.
dashboard-room-live = Activa
dashboard-room-finished = Terminada
dashboard-room-unfinished = Sin terminar
dashboard-student-count =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
dashboard-game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }

settings-yours = Tus dispositivos
settings-try = Comprueba si un teléfono llega a esta computadora.
settings-phone = Dirige la lección mientras recorres el aula.
settings-devices =
    { $count ->
        [one] Tienes la sesión iniciada en { $count } dispositivo.
       *[other] Tienes la sesión iniciada en { $count } dispositivos.
    }
settings-password = Puedes iniciar sesión como { $name }.
settings-no-password = Elige una para iniciar sesión sin el enlace.
settings-sign-out = Cerrar sesión en este navegador
settings-time-zone = Las fechas y las horas de entrega están en la zona horaria de tu navegador, { $zone }.
settings-server = Este servidor
settings-network = Elige la dirección que se da a los teléfonos.
settings-backups = Guarda una copia de todo.
settings-colleagues = Invita a colegas o restablece su contraseña.
settings-names-kept = Los nombres se guardan hasta que los borres.
settings-names-erased =
    { $months ->
        [one] Los nombres se borran después de { $months } mes.
       *[other] Los nombres se borran después de { $months } meses.
    }
settings-free-play-is-on =
    Cualquiera puede <a>jugar sin clase</a>, salvo si pudiera servirle de ayuda en una competición.
settings-free-play-turn-off = Desactivar
settings-free-play-is-off = El juego sin clase está desactivado.
settings-free-play-turn-on = Activar

devices-heading = Dispositivos con sesión iniciada
devices-about =
    Un teléfono que escaneó un código puede dirigir las salas de hoy, y los demás dispositivos pueden hacer lo mismo
    que tú. Cierra la sesión de los que hayas perdido o no reconozcas.
devices-unknown = Un navegador
devices-by-link = Con el enlace que muestra Last Coin · { $date }
devices-by-code = Escaneando un código · { $date }
devices-by-password = Con tu contraseña · { $date }
devices-this-one = Este
devices-sign-out = Cerrar sesión
devices-sign-out-others = Cerrar todas las demás sesiones

password-about =
    Con un nombre y una contraseña puedes iniciar sesión desde cualquier navegador. El enlace que muestra Last Coin
    sigue funcionando. Las contraseñas solo son privadas con https.
password-signs-out = Si cambias o quitas la contraseña, se cierra tu sesión en todos los demás navegadores.
password-save = Guardar
password-remove = Eliminar mi contraseña

sign-in-title = Iniciar sesión
sign-in-heading = Iniciar sesión
sign-in-name = Nombre
sign-in-password = Contraseña
sign-in-button = Iniciar sesión
sign-in-for-owner = Si Last Coin se ejecuta en tu computadora, vuelve a abrirlo. Así se inicia tu sesión.

invitation-heading = Elige una contraseña
invitation-name = Iniciarás sesión como
invitation-password = Contraseña
invitation-password-length =
    { $least ->
        [one] Al menos { $least } carácter.
       *[other] Al menos { $least } caracteres.
    }
invitation-button = Guardar e iniciar sesión

phone-code-title = Usar mi teléfono
phone-code-heading = Dirige la lección desde tu teléfono
phone-code-warning =
    La página siguiente muestra un código con el que un teléfono puede <b>dirigir las salas de hoy</b>. Asegúrate de
    que esta pantalla no se esté proyectando.
phone-code-show = Mostrar el código
phone-code-scan = Escanéalo con tu teléfono. Sirve una sola vez, y solo durante dos minutos.
phone-code-link = El enlace para iniciar sesión
phone-code-hide = Ocultar el código
phone-code-use = Usar este teléfono como control remoto
remote-heading = Salas de hoy
remote-no-rooms = No hay ninguna sala abierta. Abre una en tu computadora.
remote-about = Este teléfono puede dirigir estas salas durante 12 horas. Para todo lo demás, usa tu computadora.
remote-see-computer = Abre el análisis en tu computadora.
