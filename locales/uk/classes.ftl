### The teacher's classes.

lists-title = Класи
lists-heading = Класи
lists-yours = Ваші класи
lists-about =
    Клас не обов’язковий. Але з ним учні не вводять ім’я, а обирають зі списку, і ви бачите їхній прогрес від
    уроку до уроку.
lists-student-count =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учня
    }
lists-make = Додати клас
lists-paste = Вставте імена, по одному в рядку
lists-file = Або оберіть файл
lists-file-help =
    Електронна таблиця, CSV або експорт із Canvas, Moodle, Blackboard чи Google Classroom. Зберігаються лише
    імена й команди.
lists-check = Звірити імена

preview-title = Звірте імена
preview-back = ← Почати знову
preview-gone = Цей попередній перегляд уже недоступний. Вставте імена або оберіть файл ще раз.
preview-heading = Звірте імена
preview-list-name = Назва класу
preview-list-name-example = 9-А, математика
preview-save = Зберегти клас
preview-compare = Переглянути зміни
preview-student-count =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учня
    }
preview-header = Рядок { $line } — заголовок
preview-encoding = Якщо літери спотворено, спробуйте іншу абетку
preview-encoding-option = { $label } ({ $name })
preview-reread = Прочитати знову
preview-keep = Лишити
preview-keep-line = Лишити рядок { $line }
preview-name-on-line = Ім’я в рядку { $line }
preview-team-on-line = Команда в рядку { $line }
preview-column = Що в стовпці { $number }
preview-kept-note = Затінені стовпці — це ваш файл. Зберігаються лише позначені імена та їхні команди.

preview-role-unused = Не потрібен
preview-role-name = Повне ім’я
preview-role-first = Ім’я
preview-role-middle = Друге ім’я чи по батькові
preview-role-last = Прізвище
preview-role-team = Команда
preview-role-name-and-team = Ім’я, потім команда
preview-role-members = Склад однієї команди

preview-why-title = над списком
preview-why-heading = заголовок
preview-why-not-a-student = не учень
preview-why-no-name = без імені
preview-why-hidden = приховано в таблиці
preview-why-repeated = уже в списку
preview-why-too-long =
    понад { $most ->
        [one] { $most } символ
        [few] { $most } символи
        [many] { $most } символів
       *[other] { $most } символу
    }

doubt-encoding = У файлі не вказано кодування, тож його визначено навгад. Погляньте, чи правильні літери.
doubt-teams-or-marks =
    В одному стовпці можуть бути команди або ж оцінки чи коментарі. Укажіть, що саме.
doubt-stray-quote = Лапки в рядку { $line } не закрито, тож їх пропущено.
doubt-other-sheets = Імена є на кількох аркушах. Прочитано лише «{ $sheet }».
doubt-unknown-header = Рядок { $line } може бути заголовком, хоча його слів не розпізнано.
doubt-several-columns = Імена можуть бути в кількох стовпцях. Погляньте, які взято і в якому порядку.
doubt-name-or-team = Кінець кожного рядка може бути частиною імені або командою. Погляньте, як його прочитано.
doubt-teams-from-above = Учнів без команди додано до тієї, яку названо над ними.
doubt-several-classes = Схоже, у списку кілька класів.
doubt-repeated = { $name } трапляється в списку кілька разів. Кожен запис вважається окремою людиною.
doubt-odd-name = «{ $name }» не схоже на одне ім’я.
doubt-hidden = Пропущено рядків, прихованих у таблиці: { $rows }.
doubt-dropped = Пропущено рядків: { $rows }. Переконайтеся, що там немає учнів.

encoding-unicode = Будь-яка мова
encoding-western = Західноєвропейська
encoding-central = Центральноєвропейська
encoding-baltic = Балтійська
encoding-cyrillic = Кирилиця
encoding-greek = Грецька
encoding-turkish = Турецька
encoding-hebrew = Іврит
encoding-arabic = Арабська
encoding-vietnamese = В’єтнамська
encoding-thai = Тайська
encoding-simplified-chinese = Китайська спрощена
encoding-traditional-chinese = Китайська традиційна
encoding-japanese = Японська
encoding-korean = Корейська
encoding-other = Інша

