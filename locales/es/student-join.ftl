### Getting into a room, on a student's phone.

front-heading = Entra en tu clase
front-code-label = Escribe las cinco letras de la pantalla grande
front-next = Siguiente
front-free-play = Jugar sin clase
front-earlier-rooms = Volver a una lección en la que estuve
front-teacher-link = Soy docente

join-title = Entrar
join-titled-room = { $title } · Sala { $code }
join-carry-on = Seguir como { $name }
join-was-that-you = ¿Eras tú, en otro teléfono? <a>Recupera tu puesto</a>.
join-lost-seats = ¿Ya estabas jugando? Toca tu nombre.
join-locked = Esta sala está bloqueada
join-ask-to-unlock = Pide a tu profe que la desbloquee.
join-try-again = Intentar otra vez
join-tap-name = Toca tu nombre
join-not-listed = Mi nombre no está
join-nickname-heading = ¿Jugamos?
join-nickname-note = Te daremos un apodo.
join-name-heading = ¿Cómo te llamas?
join-name-label = Tu nombre
join-team-label = Tu equipo
join-smallest-team = Ponme en el equipo más pequeño
join-team-size = { $count }<span class="unseen"> por ahora</span>
join-only-team = Tu equipo será { $team }.
join-button = Entrar
join-recover-link = Ya tengo un puesto en otro teléfono

recover-heading = Recupera tu puesto
recover-nickname-label = El apodo que te dimos
recover-name-label = El nombre con el que entraste
recover-code-label = Tu código de puesto, si lo sabes
recover-use-code = Usar mi código
recover-ask-teacher = No tengo código: avisar a mi profe
recover-join-link = Entrar con otro nombre
