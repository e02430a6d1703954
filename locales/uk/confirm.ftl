### The page that asks the teacher before something that cannot be undone.

confirm-title = Ви впевнені?
confirm-go-on = Продовжити
confirm-cancel = Лишити як є

confirm-others-heading =
    Це зачепить ще { $games ->
        [one] { $games } партію
        [few] { $games } партії
        [many] { $games } партій
       *[other] { $games } партії
    }
confirm-others =
    { $games ->
        [1] Якщо продовжити, цю партію буде анульовано.
       *[other] Якщо продовжити, ці партії буде анульовано.
    }
confirm-others-comfort = Ходи лишаться в протоколі, а все, що ще треба зіграти, почнеться заново.
confirm-replay-heading = Переграти цю партію?
confirm-replay = Її буде анульовано безповоротно. Ходи лишаться в протоколі.
confirm-end-heading = Завершити це заняття?
confirm-end = Продовжити його буде неможливо. Усе зігране лишиться в протоколі.
confirm-end-games =
    { $games ->
        [1] Одна партія ще триває, і її буде зупинено.
       *[other] Партії, які ще тривають ({ $games }), буде зупинено.
    }
confirm-end-button = Завершити зараз

confirm-shuffle-heading = Перемішати команди?
confirm-shuffle =
    Усіх буде розподілено заново, і старих команд не повернути. Дограні партії лишаться за учнями, які їх грали.
    Кожна команда збереже свою позицію в турнірі.
confirm-remove-heading = { $name }: вилучити з кімнати?
confirm-remove = Місце буде закрито, а особисту партію — зупинено. Ходи лишаться в протоколі.
confirm-remove-listed =
    Місце буде закрито, а особисту партію — зупинено. Ходи лишаться в протоколі, а це ім’я зможе обрати хтось
    інший. Якщо просто натиснуто не те ім’я, оберіть натомість «Насправді це…», щоб робота перейшла слідом.
confirm-remove-button = Вилучити
confirm-merge-heading = { $name } — це насправді { $into }?
confirm-merge = Місце «{ $name }» закриється, а всі його відповіді й партії отримає { $into }. Це не можна скасувати.
confirm-merge-button = Так, це одна людина
confirm-erase-heading = { $name }: стерти ім’я й написане?
confirm-erase = Ходи лишаться під номером, а телефон буде від’єднано. Це не можна скасувати.
confirm-erase-backups =
    Резервні копії, які Last Coin створив сам, буде замінено протягом 14 днів. Експортовані файли й копії, створені на
    чийсь запит, не зміняться.
confirm-erase-namesake = Є інший учень із таким самим ім’ям, і його дані лишаться. Цього записано так: <b>{ $name }</b>.
confirm-erase-team = Команда: { $team }.
confirm-erase-here = Дані зникнуть лише з цієї кімнати.
confirm-erase-tapped = <b>{ $name }</b>, чиє ім’я натиснули на цьому місці, лишається в класі.
confirm-erase-listed =
    { $rooms ->
        [0] Дані зникнуть із класу «{ $class }»; у кімнатах їх немає.
        [1] Дані зникнуть із класу «{ $class }» і з кімнати, вказаної нижче.
       *[other] Дані зникнуть із класу «{ $class }» і з кімнат, указаних нижче ({ $rooms }).
    }
confirm-erase-button = Стерти
confirm-anonymise-heading = Знеособити цю кімнату?
confirm-anonymise =
    Буде стерто назву, а також імена й письмові відповіді { $students ->
        [one] { $students } учня
        [few] { $students } учнів
        [many] { $students } учнів
       *[other] { $students } учня
    }. Телефони буде від’єднано, а партії лишаться. Це не можна скасувати.
confirm-anonymise-class =
    <b>Кімната зникне зі сторінки свого класу й більше не впливатиме на оцінки.</b> Список учнів класу лишиться.

confirm-announce-heading = Сказати класу, що є виграшна стратегія?
confirm-announce = Яка саме, учні не дізнаються. Це не можна скасувати.
confirm-announce-button = Сказати
confirm-reveal-heading = Розкрити секрет?
confirm-reveal = Учні побачать, які їхні ходи були правильні, у таких іграх: { $boards }. Це не можна скасувати.
confirm-reveal-button = Розкрити
confirm-key-heading = Відкрити ключ до частини { $part }?
confirm-key =
    На кожному аркуші буде видно, хто мав виграти кожну партію частини { $part } і де була перша помилка. Це не
    можна скасувати.
confirm-key-button = Відкрити зараз
confirm-check-heading = Зупинити перевірку?
confirm-check =
    Ще не закінчили: { $students }. Нових запитань вони не отримають. Перевірку можна повторити зі сторінки
    аналізу.
confirm-check-button = Зупинити зараз
confirm-debrief-heading = Замінити обговорення, яке триває?
confirm-debrief =
    Клас дав у ньому { $answers ->
        [one] { $answers } відповідь
        [few] { $answers } відповіді
        [many] { $answers } відповідей
       *[other] { $answers } відповіді
    }. На проєкторі цього більше не буде видно.
confirm-debrief-button = Замінити

confirm-delete-button = Видалити назавжди
confirm-list-heading = Видалити клас «{ $list }»?
confirm-list =
    Ви більше не зможете стежити за його учнями ({ $students }) від кімнати до кімнати. Імена лишаться в його
    кімнатах, доки ви їх не знеособите.
confirm-board-heading = Видалити гру «{ $board }»?
confirm-board = Вона зникне зі збережених ігор. Зіграні в неї партії лишаться.
confirm-backup-heading = Видалити цю резервну копію?
confirm-backup = Файл <code translate="no">{ $file }</code> не можна буде повернути.
confirm-replace-backups-heading = Замінити резервні копії, у яких є стертий текст?
confirm-replace-backups =
    Буде створено й перевірено нову копію. Потім ці копії буде видалено, і ви вже не зможете до них повернутися:
    <code translate="no">{ $files }</code>

confirm-reset-heading = { $name }: скинути пароль?
confirm-reset =
    Усі пристрої колеги буде від’єднано, а пароль і попередні посилання перестануть діяти. Ви отримаєте нове
    посилання, яке треба надіслати.
confirm-colleague-heading = { $name }: вилучити із сервера?
confirm-colleague =
    Усі пристрої колеги буде від’єднано, а кімнати, класи й ігри перейдуть до вас. Це не можна скасувати.