class-list-title = Клас
class-list-open-room = Відкрити кімнату для класу «{ $class }»
class-tabs = Розділи сторінки класу
class-tab-progress = Прогрес
class-tab-students = Учні й команди
class-tab-cards = Картки для входу
class-list-tap-help = Натисніть на ім’я, щоб виправити, перенести, архівувати або стерти запис.
class-list-archived = В архіві
class-list-namesake = Таке ім’я вже є. Додайте ініціал, щоб учні знали, на яке натискати.
class-list-add-heading = Додати учня
class-list-student-name = Ім’я
class-list-student-team = Команда, якщо є
class-list-add = Додати
class-list-newer-heading = Оновити список
class-list-newer-help = Спершу ви побачите, що зміниться.
class-list-adopt-label = Кімната, відкрита без класу
class-list-adopt-help = Однакові імена буде пов’язано одразу. Решту можна пов’язати потім.
class-list-adopt = Долучити до цього класу
class-list-rename = Перейменувати клас
class-list-delete = Видалити клас

progress-student = Учень
progress-no-lessons = Кожен урок, який ви відкриєте для цього класу, стане тут стовпцем.
progress-have-it = Знають: { $have } з { $came }
progress-found-it = ★ Самотужки
progress-has-it = ✓ Знає
progress-not-yet = Ще ні
progress-too-few = Замало відповідей
progress-absent = Пропуск
progress-not-in-class = Тоді не в класі
progress-done = ✓ Виконано
progress-done-late = ✓ Із запізненням
progress-begun = Почато, { $met } з { $goals }
progress-not-started = Не почато
progress-homework-done = Домашнє завдання · виконали { $done } з { $students }
progress-taking-part = Участь
progress-taking-part-note = пропущений урок рахується як 0
progress-moved = Тепер в іншому класі
progress-key =
    <b>Самотужки</b>: стратегію знайдено без допомоги. <b>Знає</b>: застосовує її після вашого пояснення або в мапі,
    виправленій після випробувань. Це не оцінки, а приблизні висновки, щоб вирішити, чого вчити далі.
progress-unlinked = У кімнаті «{ $room }» введено імен не зі списку: { $seats }. <a>Вкажіть, хто це</a>.
progress-missed-erasure =
    Кімнату «{ $room }» пошкоджено, тож стерти в ній вдалося не все. Там може лишатися написане тими, чиї дані
    ви стерли. <a>Видаліть цю кімнату</a>.
progress-export-workbook = Експорт для Excel
progress-export-csv = Експорт у CSV

newer-heading = Що зміниться в класі «{ $class }»
newer-nothing = Нічого. Список збігається зі складом класу.
newer-unchanged =
    Без змін: { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учня
    }.
newer-name-and-team = { $name } ({ $team })
newer-added = Нові в списку
newer-add = Додати
newer-is-really = Це { $student }
newer-leave-out = Не додавати
newer-changed = Змінено
newer-becomes = Було: { $before }, стане: { $after }
newer-comes-back = { $student } повертається з архіву
newer-missing = Немає в списку
newer-missing-help = Їхня історія збережеться. Усі, кого ви обрали вище, лишаться в класі.
newer-archive = В архів: { $student }
newer-apply = Внести ці зміни

pupil-back = ← До класу «{ $list }»
pupil-move-label = Інший клас
pupil-move = Перевести туди
pupil-archive = В архів
pupil-archive-help = Для тих, хто вибув із класу. Кімнати більше не пропонують це ім’я, а історія зберігається.
pupil-unarchive = Повернути з архіву
pupil-erase = Стерти ім’я й написане
