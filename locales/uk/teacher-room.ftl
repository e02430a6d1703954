### The pages from which a teacher runs a room.

room-back = ← До кімнати
room-refresh = Оновити
room-save = Зберегти
room-nobody-yet = Ще нікого

room-title = Кімната { $code }
room-heading-untitled = Ваша кімната
room-simulated = Віртуальний клас
room-students =
    { $students ->
        [one] { $students } учень
        [few] { $students } учні
        [many] { $students } учнів
       *[other] { $students } учня
    }
room-students-connected =
    { $students ->
        [one] { $students } учень
        [few] { $students } учні
        [many] { $students } учнів
       *[other] { $students } учня
    }, { $connected } на зв’язку
room-pause = Пауза
room-answers-link = Що написали учні
room-results-link = Результати
room-review-link = Аналіз
room-review-link-secret = Аналіз <small class="soft wide-only">(видно відповіді)</small>
room-projector-link = Проєктор

room-claim = Телефон із числом <b>{ $number }</b> просить місце, яке займає <b>{ $name }</b>.
room-claim-approve = Впустити
room-claim-decline = Ні
room-spotlit = На проєкторі — письмова відповідь.
room-spotlight-off = Прибрати
room-no-phones = Інші пристрої ще не під’єдналися. <a>Телефони не можуть зайти?</a>

room-paused = Усе на паузі, таймери теж.
room-interrupted = Last Coin був у режимі сну або не працював, тож таймери стали на паузу. Нічий час не втрачено.
room-resume = Продовжити
room-how-to-join =
    Учні сканують код на проєкторі або відкривають <b translate="no">{ $address }</b> і вводять
    <b translate="no">{ $code }</b>.
room-open-projector = Відкрити проєктор
room-play-again = Зіграти ще
room-play-something-else = Зіграти в щось інше

room-rules-showing = На проєкторі — правила.
room-latecomers = Хто запізниться, зможе приєднатися й після жеребкування.
room-keep-empty-teams =
    { $teams ->
        [one] Лишити { $teams } порожню команду
        [few] Лишити { $teams } порожні команди
        [many] Лишити { $teams } порожніх команд
       *[other] Лишити { $teams } порожньої команди
    } <small class="soft">(ходи вводите ви)</small>
room-draw-showing = На проєкторі — результати жеребкування.
room-redraw = Повторити жеребкування
room-announce-strategy = Сказати класу, що є виграшна стратегія
room-games-playing =
    { $games ->
        [one] Триває { $games } партія.
        [few] Тривають { $games } партії.
        [many] Триває { $games } партій.
       *[other] Триває { $games } партії.
    }
room-champion = Команда { $champion } — чемпіон.
room-play-final-myself = Зіграти з ними особисто
room-will-play-final = Останню партію зіграю я
room-leave-final-to-computer = Лишити останню партію комп’ютеру
room-open-table = Відкрити ігровий стіл
room-list-students = Учні
room-hide-students = Сховати список
room-games-and-controls = Партії та керування

room-choosing-partners = Зараз учні можуть обрати партнера; решті пару визначить жереб, коли ви почнете.
room-students-thinking = Учні думають: { $clock }
room-latecomers-thinking = З тих, хто запізнився, ще думають: { $students }.
room-finished-first-part = Закінчили частину 1: { $finished } з { $students }.
room-finished-every-game = Зіграли всі партії: { $finished } з { $students }.
room-explained = Написали пояснення: { $students }.
room-hold = Зупинити клас після частини 1
room-unhold = Не зупиняти
room-held = Після частини 1 пари чекатимуть на вас.
room-before-second-part = Перед частиною 2 можна показати кілька учнівських правил і відкрити ключ.
room-end-activity = Завершити заняття

room-activity-over = Це заняття завершено.
room-ended-early = Ви завершили його достроково.
room-mark-explanations =
    { $unmarked ->
        [one] Оцінити { $unmarked } пояснення
        [few] Оцінити { $unmarked } пояснення
        [many] Оцінити { $unmarked } пояснень
       *[other] Оцінити { $unmarked } пояснення
    }
room-see-results = Переглянути результати
room-see-review = Побачити, хто зрозумів
room-start-debrief = Почати обговорення

room-debrief-question = Запитання — на проєкторі й на всіх телефонах.
room-debrief-answered = Відповіли: { $answered } з { $students }.
room-debrief-opening = На проєкторі сказано лише те, що стратегія існує.
room-screening = На проєкторі — запис партії.
room-debrief-votes = На проєкторі — відповіді учнів. Перш ніж розкрити правильну, попросіть їх обґрунтувати.
room-debrief-answer = На проєкторі — правильна відповідь.
room-debrief-explanation = На проєкторі — пояснення.
room-debrief-back = Назад
room-debrief-skip = Пропустити запитання й розкрити, як виграти
room-debrief-stop = Зупинити обговорення

