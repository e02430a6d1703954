### The teacher's classes.

lists-title = Clases
lists-heading = Clases
lists-yours = Tus clases
lists-about =
    No son obligatorias. Con una clase, cada estudiante toca su nombre en vez de escribirlo, y puedes seguir su
    progreso de una lección a otra.
lists-student-count =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
lists-make = Añadir una clase
lists-paste = Pega los nombres, uno por línea
lists-file = O elige un archivo
lists-file-help =
    Una hoja de cálculo, un CSV o una exportación de Canvas, Moodle, Blackboard o Google Classroom. Solo se guardan
    los nombres y los equipos.
lists-check = Revisar los nombres

preview-title = Revisar los nombres
preview-back = ← Empezar de nuevo
preview-gone = Esa vista previa ya no está guardada. Vuelve a pegar los nombres o a elegir el archivo.
preview-heading = Revisa los nombres
preview-list-name = Nombre de la clase
preview-list-name-example = Matemáticas 2.º B
preview-save = Guardar la clase
preview-compare = Ver qué cambiaría
preview-student-count =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
preview-header = La línea { $line } es un encabezado
preview-encoding = Si las letras se ven mal, elige otro alfabeto
preview-encoding-option = { $label } ({ $name })
preview-reread = Volver a leer
preview-keep = Incluir
preview-keep-line = Incluir la línea { $line }
preview-name-on-line = Nombre de la línea { $line }
preview-team-on-line = Equipo de la línea { $line }
preview-column = Qué contiene la columna { $number }
preview-kept-note = Las columnas sombreadas son tu archivo. Solo se guardan los nombres marcados y sus equipos.

preview-role-unused = No se usa
preview-role-name = Nombre completo
preview-role-first = Nombre
preview-role-middle = Segundo nombre
preview-role-last = Apellidos
preview-role-team = Equipo
preview-role-name-and-team = Nombre y luego equipo
preview-role-members = Integrantes de un equipo

preview-why-title = antes de la lista
preview-why-heading = un encabezado
preview-why-not-a-student = no es estudiante
preview-why-no-name = sin nombre
preview-why-hidden = oculta en el archivo
preview-why-repeated = ya está en la lista
preview-why-too-long =
    { $most ->
        [one] más de { $most } carácter
       *[other] más de { $most } caracteres
    }

doubt-encoding = El archivo no indica su codificación, así que se supuso una. Revisa las tildes y las eñes.
doubt-teams-or-marks =
    Una columna puede ser de equipos, o bien de calificaciones o comentarios. Indica de qué es.
doubt-stray-quote = En la línea { $line } hay unas comillas sin cerrar, y se ignoraron.
doubt-other-sheets = Hay nombres en varias hojas. Solo se leyó { $sheet }.
doubt-unknown-header = La línea { $line } puede ser un encabezado, aunque no se reconocen sus palabras.
doubt-several-columns = Los nombres podrían estar en varias columnas. Revisa cuáles se usaron y en qué orden.
doubt-name-or-team = El final de cada línea puede ser parte del nombre o un equipo. Revisa cómo se interpretó.
doubt-teams-from-above = A quienes no tenían equipo se les asignó el que aparece más arriba.
doubt-several-classes = La lista parece contener más de una clase.
doubt-repeated = { $name } aparece más de una vez. Cada una cuenta como una persona distinta.
doubt-odd-name = «{ $name }» no parece el nombre de una sola persona.
doubt-hidden =
    { $rows ->
        [one] Se omitió { $rows } fila que está oculta en el archivo.
       *[other] Se omitieron { $rows } filas que están ocultas en el archivo.
    }
doubt-dropped =
    { $rows ->
        [one] Se omitió { $rows } fila. Comprueba que no sea alguien de la clase.
       *[other] Se omitieron { $rows } filas. Comprueba que ninguna sea alguien de la clase.
    }

encoding-unicode = Cualquier idioma
encoding-western = Europeo occidental
encoding-central = Centroeuropeo
encoding-baltic = Báltico
encoding-cyrillic = Cirílico
encoding-greek = Griego
encoding-turkish = Turco
encoding-hebrew = Hebreo
encoding-arabic = Árabe
encoding-vietnamese = Vietnamita
encoding-thai = Tailandés
encoding-simplified-chinese = Chino simplificado
encoding-traditional-chinese = Chino tradicional
encoding-japanese = Japonés
encoding-korean = Coreano
encoding-other = Otro

