robot-heading = Enseña a tu robot
robot-steps-lead = Sigue el primer paso que se cumple.
robot-python-label = Tu robot, en Python
robot-see-python = Ver en Python
robot-see-steps = Ver como pasos
robot-play = Jugar contra él
robot-test = Comprobarlo
robot-done = Guardar y volver
robot-not-steps =
    Tu Python hace más de lo que pueden mostrar los pasos, así que estos pasos son nuevos. Si los cambias, lo
    reemplazan.
robot-broken-python = Tu Python tiene un error, así que estos pasos son nuevos. Si los cambias, lo reemplazan.
robot-from-teammate = Esta es una copia del robot de tu equipo. Si la compruebas o la guardas, reemplaza al tuyo.
robot-news = Tu clase ya siguió adelante. Toca «Guardar y volver» para verlo.
robot-help = Qué puede hacer un robot
robot-help-coins = <code>coins</code> es cuánto queda en total.
robot-help-they-took = <code>they_took</code> es cuánto acaba de quitar el rival. En la primera jugada vale 0.
robot-help-piles =
    <code>piles</code> es una lista. <code>piles[0]</code> es el montón A y <code>piles[1]</code> es el montón B.
robot-help-return = <code>return 2</code> quita 2.
robot-help-return-pile = <code>return 1, 2</code> quita 2 del montón B.
robot-help-language = Puede usar números enteros, listas, variables y todo esto:

steps-if = Si
steps-take = quita
steps-otherwise = En otro caso
steps-from = del
steps-add = + Un paso
steps-number = Paso { $number }
steps-remove = Eliminar el paso { $number }
steps-move-up = Subir el paso { $number }
steps-coins = lo que queda
steps-they-took = lo que quitó el rival
steps-biggest-pile = montón más grande
steps-smallest-pile = montón más pequeño
steps-bigger-pile = montón mayor
steps-smaller-pile = montón menor
steps-pile = montón { $letter }
steps-equal = es igual a
steps-unequal = no es igual a
steps-less = es menor que
steps-at-most = es como máximo
steps-more = es mayor que
steps-at-least = es como mínimo
steps-divide = ÷ (redondea hacia abajo)
steps-remainder = ÷ (quédate con el resto)
steps-number-label = Un número
steps-operator-label = Operación
steps-comparison-label = Comparación
steps-pile-label = Qué montón

run-broken = En esta partida falla
run-never-loses = ¡Nunca pierde!
run-beat-everyone =
    { $starts ->
        [one] Le ganó a cualquier rival posible desde { $starts } posición inicial.
       *[other] Le ganó a cualquier rival posible desde { $starts } posiciones iniciales distintas.
    }
run-league-is-bigger =
    En la liga los montones son más grandes y juega en los dos bandos, así que necesita una jugada permitida incluso
    donde no puede ganar.
run-cannot-run = Tu robot todavía no funciona
run-smallest-first = Se empieza con { $piles } y tu robot juega primero. Es la partida más pequeña que pierde.
run-smallest-second = Se empieza con { $piles } y tu robot juega después. Es la partida más pequeña que pierde.
run-from-heat = Una partida que perdió en la jornada
run-heat-first =
    Se empezó con { $piles } y tu robot jugó primero. Cada posición inicial se juega desde los dos bandos, así que hasta
    un buen robot pierde algunas.
run-heat-second =
    Se empezó con { $piles } y tu robot jugó después. Cada posición inicial se juega desde los dos bandos, así que hasta
    un buen robot pierde algunas.
run-as-it-was = El robot tal como era en la jornada
run-back = Atrás
run-next = Siguiente jugada
run-robot-takes = Tu robot quita { $move }.
run-robot-took = Tu robot quitó { $move }.
run-they-take = Su rival quita { $move }.
run-lost = La partida terminó y tu robot perdió.
run-won = ¡Tu robot ganó!
run-your-turn = Tu turno.
run-used-step = Usó el paso { $number }.
run-used-otherwise = No se cumplía ningún paso, así que usó «En otro caso».
run-stopped-at-line = Llegó a la línea { $line }:
run-returned = Devolvió { $value }.
run-start-label = Empezar con
run-i-start = Yo juego primero
run-robot-starts = El robot juega primero
run-where-it-wins = Dónde gana siempre, si juega en el bando que puede ganar

blunder-amount = Cuando había { $left }, quitó { $amount }. Las reglas no lo permiten, así que pierde.
blunder-amount-from-pile =
    El montón { $letter } tenía { $left }, y quitó { $amount } de ahí. Las reglas no lo permiten, así que pierde.
