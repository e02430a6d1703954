### The notes of each lesson. A test checks their numbers against the solver, so write in figures just what English has
### in figures, and leave code as it is. A task and an ending are on the projector, and the question is on the
### worksheet: those speak to students. The rest speaks to the teacher.

notes-coins-name = 21 monedas
notes-coins-about = Un torneo, y razonar desde el final
notes-coins-aim = La clase descubre que un juego se puede resolver razonando hacia atrás desde su final.
notes-coins-task-first = Haz un plan con tu equipo y juega el torneo. El equipo campeón se enfrenta a la máquina.
notes-coins-ask = ¿Cuándo supiste que habías perdido? ¿Y un turno antes? ¿Prefieres jugar primero o después?
notes-coins-mistakes =
    Es común quitar lo máximo posible o copiar al otro bando. Hay quien hace que cada par de turnos sume 4 sin llegar
    antes a un número dorado.
notes-coins-easier = Jugar con 5 monedas de verdad, y luego con 9.
notes-coins-harder = ¿Quién gana con 100 monedas? ¿Y con 101?
notes-coins-question = Escribe una regla que siempre gane este juego y explica por qué funciona.
notes-coins-answer =
    Deja un múltiplo de 4. Con 21, juega primero y quita 1. Luego, quite lo que quite tu rival, quita lo que falte para
    4. Con 100, juega después, y con 101, quita 1.
notes-coins-ending = Razona desde el final. Eso es la inducción hacia atrás.

notes-rules-name = Cambia las reglas
notes-rules-about = Cuatro mapas y una sola regla
notes-rules-aim =
    La clase hace el mapa de cuatro juegos y encuentra una regla para cualquier máximo que se pueda quitar.
notes-rules-task-first = Haz el mapa de dos juegos con otras jugadas. ¿Qué distancia hay entre los números dorados?
notes-rules-task-second = Haz el mapa de dos juegos más raros. ¿Sigue funcionando tu regla?
notes-rules-ask =
    ¿Por qué es dorado este número? ¿Qué parte de las reglas fija la distancia entre los números dorados? ¿Qué juego no
    encaja con tu regla?
notes-rules-mistakes =
    Marcan los múltiplos de 4 por costumbre. Cuando la última moneda pierde, siguen marcando el 0 como dorado. Esperan
    distancias iguales cuando se puede quitar 1, 3 o 4.
notes-rules-easier = Hacer solo el mapa del primer juego, con monedas sobre la mesa.
notes-rules-harder = Puedes quitar de 1 a 9. ¿Quién gana con 75?
notes-rules-question = Puedes quitar desde 1 hasta cierto máximo. Escribe una regla que funcione con cualquier máximo.
notes-rules-answer =
    Suma uno al máximo que se puede quitar y deja un múltiplo del resultado: de 3 si puedes quitar hasta 2, y de 5 si
    puedes quitar hasta 4. Si la última moneda pierde, deja uno más que uno de esos múltiplos. Si se quita 1, 3 o 4,
    deja un número con resto 0 o 2 al dividir entre 7. Con 75, quitando de 1 a 9, quita 5.
notes-rules-ending = Si puedes quitar de 1 a n y la última moneda gana, deja un múltiplo de n + 1.

notes-robot-name = Enseña a un robot
notes-robot-about = Un algoritmo, un fallo y una liga
notes-robot-aim =
    Cada estudiante escribe su estrategia en pasos que un robot pueda seguir, la comprueba y la arregla a partir de la
    partida en la que falla.
notes-robot-task-first = Haz el mapa del juego para encontrar la regla que necesitará tu robot.
notes-robot-task-second = Escribe tu robot, compruébalo y arréglalo entre jornadas.
notes-robot-ask = ¿Qué encontraste al comprobarlo? ¿Qué paso se ejecutó? ¿Sabe tu robot qué hacer cuando no puede ganar?
notes-robot-mistakes =
    Escriben un paso para cada número, lo que falla con los montones más grandes de la liga. Quitan el resto incluso
    cuando es 0, lo que va contra las reglas.
notes-robot-easier = Escribir pasos que ganen con 1, 2 o 3 monedas. Luego añadir uno por cada partida en la que fallen.
notes-robot-harder = Escribirlo en una línea de Python. Luego adaptarlo al juego en el que la última moneda pierde.
notes-robot-question =
    Un robot siempre quita lo máximo posible. Encuentra el juego más pequeño que debería ganar y pierde. Luego escríbele
    pasos mejores.
notes-robot-answer =
    Divide las monedas entre 4 y quita el resto. Si es 0, ninguna jugada gana, así que quita 1. En Python es
    <code>return max(1, coins % 4)</code>, y si la última moneda pierde, <code>return max(1, (coins - 1) % 4)</code>. Un
    robot que siempre quita lo máximo falla por primera vez con 5.
notes-robot-ending = Muchas victorias no demuestran una regla. Un solo contraejemplo la refuta.

