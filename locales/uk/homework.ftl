### Homework, sign-in cards and marks.

homework-label = Домашнє завдання
homework-due = Термін: { $day }
homework-left-to-do =
    Ще { $goals ->
        [one] { $goals } пункт
        [few] { $goals } пункти
        [many] { $goals } пунктів
       *[other] { $goals } пункту
    }
homework-all-done = Усе виконано. Чудова робота!
homework-done-late = Усе виконано, хоч і трохи пізно.
homework-closed = Це домашнє завдання вже закрито.
homework-goal-beat = Переможи комп’ютер у грі «{ $board }»
homework-goal-check = Пройди перевірку з гри «{ $board }»
homework-goal-invent = Вигадай гру й зіграй у неї до кінця
homework-goal-met = ✓ Виконано
homework-spare-board = Потренуйся: { $board }
homework-begin-check = Почати<span class="unseen"> перевірку</span>
homework-invent = Вигадати
homework-tries-left =
    { $tries ->
        [0] Спроб більше немає. Скажи вчителю.
        [one] Ще { $tries } спроба
        [few] Ще { $tries } спроби
        [many] Ще { $tries } спроб
       *[other] Ще { $tries } спроби
    }
homework-check-not-yet = Поки що не виходить. Зіграй із комп’ютером, придивись, як він виграє, і спробуй знову.
homework-stop-game = Зупинити партію
homework-to-card = Моя картка й домашні завдання
seat-fresh-start = Учитель дає тобі змогу почати спочатку.
feedback-heading = Від учителя · { $board }
feedback-sound = Твоє пояснення слушне.
feedback-not-sound = Твого пояснення поки що не досить.

card-heading = Увійди за карткою
card-code-label = Введи десять латинських літер зі своєї картки
card-sign-in = Увійти
card-none = У мене немає картки
card-ask-teacher = Немає картки? Попроси свою в учителя.
homework-not-you = Це не ти?
join-use-card = У мене є картка
join-with-card = Зайти
join-not-card-holder = Це не я
own-rooms-title = Мої домашні завдання
own-rooms-hello = { $name }, привіт!
own-rooms-no-homework = Зараз завдань немає.
own-rooms-join = Приєднатися до уроку
own-rooms-earlier = Що було раніше
own-rooms-sign-out = Вийти, якщо пристрій спільний

homework-set = Дати домашнє завдання
homework-title-invent = Вигадай гру
homework-set-heading = Домашнє завдання для класу «{ $class }»
homework-unreachable =
    <b>З дому учні не потраплять на цей сервер.</b> Посилання діятиме лише в цій мережі й поки працює Last Coin.
    Для роботи вдома його треба розмістити за публічною адресою.
homework-boards = Ігри
homework-goals = Що треба зробити
homework-set-beat = Перемогти комп’ютер у кожній грі
homework-set-check = Пройти перевірку з першої гри
homework-set-invent = Вигадати гру й сказати, хто в ній виграє
homework-due-label = Виконати до кінця дня
homework-instructions = Вказівки, якщо є
homework-way-in = Як учні входять
homework-way-in-cards = Кожен учень отримує картку з власним посиланням, тож за посиланням на завдання імен не видно.
homework-way-in-names =
    Натомість дозволити вибирати своє ім’я. Тоді кожен, хто має посилання, зможе побачити імена й скористатися
    будь-яким.

homework-is-due = <b>{ $name }</b>: термін — { $day }.
homework-was-due = <b>{ $name }</b>: термін минув ({ $day }).
homework-tally = Виконали: { $done }. Почали: { $begun }. Не починали: { $waiting }.
homework-copy = Копіювати посилання
homework-copied = Скопійовано
homework-link-is-local = Це посилання діє лише в цій мережі, а з дому — ні.
homework-link-new-tab = У Canvas чи Moodle налаштуйте посилання так, щоб воно відкривалося в новій вкладці.
homework-needs-cards = Для цього учням потрібні картки. <a>Надрукуйте їх або надішліть кожному його посилання</a>.
homework-check-heading = Перевірка
homework-tries-in-hand = Лишилося спроб: { $tries }
homework-read-inventions =
    Переглянути { $count ->
        [one] { $count } вигадану гру
        [few] { $count } вигадані гри
        [many] { $count } вигаданих ігор
       *[other] { $count } вигаданої гри
    }
homework-change = Змінити дату або закрити
homework-close = Закрити домашнє завдання
homework-reopen = Відкрити домашнє завдання знову
confirm-homework-heading = Закрити це домашнє завдання?
confirm-homework =
    Його більше не можна буде виконувати, навіть із запізненням. Зроблене збережеться. Відкрити знову можна на його
    сторінці.
