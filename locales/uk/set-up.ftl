### The pages on which a teacher chooses what a class will play.

set-up-title = Підготовка
set-up-heading = Нова кімната
set-up-next-heading = Зіграти в щось інше
set-up-lessons = Уроки
set-up-choose-game = Оберіть гру або <a>вигадайте свою</a>
set-up-choose-games = Оберіть ігри або <a>вигадайте свою</a>
set-up-games = Ігри
picker-more = Інші ігри ({ $count })
picker-warm-ups = Розминки
picker-classic-nim = Класичний нім
picker-twists = З родзинкою
picker-invented = Вигадані вашими учнями
picker-order = У такому порядку
picker-earlier = Вище<span class="unseen"> { $board }</span>
set-up-open-room = Відкрити кімнату
set-up-stops-games = Партії ще тривають. Якщо почати, їх буде зупинено.
set-up-same-teams = Почати з тими самими командами
set-up-same-students = Почати з тими самими учнями

set-up-room-title = Назва
set-up-room-title-example = 9-А, математика
set-up-prize = Приз за перемогу в останній партії
set-up-prize-example = Без домашнього завдання
set-up-teams = Кількість команд
set-up-class-list = Клас
set-up-groups-are-teams = Клас має власні команди: { $groups }.
set-up-no-class-list = Немає: учні самі вводять імена
set-up-nicknames = Давати учням псевдоніми, а не питати імена

set-up-format = Формат
set-up-knockout = На вибування
set-up-round-robin = Коловий: кожна команда грає з кожною
set-up-together = Уся кімната разом: усі голосують в одній партії
set-up-together-length = Для великої аудиторії або вільної хвилини. Приблизно { $minutes } хв.
set-up-big-class = Учнів у класі: { $students }. Спробуйте формат «Уся кімната разом».
set-up-huddle = Нарада перед жеребкуванням і короткі наради між раундами
set-up-friendlies = У грі на вибування команди поза раундом грають товариську партію
set-up-length =
    { $games ->
        [one] { $games } партія
        [few] { $games } партії
        [many] { $games } партій
       *[other] { $games } партії
    } за { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунди
        [many] { $rounds } раундів
       *[other] { $rounds } раунду
    }, потім «Проти комп’ютера». Приблизно { $minutes } хв.
set-up-team-range = Кількість команд — від 2 до { $most }.
set-up-work-out-length = Розрахувати тривалість
set-up-more-options = Інші параметри
set-up-no-huddle = Без наради
set-up-huddle-minutes =
    { $minutes ->
        [one] { $minutes } хвилина
        [few] { $minutes } хвилини
        [many] { $minutes } хвилин
       *[other] { $minutes } хвилини
    }
set-up-final-board = Гра проти комп’ютера
set-up-same-board = Та сама
set-up-final-board-note =
    Чемпіон обирає, хто починає, тож комп’ютер завжди можна перемогти. З джокерами чи плитками можна програти й
    без помилок.
set-up-fresh-starts =
    Починати кожен раунд з інших купок <small class="soft">(щоб не можна було скопіювати партію)</small>

set-up-print-link = Надрукувати ігри й аркуш для гри на папері

set-up-design = Чим відрізняються дві групи
set-up-design-hint = Одна група отримує підказку
set-up-design-order =
    В однієї групи «Гра в шість» іде перед грою «Лічба до 21», а в іншої — після <small class="soft">(завжди ці
    дві гри)</small>
set-up-edit-hint = Змінити підказку (не показуйте на проєкторі)
set-up-hint = Підказка
set-up-games-each = Партій на учня
set-up-thinking-seconds = Секунд на роздуми

boards-title = Вигадати гру
boards-heading = Вигадайте гру
boards-piles = Купки
boards-piles-help = Наприклад, 21 або 3 5 7. До 20 купок по 1000.
boards-take = За хід беруть
take-word-any = довільно
take-word-double = подвійно
boards-take-help = 1-3, або 1,3,4, або довільно, або подвійно (максимум удвічі більше, ніж минулого ходу).
boards-look = Вигляд
boards-look-any = Який підійде
boards-look-coins = Монети
boards-look-stones = Камінці
boards-look-sticks = Палички
boards-look-counting = Лічба (одна купка, до 120)
boards-look-queen = Ферзь (дві купки до 11, брати порівну)
boards-other-look =
    { $piece ->
        [queen] Обране в полі «Вигляд» не підходить до цієї гри, тож у ній буде ферзь.
       *[other] Обране в полі «Вигляд» не підходить до цієї гри, тож у ній будуть { several-pieces }.
    }
boards-add-luck = Додати випадковість (лише для однієї купки)
boards-luck = Вид випадковості
boards-luck-none = Немає
boards-luck-jokers = Джокери серед карт
boards-luck-tiles = Плитки-сюрпризи
boards-jokers = Кількість джокерів
boards-tile-colours = Кольори плиток
boards-tile-colours-example = RGBY… або лишіть порожнім
boards-preview = Переглянути
boards-name = Назва
boards-save = Зберегти гру
boards-who-wins = Хто виграє? (не показуйте на проєкторі)
boards-saved = Ваші ігри
boards-none-saved = Збережена гра з’явиться тут, а також серед інших, коли ви створюватимете кімнату.
boards-play = Зіграти
boards-delete = Видалити

paper-title = Гра на папері
paper-heading = Гра в парах на папері
paper-about = По сторінці на кожну частину, а далі окрема сторінка з ключем. Ключ друкується, але тут його не видно.
paper-print = Друкувати
paper-instructions = По черзі закреслюйте камінці. { $rules } Партії починайте по черзі.
paper-names = Імена:
paper-board = Гра
paper-who-started = Чий перший хід
paper-who-won = Чия перемога
paper-turns = Скільки було до і після кожного ходу переможця
paper-our-rule = Наше правило по кроках:
paper-key = Ключ для вчителя
paper-key-board = { $piles }.

set-up-computer = Наскільки добре грає комп’ютер?
set-up-computer-beginner = <b>Новачок</b>: ходить навмання, доки не зможе виграти одразу. Для молодших дітей.
set-up-computer-learner = <b>Аматор</b>: бачить на два свої ходи вперед.
set-up-computer-perfect = <b>Бездоганний</b>: здолати його можна лише стратегією.