room-your-move = Ваш хід.
room-show-hints = Показати найкращі ходи
room-hide-hints = Сховати найкращі ходи
room-hints-warning = (якщо екран не бачить клас)
room-enter-order = Зараз { player-within } не має телефона на зв’язку. Введіть вибір — перший хід чи другий:
room-enter-move = Зараз { player-within } не має телефона на зв’язку. Введіть хід:
room-thinking =
    { $player-kind ->
        [team] Команда { $player } думає.
       *[other] { $player } думає.
    }
room-waiting-for = { $team } — ще без відповіді: { $students }
room-waiting-for-many = { $team } — ще без відповіді: { $students } і ще { $others }
room-waiting-for-away = { $name } <span class="soft">(не на зв’язку)</span>
room-move-for-them = Ходити за них
room-undo = Скасувати останній хід
room-award-or-restart = Присудити або переграти

room-teams-heading = Команди
room-teams-help = Натисніть на команду чи ім’я, щоб щось змінити.
room-team-withdrew = Знято
room-team-out = Вибула
room-team-undrawn = Поза сіткою
room-student-late = після жеребкування
room-student-shares-device =
    { $others ->
        [0] на тому ж пристрої, що й { $name }
       *[other] на тому ж пристрої, що й { $name } і ще { $others }
    }
room-connected = на зв’язку
room-away = не на зв’язку
room-student-thinking = думає
room-draw-heading = Турнірна сітка
room-games-heading = Партії
room-no-games = Тут з’явиться кожна партія: її можна буде переглянути або виправити.
room-all-games = Усі партії ({ $games })

room-grid-heading = Учні
room-grid-help = Виграні партії із зіграних. Натисніть, щоб переглянути або виправити.
room-grid-label = Учні за іграми
room-grid-student = Учень
room-grid-partner = Партнер
room-grid-has-left = Поза грою
room-grid-record = { $won } з { $played }
room-grid-awarded = присуджено: { $games }
room-grid-playing = грає

room-key-released = Ключ до частини { $part } відкрито
room-key-release = Відкрити ключ до частини { $part }
room-print = Надрукувати для гри на папері

room-controls-heading = Керування
room-no-class = Для домашніх завдань і оцінок <a>додайте клас</a>. На його сторінці можна буде долучити цю кімнату.
room-lock = Замкнути кімнату
room-unlock = Відімкнути кімнату
room-shuffle = Перемішати команди
room-language = Мова кімнати
room-language-about = Для проєктора та всіх телефонів і планшетів, на яких не обрано іншої.
room-language-none = На кожному пристрої своя
room-turn-rules = Капітани й таймер ходу
room-turn-rules-save = Застосовувати надалі
room-end-early = Завершити заняття достроково
room-not-here = Відсутні: { $names }.
room-class-link = До класу
room-erase = Стерти імена або видалити кімнату
room-delete-warning = Це не можна скасувати. Класи й резервні копії не зміняться.
room-anonymise = Знеособити кімнату
room-delete-label = Щоб видалити кімнату з усіма партіями, введіть { $code }
room-delete = Видалити кімнату назавжди

turn-rules-legend = Як команда обирає хід
turn-rules-captain = Усі таємно пропонують хід, а тоді ходить капітан
turn-rules-anyone = Будь-хто ходить одразу <small class="soft">(якщо на команду один пристрій)</small>
turn-rules-vote = Усі таємно голосують, і перемагає хід, що набрав найбільше голосів
turn-rules-seconds = Секунд на хід
turn-rules-no-clock = Без таймера
turn-rules-strict =
    Коли час вийде, зіграти найпопулярнішу пропозицію <small class="soft">(інакше таймер лише нагадує)</small>

room-record-heading = Виправлення й оголошення ({ $count })
room-record-recovered = { $name }: повернення з іншого пристрою
room-record-renamed = Перейменовано: { $name }
room-record-moved = Переведено в іншу команду: { $name }
room-record-came-back = { $name }: повторний вхід на те саме місце
room-record-identified = Уточнено, хто насправді на місці: { $name }
room-record-merged = { $name } отримує роботу з іншого місця
room-record-removed = Вилучено: { $name }
room-record-shuffled = Перемішано команди
room-record-withdrew = Знято команду { $team }
room-record-reinstated = Повернуто команду { $team }
room-record-ended = Завершено заняття
room-record-reopened = Домашнє завдання відкрито знову
room-record-announced = Оголошено, що є виграшна стратегія
room-record-revealed = Розкрито стратегію
room-record-erased = Стерто ім’я або план
room-record-anonymised = Знеособлено кімнату
room-record-awarded = Присуджено перемогу в партії <a>{ $game }</a>
room-record-undid-award = Скасовано присуджену перемогу в партії <a>{ $game }</a>
room-record-undid = Скасовано хід у партії <a>{ $game }</a>
room-record-restarted = Почато заново партію <a>{ $game }</a>
room-record-set-aside = Анульовано партію <a>{ $game }</a>
room-record-stopped = Зупинено партію <a>{ $game }</a>