class-list-title = Clase
class-list-open-room = Abrir una sala para { $class }
class-tabs = Secciones de la página de la clase
class-tab-progress = Progreso
class-tab-students = Estudiantes y equipos
class-tab-cards = Tarjetas de acceso
class-list-tap-help = Toca un nombre para corregirlo, moverlo, archivarlo o borrarlo.
class-list-archived = Nombres archivados
class-list-namesake = Alguien más tiene este nombre. Añade una inicial para que sepan cuál tocar.
class-list-add-heading = Añadir estudiante
class-list-student-name = Nombre
class-list-student-team = Equipo (opcional)
class-list-add = Añadir
class-list-newer-heading = Usar una lista más reciente
class-list-newer-help = Antes verás qué cambiaría.
class-list-adopt-label = Una sala que se abrió sin clase
class-list-adopt-help = Los nombres que coincidan se asocian al instante. Luego podrás asociar los demás.
class-list-adopt = Añadirla a esta clase
class-list-rename = Renombrar la clase
class-list-delete = Eliminar esta clase

progress-student = Estudiante
progress-no-lessons = Cada lección que abras para esta clase será aquí una columna.
progress-have-it =
    { $have ->
        [one] { $have } de { $came } la tiene
       *[other] { $have } de { $came } la tienen
    }
progress-found-it = ★ La descubrió
progress-has-it = ✓ La tiene
progress-not-yet = Todavía no
progress-too-few = Pocas respuestas
progress-absent = Ausente
progress-not-in-class = No era de la clase
progress-done = ✓ Hecha
progress-done-late = ✓ Hecha, con retraso
progress-begun = Empezada, { $met } de { $goals }
progress-not-started = Sin empezar
progress-homework-done = Tarea · hechas: { $done } de { $students }
progress-taking-part = Participación
progress-taking-part-note = faltar a una lección cuenta como 0
progress-moved = Ahora en otra clase
progress-key =
    <b>La descubrió</b>: dedujo la estrategia sin ayuda. <b>La tiene</b>: la aplicó tras tu explicación, o en un
    mapa corregido con objeciones. Son estimaciones para decidir qué enseñar después, no calificaciones.
progress-unlinked =
    { $seats ->
        [one] En { $room }, { $seats } estudiante escribió un nombre que no está en la lista. <a>Di quién es</a>.
       *[other]
            En { $room }, { $seats } estudiantes escribieron nombres que no están en la lista. <a>Di quiénes son</a>.
    }
progress-missed-erasure =
    Una sala está dañada y el borrado quedó incompleto: { $room }. Aún puede contener textos de alguien cuyos datos
    borraste. <a>Elimina esa sala</a>.
progress-export-workbook = Exportar para Excel
progress-export-csv = Exportar como CSV

newer-heading = Qué cambiaría en { $class }
newer-nothing = Nada. La lista coincide con la clase.
newer-unchanged =
    { $count ->
        [one] { $count } estudiante sigue igual.
       *[other] { $count } estudiantes siguen igual.
    }
newer-name-and-team = { $name } ({ $team })
newer-added = Nombres nuevos
newer-add = Añadir
newer-is-really = Es { $student }
newer-leave-out = Omitir
newer-changed = Cambios
newer-becomes = { $before } pasa a ser { $after }
newer-comes-back = { $student } vuelve del archivo
newer-missing = No están en la lista
newer-missing-help = Su historial se conserva. Quienes hayas elegido arriba siguen en la clase.
newer-archive = Archivar a { $student }
newer-apply = Aplicar estos cambios

pupil-back = ← Volver a { $list }
pupil-move-label = Otra clase
pupil-move = Mover a esa clase
pupil-archive = Archivar
pupil-archive-help = Para quien dejó la clase. Las salas ya no ofrecen su nombre, y su historial se conserva.
pupil-unarchive = Reincorporar
pupil-erase = Borrar su nombre y sus textos