blunder-amount-advice = Haz que aquí también elija una jugada permitida.
blunder-no-such-pile = Pidió el montón { $pile }, que no existe. Los montones se numeran desde 0.
blunder-not-a-move = Tiene que devolver un número, como en <code>return 2</code>.
blunder-not-a-pair = Tiene que devolver un montón y una cantidad, como en <code>return 0, 2</code>.
blunder-too-slow = Gastó todo su tiempo para pensar. Prueba una regla que necesite menos trabajo en cada jugada.
fault-out-of-steps = Pensó demasiado en una sola jugada. Prueba con bucles y listas más cortos.
fault-too-big = Un número creció tanto que no se puede guardar. Busca una multiplicación dentro de un bucle.
fault-list-in-list = Intentó meter una lista dentro de otra. Las listas de un robot solo pueden tener números.
fault-divided-by-zero = Intentó dividir entre 0. Antes de dividir, comprueba si es 0.
fault-no-value = { $name } todavía no tiene valor. Dale uno en una línea anterior.
fault-no-such-item =
    Pidió el elemento { $index } de una lista de longitud { $length }. Los elementos se numeran desde 0.
fault-needs-number = Usó una lista donde hace falta un número. Elige un elemento, como <code>piles[0]</code>.
fault-needs-list = Usó un número donde hace falta una lista, como <code>piles</code> o <code>[1, 2]</code>.
fault-empty-list = Una lista vacía no tiene elemento mayor ni menor. Comprueba antes su longitud.
fault-range-stands-still = El tercer número de <code>range</code> no puede ser 0. Prueba con 1 o -1.
fault-unpacking =
    El número de nombres a la izquierda ({ $names }) no coincide con el de valores a la derecha ({ $length }).
fault-returned-nothing = No dijo cuánto quitar. Termina con una línea como <code>return 1</code>.

program-line = Línea { $line }: { $reason }
program-length = Un robot debe tener entre 1 y { $most } caracteres.
program-too-deep = Aquí hay demasiadas cosas unas dentro de otras. Calcula una parte en una línea aparte.
program-no-function = Un robot empieza con una línea como <code>def take(coins):</code>
program-outside-function = Un robot es una sola función. Mueve esta línea a la derecha o bórrala.
program-unknown-parameter =
    Un robot no recibe { $name }. Puede pedir <code>coins</code>, <code>piles</code> y <code>they_took</code>.
program-parameter-left-out = Para usar { $name }, añádelo entre los paréntesis que van después de <code>def take</code>.
program-unknown-name = Tu robot no conoce { $name }. Revisa cómo está escrito o dale antes un valor.
program-unknown-function = Los robots no tienen { $name }. Tienen <code>min max sum len abs</code>.
program-arguments = { $name } tiene valores de más o de menos entre sus paréntesis.
program-function-as-variable =
    Aquí { $name } es una función, así que no puede ser también una variable. Elige otro nombre.
program-misspelt = Escribe { $meant } en vez de { $typed }.
program-not-a-whole-number = { $typed } no es un número entero normal. Escribe uno como <code>12</code>.
program-quotes =
    Los robots trabajan con números, así que quita las comillas. Puedes poner una nota después de <code>#</code>.
program-while = Los robots no tienen <code>while</code>. Prueba con <code>for n in range(10):</code>
program-jump = Los robots no tienen { $word }. Usa <code>if</code>, o sal con <code>return</code>.
program-print = Los robots no tienen <code>print</code>. Usa <code>return</code>, y al comprobarlo verás los valores.
program-power =
    Los robots no tienen potencias ni desplazamientos de bits. Multiplica con <code>*</code> o divide con
    <code>//</code>.
program-dot = Los robots no usan el punto. Para recorrer una lista, prueba con <code>for i in range(len(piles)):</code>
program-slice = Los robots toman los elementos de una lista de uno en uno, como <code>piles[0]</code>.
program-loop-in-brackets = Un <code>for</code> no puede ir entre paréntesis ni corchetes. Ponlo en una línea aparte.
program-tuple = Pon estos valores entre corchetes, como en <code>[1, 2]</code>.
program-range = <code>range</code> solo se puede usar así: <code>for n in range(10):</code>
program-unsupported = Los robots no tienen { $word }. Inténtalo con <code>if</code>, <code>for</code> y operaciones.
program-needs-indent = Después de una línea que termina en <code>:</code>, empieza la siguiente con 4 espacios más.
program-stray-indent = Esta línea no está alineada con las de arriba. Revisa los espacios del principio.
program-stray-else = Esta línea tiene que ir justo debajo de su <code>if</code>, con los mismos espacios al principio.
program-missing = Aquí falta «{ $sign }».
program-condition-after-else = <code>else</code> no lleva condición. Para comprobar una, escribe <code>elif</code>.
program-needless = Borra { $word }. Un robot no lo necesita.
program-second-function =
    Un robot es una sola función, llamada <code>take</code>. Haz dentro de ella lo que hace { $name }.
program-random = Los robots no usan el azar. Elige la jugada a partir de los números que reciben.
program-several-values = Para comprobar varios valores, escribe <code>if coins in [1, 2, 3]:</code>
program-one-loop-variable = Un bucle lleva un solo nombre, como en <code>for i in range(len(piles)):</code>
program-bare-parameters = Pon solo nombres entre estos paréntesis, como en <code>def take(coins, they_took):</code>
program-missing-value = Esta línea termina demasiado pronto. Le falta un número o un nombre.
program-unexpected = { $word } no va aquí. Mira si falta o sobra algún signo.
program-no-effect =
    Esta línea no hace nada con su resultado. Empiézala con <code>return</code>, o con un nombre y <code>=</code>.