homework-fresh-start = Дати почати спочатку
confirm-fresh-start-heading = { $name }: дати почати спочатку?
confirm-fresh-start =
    Зроблене під цим ім’ям більше не зараховуватиметься, а всі спроби перевірки відновляться. Це не можна скасувати.

answers-judge = Чи правильно? Оцінити й відповісти
answers-prediction-right = Прогноз правильний.
answers-prediction-wrong = Прогноз хибний.
answers-reply-label = Ваш коментар, який побачить учень
answers-send-reply = Надіслати коментар

cards-about =
    З карткою учень має своє місце й домашні завдання на будь-якому пристрої. Надрукуйте й розріжте картки або
    надішліть кожному його посилання.
cards-export = Завантажити посилання
cards-copy = Копіювати посилання<span class="unseen">: { $name }</span>
cards-make =
    Створити { $count ->
        [one] { $count } картку
        [few] { $count } картки
        [many] { $count } карток
       *[other] { $count } картки
    }
cards-type-at = Відскануй або введи на { $address }
cards-type-in-class = Відкрий адресу, яку дасть учитель, і введи цей код. Нікому його не показуй.
cards-replace = Замінити картку<span class="unseen">: { $name }</span>
confirm-card-heading = { $name }: замінити картку?
confirm-card = Стара картка перестане діяти, а всі пристрої, де за нею входили, буде від’єднано. Робота збережеться.
confirm-card-button = Замінити

marks-title = Оцінки
marks-heading = Додайте оцінки до журналу
marks-nothing-yet = Оцінки з’являться після першого уроку чи домашнього завдання в цьому класі.
marks-about = Оберіть файл журналу — і отримаєте його ж із ще одним стовпцем, готовий до імпорту.
marks-for = За що оцінка
marks-for-lesson = Участь: { $name }, { $day }
marks-for-homework = Домашнє завдання: { $name }, задано { $day }
marks-for-all-lessons = Участь в усіх уроках
marks-for-help =
    За урок найвищий бал має кожен, хто відповідав щоразу, коли був час, — байдуже, чи правильно; за
    відсутність — 0. Домашнє завдання оцінюється за виконаними пунктами, навіть із запізненням.
marks-column = Назва нового стовпця
marks-points = Найвищий бал
marks-file = Ваш журнал
marks-file-help = Експорт із Canvas, Moodle чи електронної таблиці у форматі CSV. Нічого з нього не зберігається.
marks-match = Зіставити імена
matches-heading = Зіставлено імен: { $matched } з { $rows }
matches-unmatched = Імен без збігу або з кількома збігами: { $rows }. Вкажіть, хто це, або лишіть без оцінки.
matches-in-file = У журналі
matches-in-class = У класі, з оцінкою
matches-who-is = Хто це: { $name }
matches-nobody = Ніхто: лишити порожнім
matches-could-be = Можливо, це { $student }?
matches-columns = Узяти імена з інших стовпців
matches-name-column = Повні імена або лише імена
matches-last-name-column = Прізвища, якщо вони в окремому стовпці
matches-no-column = Немає
matches-again = Зіставити ще раз
matches-student-and-mark = { $student }: <b>{ $mark }</b>
matches-student-without-mark = { $student }: без оцінки, бо тоді не було в списку класу
matches-spare = Є в класі, але не зіставлено: { $names }.
matches-download = Завантажити журнал
matches-importing =
    У Canvas імпортуйте файл і зробіть стовпець новим завданням. У Moodle зіставте учнів за електронною адресою,
    а стовпець — з елементом оцінювання з тим самим максимумом.

gradebook-too-large = Файл більший за { $megabytes } МБ, або рядків у ньому значно більше, ніж буває в класі.
gradebook-workbook = Це електронна таблиця. Збережіть її як CSV й оберіть той файл.
gradebook-not-text = Це не журнал у текстовому форматі. Експортуйте його як CSV й оберіть той файл.
gradebook-open-quote = Лапки в рядку { $line } не закрито. Експортуйте журнал ще раз.
gradebook-no-names = У файлі не знайдено імен. Потрібен стовпець на зразок «Учень» або «Прізвище та ім’я».
gradebook-heading-taken = Стовпець із такою назвою в журналі вже є. Оберіть іншу.
gradebook-heading-forbidden =
    { $system } пропустить або хибно прочитає стовпець, у назві якого є «{ $words }». Оберіть іншу назву.
gradebook-heading-unwritable = Деякі літери з назви стовпця не можна записати в цей файл. Оберіть простішу назву.