notes-mirror-name = El espejo
notes-mirror-about = Dos filas, y luego siete
notes-mirror-aim = La clase descubre que copiar puede ser una estrategia, y ve dónde falla.
notes-mirror-task-first = Juega en dos filas con tu pareja. Fíjate en lo que hace quien gana.
notes-mirror-task-second = Juega un torneo con siete filas. ¿Sigue funcionando tu idea?
notes-mirror-ask =
    ¿Qué hizo quien ganó tras cada jugada tuya? ¿Por qué nunca se queda sin jugadas? ¿Qué puedes hacer cuando una fila
    no tiene gemela?
notes-mirror-mistakes =
    Copian aunque las filas no eran iguales. Intentan copiar con siete filas, donde sobra una. Cuentan todos los palitos
    como un solo montón.
notes-mirror-easier = Jugar con dos filas de 2, con un lápiz en medio como espejo.
notes-mirror-harder = Dos filas tienen 1 y 5 palitos, así que ninguna jugada las iguala. ¿Quién gana?
notes-mirror-question = Explica cómo ganar con dos filas iguales. ¿Dónde falla esa idea?
notes-mirror-answer =
    Si las filas forman pares iguales, juega después y copia cada jugada en la fila gemela. Copiar falla si una fila no
    tiene gemela, así que con siete filas de 3 juega primero y quita una fila entera. Eso no es todo: 1 y 5 no son
    iguales, pero pierde el bando al que le toca, porque dan el mismo resto al dividir entre 4.
notes-mirror-ending = Iguala las filas y luego copia. Una fila sin gemela rompe la simetría.

notes-piles-name = Muchos montones
notes-piles-about = La reina y el secreto binario
notes-piles-aim =
    La clase hace el mapa de un juego en una cuadrícula y luego conoce la regla que gana al Nim con cualquier grupo de
    montones.
notes-piles-task-first = Haz el mapa del tablero de la reina, empezando por la bandera.
notes-piles-task-second = Juega contra la máquina con tres montones. Anota las posiciones desde las que pierdes.
notes-piles-ask =
    ¿Desde qué casillas llega la reina a la bandera en una jugada? ¿Con qué montones pequeños perdiste? ¿Puedes separar
    cada montón en grupos de 1, 2 y 4?
notes-piles-mistakes =
    Olvidan la jugada en diagonal de la reina. Con montones, creen que basta con dejar un número par de piedras.
notes-piles-easier =
    Jugar primero con dos montones y descubrir que los montones iguales son dorados. Luego probar 1, 2, 3.
notes-piles-harder = Encontrar una jugada ganadora con montones de 5, 9 y 14.
notes-piles-question =
    Separa montones de 3, 5 y 7 en grupos de 1, 2 y 4, sin repetir tamaño en un montón. Haz lo mismo con 1, 2 y 3. ¿Qué
    observas?
notes-piles-answer =
    Las primeras casillas doradas de la reina son (1, 2), (3, 5) y (4, 7), en cualquier orden. Separa cada montón en
    grupos de 1, 2, 4 y 8, sin repetir tamaño, y deja cada tamaño un número par de veces. Así la suma nim es 0, como en
    1, 2, 3. Con 3, 5, 7, quita 1 de cualquier montón. Con 5, 9, 14, quita 2 del más grande.
notes-piles-ending = Escribe los montones en binario y deja todas las columnas pares: una suma nim de 0.

notes-invent-name = Inventa y demuestra
notes-invent-about = Tu propio juego, y por qué lo ganas
notes-invent-aim = Cada estudiante inventa un juego, demuestra quién lo gana y prueba los juegos del resto de la clase.
notes-invent-task-first = Juega una partida. Luego inventa tu propio juego, di quién gana y demuéstralo.
notes-invent-task-second = Reta a tu pareja a los juegos que inventó nuestra clase.
notes-invent-ask =
    ¿Es una suposición o una demostración? ¿Puede una jugada llevar de una posición dorada a otra? ¿Se llega a una
    dorada desde todas las demás?
notes-invent-mistakes =
    Toman una victoria por una demostración. Muestran que se puede llegar a una posición dorada, y olvidan mostrar que
    de ella no se puede pasar a otra. Inventan un juego demasiado grande para hacer su mapa.
notes-invent-easier = Mantener un solo montón y cambiar solo el máximo que se puede quitar.
notes-invent-harder = Demostrar quién gana con cualquier número de monedas, si se puede quitar 1 o 4.
notes-invent-question =
    Inventa tu propio juego. Escribe sus reglas, haz su mapa al dorso de esta hoja y demuestra quién gana.
notes-invent-answer =
    Una demostración tiene dos pasos: ninguna jugada lleva de una posición dorada a otra, y todas las demás tienen una
    jugada a una dorada. Si se quita 1 o 4, los números dorados dan resto 0 o 2 al dividir entre 5. En una sala, la
    página «Qué escribieron» tiene la respuesta de cada juego inventado.
notes-invent-ending =
    Una demostración tiene dos pasos: tú siempre puedes llegar a una posición dorada, y tu rival nunca.