room-unreadable-heading = Не вдається прочитати кімнату { $code }
room-unreadable =
    Її протокол пошкоджено або записано новішою версією Last Coin. Що саме, видно у вікні, де запущено Last
    Coin. Інших кімнат це не стосується, а ця може бути в резервній копії.

edit-seat-title = Учень
edit-seat-name = Ім’я
edit-seat-team = Команда
edit-seat-team-option = { $team } ({ $members })
edit-seat-marked-team-option = { $team } ({ $members }) · { $mark }
edit-seat-listed = У списку класу це <b>{ $name }</b>.
edit-seat-unlisted = Цього імені немає в списку класу.
edit-seat-rename-help = Перейменування змінює лише підпис і ніколи не змінює, чиє це місце.
edit-seat-removed = Ви вилучили це місце. Його робота лишається в протоколі під цим іменем.
edit-seat-late = Місце зайнято після жеребкування.
edit-seat-device-mates = На тому ж пристрої: { $names }.
edit-seat-show-code = Показати код місця
edit-seat-code = За іменем і кодом <b translate="no">{ $code }</b> можна зайти з іншого телефона.
edit-seat-away = Більше не грає: звільнити партнера
edit-seat-remove = Вилучити з кімнати
edit-seat-remove-listed-help =
    Робота лишиться під цим іменем. Якщо просто натиснуто не те ім’я, не вилучайте, а оберіть «Насправді це…».

identify-summary = Насправді це…
identify-help = Відповіді й партії перейдуть разом із місцем.
identify-help-listed =
    Натиснуто не те ім’я? Вкажіть, хто це. Відповіді й партії перейдуть слідом, а ім’я <b>{ $name }</b> знову
    стане вільним.
identify-listed = Хтось зі списку класу
identify-listed-button = Так, це ім’я зі списку
identify-unlisted = Хтось не зі списку
identify-unlisted-button = Так, це хтось із гостей
identify-swapped = Під час вибору імена переплутано з цим учнем
identify-swapped-button = Поміняти імена місцями
identify-same = Хтось, хто вже має інше місце
identify-same-help = Два місця стануть одним — тим, яке ви оберете. Це не можна скасувати.
identify-same-button = Об’єднати місця
identify-choose = Оберіть…

erase-seat = Стерти ім’я й написане

edit-team-title = Команда
edit-team-name = Назва
edit-team-reinstate = Повернути команду
edit-team-withdraw = Зняти команду
edit-team-would-give-walkover = Її результати збережуться, а наступні суперники пройдуть далі без гри.
edit-team-would-be-struck-out = Вона ще не все зіграла, тож жодної її партії нікому не зарахують.
edit-team-would-need-stand-in = Замість неї з комп’ютером зіграє найкраща з решти команд.
edit-team-would-change-nothing =
    Вона зіграла всі партії з іншими командами, тож усі результати збережуться. Більше вона не гратиме.
edit-team-struck-out = Її знято, коли вона зіграла не все, тож жодної її партії нікому не зараховано.
edit-team-still-champion = Її знято після останньої партії, тож вона лишається чемпіоном.
edit-team-results-stand = Дограні нею партії зараховано.
edit-team-students-watch = Її учасники й далі можуть дивитися й відповідати.

answers-heading = Що написали учні
answers-none = Поки нічого. Тут з’являться правила, пояснення й вигадані ігри.
answers-rule = Правило для частини { $part }
answers-explanation = Пояснення · ім’я та групу приховано
answers-invention = Вигадана гра
answers-rewritten = Відколи ви читали, текст змінився. Тепер він такий:
answers-left-out = Це пояснення не входить до результатів, тож оцінювати його не треба.
answers-predicts-first = Прогноз — виграє перший гравець:
answers-predicts-second = Прогноз — виграє другий гравець:
answers-sound = Слушне
answers-not-sound = Хибне
answers-show = Показати без імені
answers-hide = Прибрати з проєктора
answers-play = Зіграти з класом

reseating-when = Цей комп’ютер перейшов на точку доступу чи інший Wi-Fi?
reseating-start = Дозволити учням повернути місця за іменем
reseating-heading = Повернення місць
reseating-open = До { $time } учні можуть знову відсканувати код на проєкторі й натиснути на своє ім’я.
reseating-on-offer =
    { $count ->
        [0] Усі на місці.
       *[other] Ще не повернулися: { $count }.
    }
reseating-time-is-up = Час вийшов. Решта може ввести код місця або звернутися до вас.
reseating-undo = Скасувати: це не { $name }
reseating-close = Готово
reseating-record-undone = Від’єднано телефон, на якому натиснули ім’я { $name }