robots-unfit-rules = Los robots no pueden jugar si el juego tiene azar o jugadas que quitan de varios montones.
robots-unfit-size = Este juego es demasiado grande para los robots. Pueden jugar a uno de hasta { $most } posiciones.
robots-none = Todavía no hay ningún robot que funcione.
robots-count = Elige entre 1 y { $most } robots para mostrar.
robots-changed = Ese robot cambió desde que lo leíste. Léelo otra vez y luego muéstralo.
robots-another-team = Ahora estás en otro equipo.
cap-heats = Una liga puede tener hasta { $most } jornadas.

lesson-robots = Liga de robots
about-robots =
    Cada estudiante escribe su estrategia con pasos o en Python, la comprueba y la arregla. Los robots juegan jornadas,
    y el ganador se enfrenta a la máquina.
set-up-robots-by-team = Un robot por equipo, y no por estudiante
league-wait = Vas a enseñar a jugar a un robot. Espera a que tu profe empiece.
league-over = La liga terminó.
league-mend = Arregla tu robot para la siguiente jornada
league-open-robot = Abrir mi robot
league-grade-cannot-run = Tu robot todavía no funciona, así que perdería todas las partidas.
league-grade-can-lose = Tu robot funciona, pero todavía se le puede ganar.
league-grade-never-loses = Tu robot supera la comprobación.
league-called = En la pantalla grande, el tuyo es { $robot }.
league-robot-numbered = Robot { $number }
league-heat = Jornada { $number }
league-place = Lugar { $rank } de { $robots }
league-wins = Partidas ganadas: { $wins } de { $games }.
league-improved = ¡Mejor que la vez anterior!
league-could-not-run = No tenía un programa que funcionara.
league-see-lost-game = Ver una partida que perdió
league-beat-computer = ¡Tu robot le ganó a la máquina!
league-lost-to-computer = Tu robot ganó la liga, pero la máquina le ganó.
league-teammates-entry = Tu equipo inscribió el robot de { $name }.
league-own-entry = Tu equipo inscribió tu robot.
league-enter-mine = Inscribir el mío en su lugar
league-copy-entry = Partir de este robot

projector-robots-instructions = Vas a enseñar a jugar a un robot. Después, los robots juegan entre sí.
projector-robots-advice = Escribe tu robot, compruébalo y arréglalo.
projector-robots-written = Robots escritos: { $written } de { $entrants }
projector-robots-heat = Liga de robots · jornada { $number }
projector-robots-final = El ganador se enfrenta a la máquina
projector-robots-table = Partidas ganadas
projector-robots-improved = Mejor que la vez anterior
projector-robots-others = Robots que no se muestran: { $count }
projector-robots-mend = ¡Ahora, a arreglar los robots!
projector-robots-starts = Juega primero: { $robot }
projector-robots-wins = Esta partida es para { $robot }.
projector-robots-illegal = Jugada contra las reglas: { $robot }.
projector-robots-broke = Avería: { $robot }.
projector-robots-beat-computer = ¡Victoria sobre la máquina: { $robots }!
projector-robots-many-winners = ¡Robots que le ganaron a la máquina: { $count }!
projector-robots-computer-wins = Gana la máquina.
projector-robots-compare = ¿Cómo deciden?
robots-shortest = El más corto que nunca pierde
grade-cannot-run = No funciona
grade-can-lose = Se le puede ganar
grade-never-loses = Nunca pierde

step-run-heat = Jugar la jornada { $number }
step-robot-final = El ganador se enfrenta a la máquina
step-show-shortest-robots = Mostrar los robots más cortos
step-take-robots-down = Ocultar los robots
room-robots-written = Robots escritos: { $written } de { $entrants }.
room-robots-heats = Jornadas hasta ahora: { $count }.
room-robots-showing = Hay programas de estudiantes en el proyector.
room-robots-help = El robot de cada estudiante, tal como está ahora.
robots-title = Robots
robots-link = Robots <small class="soft wide-only">(muestra respuestas)</small>
robots-summary = Robots que nunca pierden: { $perfect } de { $written }.
robots-missing = Aún sin robot: { $names }.
robots-empty = Nadie ha escrito un robot todavía.
robots-entered = Inscrito
robots-rank = Lugar en la última jornada: { $rank }
robots-failure-first = Su fallo más pequeño es al jugar primero desde { $piles }. La partida va así: { $positions }.
robots-failure-second = Su fallo más pequeño es al jugar después desde { $piles }. La partida va así: { $positions }.
robots-show = Mostrar los robots marcados en el proyector
robots-show-help = Marca uno, o dos para verlos lado a lado. El proyector no muestra nombres de estudiantes.
robots-download = Descargarlos como archivos .py

homework-set-robot = Escribir un robot que nunca pierda
homework-goal-robot = Escribe un robot que nunca pierda: { $board }
homework-robot-heading = Robot
seat-pairs-teach-robot = Comprobar mi regla con un robot
sheet-teach-robot = Comprobar mi regla de la parte { $part } con un robot
