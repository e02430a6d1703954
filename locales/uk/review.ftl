### The teacher's review of a room: who understood, and when.

review-back-to-room = ← До кімнати
review-export = Експорт
review-real-choices-right = Правильні відповіді до розкриття
review-so-many-of = { $part } з { $whole }
review-range = { $least }–{ $most }
review-removed-seat = Вилучене місце (вхід під іменем { $name })
review-whose-seat = Вказати, чиє воно насправді
review-moves-to-win = Ходів до кінця
review-caveat =
    Це приблизні висновки з відповідей за три й більше ходів до кінця, де вже не рятують ні везіння, ні
    перебір варіантів. Модель не налаштовано на справжніх учнях, а один урок дає мало даних: це привід для
    розмови, а не для оцінки.

review-title = Аналіз
review-back-to-review = ← До аналізу
review-simulated = Віртуальні учні
review-room = Кімната { $code }
review-students =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учня
    }
review-champions = Команда { $team } — чемпіон.
review-without-names = Без імен
review-with-names = З іменами
review-print = Друкувати
review-start-debrief = Почати обговорення
review-carry-on-debrief = Продовжити обговорення
review-no-games = Жодна партія ще не почалася. Коли учні зроблять ходи, тут буде видно, хто й коли зрозумів.
review-rule-sets = Набори правил

review-turning-point = Переломний момент
review-turning-point-move = хід { $number } з { $moves }
review-turning-point-order = хто починає

review-beginnings = Як починалися партії
review-orders = Перший хід чи другий
review-own-orders = Власні відповіді учнів
review-openings = Початкові ходи
review-beginning-games =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
        [many] { $count } партій
       *[other] { $count } партії
    }: { $names }
review-beginning-many-games =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
        [many] { $count } партій
       *[other] { $count } партії
    }: { $names }…

review-teams = Команди
review-team-record = { $team }, перемог: { $wins } з { $games }
review-teams-note = Власні відповіді учасників — і як гравців, і як глядачів. Лінія — результат вгадування.

review-telling = Що змінили ваші слова
review-before-announcement = До слів «є стратегія»
review-after-announcement = Після них
review-before-reveal = До розкриття
review-after-reveal = Після розкриття
review-telling-note =
    За пізнішими відповідями стоїть і більший досвід. Відповіді після розкриття не входять до інших показників
    на цій вкладці.

review-right-answers = Правильні відповіді
review-guessing-gets = вгадування дає { $percentage }
review-accuracy =
    { $percentage } правильних із { $count ->
        [one] { $count } відповіді
        [few] { $count } відповідей
        [many] { $count } відповідей
       *[other] { $count } відповіді
    }
review-accuracy-table = Точність за раундами й відстанню до кінця
review-pieces-left = Лишилося { several-pieces.gen }
review-all-periods = Разом
review-by-guessing = Навмання
review-accuracy-note =
    Враховано лише власну першу відповідь учня й лише там, де один хід вигравав, а інший програвав. Кінець
    партії — праворуч.
review-no-evidence-yet = Даних ще немає
review-no-answers = Ще немає відповідей із власних телефонів учнів у позиціях, де був і виграшний, і програшний хід.
review-no-answers-before-reveal =
    До розкриття не було відповідей із власних телефонів учнів у позиціях, де був і виграшний, і програшний хід.

review-each-student = Відповіді кожного учня до розкриття й результати після нього
review-removed-seats = Вилучені місця
review-removed-seats-note = Їхні відповіді збережено, але серед учнів їх не враховано.
review-marks = Правильно { $right } з { $asked }

review-secret = Секрет
review-secret-note =
    Доки ви його не розкриєте, на телефонах і проєкторі не буде вердиктів. Потім учні зможуть переглянути свої
    партії й переграти помилкові ходи.
review-list-of-boards = { $earlier }; { $next }
review-revealed = Розкрито
review-still-secret = Ще секрет
review-debrief = Обговорити
review-reveal = Розкрити без обговорення
review-debrief-must-wait = Обговорення можна почати, коли закінчаться поточні партії.

review-export-heading = Експорт
review-export-without-names = Без імен і письмових відповідей
review-export-results = Результат кожного учня (Excel)
review-export-research = Таблиці для досліджень
review-export-workbook = Усі чотири таблиці в одному файлі Excel
review-export-report = Звіт для друку
review-export-csv = CSV:
review-export-games = партії
review-export-moves = ходи
review-export-decisions = рішення
review-export-students = учні
review-export-json = Уся кімната у форматі JSON

student-review-title = Аналіз гри учня
student-review-back = ← До класу
student-review-no-games = Жодна партія ще не почалася.
student-review-removed = Це місце вилучено, тож його відповіді нікому не зараховано.
student-review-horizon-moves =
    За весь урок — щонайменше чотири правильні відповіді з п’яти, коли до кінця максимум { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
        [many] { $moves } ходів
       *[other] { $moves } ходу
    }.
student-review-horizon-pieces =
    За весь урок — щонайменше чотири правильні відповіді з п’яти, коли лишається до { $count }.
student-review-choice =
    { $move-kind ->
        [first] <b>перший хід</b>
        [second] <b>другий хід</b>
        [count] { $position }: <b>додати { $move }</b>
        [draw] { $position }: <b>витягнути { $move }</b>
        [queen] { $position }: <b>піти на { $move }</b>
       *[take] { $position }: <b>взяти { $move }</b>
    }

student-review-played = Зіграно
student-review-suggested = Запропоновано
student-review-outvoted = Запропоновано, але не зіграно
student-review-watching = Серед глядачів
student-review-debrief = Обговорення

student-review-undone = { $label }; скасовано, тож не враховано
student-review-second-thought = { $label }; змінена відповідь, тож не враховано
student-review-duplicate = { $label }; не враховано, бо на цьому ході зараховано іншу відповідь
student-review-after-reveal = { $label }; після розкриття
student-review-seen-played = { $label }; про хід, який уже було зроблено

student-history = За кімнатами
student-history-no-games = Партій немає.
student-history-no-rooms = У кімнатах цього класу участі ще не було.
