### The teacher's dashboard, and the pages for signing in.

dashboard-title = Кімнати
dashboard-heading = Зіграйте з класом у гру «21 монета»
dashboard-about =
    П’ять команд по черзі беруть 1, 2 або 3 монети; хто візьме останню — виграє. Чемпіон грає з комп’ютером,
    який ніколи не помиляється.
dashboard-open-room = Відкрити кімнату
dashboard-room-options = Додати назву чи приз або змінити команди
dashboard-no-classes =
    Для кімнати клас не потрібен. <a>Додайте клас</a>, щоб стежити за ним протягом семестру й давати домашні
    завдання.
dashboard-your-rooms = Ваші кімнати
dashboard-no-rooms = Поки немає. Тут зберігається кожна відкрита вами кімната з усіма партіями.
dashboard-room-live = Триває
dashboard-room-finished = Завершено
dashboard-room-unfinished = Не завершено
dashboard-student-count =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
        [many] { $count } учнів
       *[other] { $count } учня
    }
dashboard-game-count =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
        [many] { $count } партій
       *[other] { $count } партії
    }

settings-yours = Ваші пристрої
settings-try = Дізнайтеся, чи бачить телефон цей комп’ютер.
settings-phone = Ведіть урок, ходячи між партами.
settings-devices =
    Від вашого імені ввійшли на { $count ->
        [one] { $count } пристрої
        [few] { $count } пристроях
        [many] { $count } пристроях
       *[other] { $count } пристрою
    }.
settings-password = Ви можете входити як { $name }.
settings-no-password = Створіть його, щоб входити без посилання.
settings-sign-out = Вийти в цьому браузері
settings-time-zone = Дати й терміни здачі вказано в часовому поясі вашого браузера: { $zone }.
settings-server = Цей сервер
settings-network = Оберіть адресу для телефонів.
settings-backups = Зберігайте копію всіх даних.
settings-colleagues = Запросіть колег або скиньте їм пароль.
settings-names-kept = Імена зберігаються, доки ви їх не зітрете.
settings-names-erased =
    Імена стираються через { $months ->
        [one] { $months } місяць
        [few] { $months } місяці
        [many] { $months } місяців
       *[other] { $months } місяця
    }.
settings-free-play-is-on = Гості можуть <a>грати без класу</a>, якщо це не може допомогти їм у змаганні.
settings-free-play-turn-off = Вимкнути
settings-free-play-is-off = Гру без класу вимкнено.
settings-free-play-turn-on = Увімкнути

devices-heading = Пристрої, де виконано вхід
devices-about =
    З телефона, який відсканував код, можна керувати сьогоднішніми кімнатами, а з решти пристроїв — робити все, що
    можете ви. Від’єднайте загублені й незнайомі.
devices-unknown = Браузер
devices-by-link = За посиланням під час запуску · { $date }
devices-by-code = За відсканованим кодом · { $date }
devices-by-password = За паролем · { $date }
devices-this-one = Цей пристрій
devices-sign-out = Від’єднати
devices-sign-out-others = Від’єднати всі, крім цього

password-about =
    З іменем і паролем можна ввійти з будь-якого браузера. Посилання, яке виводить Last Coin, теж діятиме. Щоб
    пароль не перехопили, потрібен https.
password-signs-out = Якщо змінити чи вилучити пароль, ви вийдете в усіх інших браузерах.
password-save = Зберегти
password-remove = Видалити мій пароль

sign-in-title = Вхід
sign-in-heading = Вхід
sign-in-name = Ім’я
sign-in-password = Пароль
sign-in-button = Увійти
sign-in-for-owner = Якщо Last Coin працює на вашому комп’ютері, запустіть його ще раз — і ви ввійдете.

invitation-heading = Створіть пароль
invitation-name = Ви входитимете як
invitation-password = Пароль
invitation-password-length =
    Щонайменше { $least ->
        [one] { $least } символ
        [few] { $least } символи
        [many] { $least } символів
       *[other] { $least } символу
    }.
invitation-button = Зберегти й увійти

phone-code-title = Керувати з телефона
phone-code-heading = Ведіть урок із телефона
phone-code-warning =
    На наступній сторінці буде код, який дає телефону змогу <b>керувати сьогоднішніми кімнатами</b>. Переконайтеся, що
    цього екрана не видно на проєкторі.
phone-code-show = Показати код
phone-code-scan = Відскануйте його своїм телефоном. Код одноразовий і діє лише дві хвилини.
phone-code-link = Посилання для входу
phone-code-hide = Сховати код
phone-code-use = Використати цей телефон як пульт
remote-heading = Сьогоднішні кімнати
remote-no-rooms = Немає відкритих кімнат. Відкрийте кімнату на комп’ютері.
remote-about = З цього телефона можна керувати цими кімнатами 12 годин. Для всього іншого скористайтеся комп’ютером.
remote-see-computer = Відкрийте аналіз на комп’ютері.
