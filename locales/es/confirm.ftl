### The page that asks the teacher before something that cannot be undone.

confirm-title = ¿Lo confirmas?
confirm-go-on = Continuar
confirm-cancel = Dejarlo como está

confirm-others-heading =
    { $games ->
        [one] Esto afecta a otra partida
       *[other] Esto afecta a otras { $games } partidas
    }
confirm-others =
    { $games ->
        [one] Si continúas, se anula esta partida.
       *[other] Si continúas, se anulan estas partidas.
    }
confirm-others-comfort = Las jugadas quedan en el historial, y lo que falte por jugar empieza de nuevo.
confirm-replay-heading = ¿Volver a jugar esta partida?
confirm-replay = Se anula y no se puede recuperar. Sus jugadas quedan en el historial.
confirm-end-heading = ¿Terminar esta actividad?
confirm-end = No se podrá continuar. Todo lo jugado queda en el historial.
confirm-end-games =
    { $games ->
        [one] Una partida sigue en juego y se interrumpirá.
       *[other] { $games } partidas siguen en juego y se interrumpirán.
    }
confirm-end-button = Terminar ya

confirm-shuffle-heading = ¿Mezclar los equipos?
confirm-shuffle =
    Se reparte de nuevo a toda la clase, y los equipos anteriores no se pueden recuperar. Las partidas terminadas
    siguen siendo de quienes las jugaron. Cada equipo conserva su lugar en el torneo.
confirm-remove-heading = ¿Dar de baja a { $name } de la sala?
confirm-remove = Pierde su puesto y, si tiene una partida propia, se interrumpe. Sus jugadas quedan en el historial.
confirm-remove-listed =
    Pierde su puesto y, si tiene una partida propia, se interrumpe. Sus jugadas quedan en el historial, y otra
    persona podrá usar este nombre. Si solo tocó un nombre equivocado, mejor usa «En realidad es…», para que
    conserve su trabajo.
confirm-remove-button = Dar de baja
confirm-merge-heading = ¿{ $name } es en realidad { $into }?
confirm-merge =
    El puesto de { $name } se cierra, y todas sus respuestas y partidas pasan a { $into }. No se puede deshacer.
confirm-merge-button = Sí, es la misma persona
confirm-erase-heading = ¿Borrar el nombre y los textos de { $name }?
confirm-erase =
    Sus jugadas se conservan, con un número en vez del nombre, y se cierra la sesión de su teléfono. No se puede
    deshacer.
confirm-erase-backups =
    Las copias de seguridad automáticas de Last Coin se reemplazan en un plazo de 14 días. Las exportaciones y las
    copias que alguien haya pedido no cambian.
confirm-erase-namesake = Hay otra persona con el mismo nombre, que se conserva. Esta figura como <b>{ $name }</b>.
confirm-erase-team = Está en el equipo { $team }.
confirm-erase-here = Solo se borra de esta sala.
confirm-erase-tapped = <b>{ $name }</b>, cuyo nombre se tocó desde este puesto, sigue en la clase.
confirm-erase-listed =
    { $rooms ->
        [0] Se borra de la clase { $class }; no ha estado en ninguna sala.
        [one] Se borra de la clase { $class } y de la sala siguiente.
       *[other] Se borra de la clase { $class } y de las { $rooms } salas siguientes.
    }
confirm-erase-button = Borrar
confirm-anonymise-heading = ¿Anonimizar esta sala?
confirm-anonymise =
    { $students ->
        [one] Se borran el nombre y las respuestas escritas de { $students } estudiante, y el título.
       *[other] Se borran los nombres y las respuestas escritas de { $students } estudiantes, y el título.
    } Se cierra la sesión de sus teléfonos, y las partidas se conservan. No se puede deshacer.
confirm-anonymise-class =
    <b>La sala desaparece de la página de su clase y deja de contar para las calificaciones.</b> La clase conserva su
    lista de estudiantes.

confirm-announce-heading = ¿Decir a la clase que hay una estrategia ganadora?
confirm-announce = No se dice cuál es. No hay vuelta atrás.
confirm-announce-button = Decírselo
confirm-reveal-heading = ¿Revelar el secreto?
confirm-reveal = Cada estudiante podrá ver qué jugadas acertó en: { $boards }. No hay vuelta atrás.
confirm-reveal-button = Revelarlo
confirm-key-heading = ¿Publicar las soluciones de la parte { $part }?
confirm-key =
    Cada hoja dirá quién debía ganar cada partida de la parte { $part } y cuál fue el primer error. No hay vuelta
    atrás.
confirm-key-button = Publicarlas ya
confirm-check-heading = ¿Parar la prueba?
confirm-check =
    { $students ->
        [one] { $students } estudiante no ha terminado y no recibirá más preguntas.
       *[other] { $students } estudiantes no han terminado y no recibirán más preguntas.
    } Puedes repetirla desde el análisis.
confirm-check-button = Pararla ya
confirm-debrief-heading = ¿Reemplazar la puesta en común en curso?
confirm-debrief =
    { $answers ->
        [0] La puesta en común se cierra y tendría que empezar de nuevo.
        [one] La clase ya dio { $answers } respuesta, que el proyector dejará de mostrar.
       *[other] La clase ya dio { $answers } respuestas, que el proyector dejará de mostrar.
    }
confirm-debrief-button = Reemplazarla

confirm-delete-button = Eliminar para siempre
confirm-list-heading = ¿Eliminar la clase { $list }?
confirm-list =
    { $students ->
        [one] Ya no podrás seguir a { $students } estudiante de una sala a otra.
       *[other] Ya no podrás seguir a sus { $students } estudiantes de una sala a otra.
    } Las salas que la usaron conservan los nombres hasta que las anonimices.
confirm-board-heading = ¿Eliminar el juego «{ $board }»?
confirm-board = Desaparece de «Tus juegos». Sus partidas se conservan.
confirm-backup-heading = ¿Eliminar esta copia de seguridad?
confirm-backup = El archivo <code translate="no">{ $file }</code> no se podrá recuperar.
confirm-replace-backups-heading = ¿Reemplazar las copias de seguridad que contienen texto borrado?
confirm-replace-backups =
    Se crea y se comprueba una copia nueva. Después se eliminan estas, y ya no podrás volver a ellas:
    <code translate="no">{ $files }</code>

confirm-reset-heading = ¿Restablecer la contraseña de { $name }?
confirm-reset =
    Se cierran todas sus sesiones, y su contraseña y los enlaces anteriores dejan de funcionar. Recibirás un enlace
    nuevo para enviarle.
confirm-colleague-heading = ¿Dar de baja a { $name }?
confirm-colleague =
    Se cierran todas sus sesiones, y sus salas, clases y juegos pasan a ser tuyos. No se puede deshacer.
