### Pages for the teacher who runs the server.

backups-title = Резервні копії
backups-heading = Резервні копії
backups-about =
    Резервна копія — це один файл з усіма кімнатами. Її можна створити й під час гри. Завантажте її, щоб вона не
    лежала на тому самому диску.
backups-make = Створити копію зараз
backups-size = { $kilobytes } КБ
backups-delete = Видалити<span class="unseen" translate="no"> { $file }</span>
backups-put-back = Відновити з цієї копії
backups-restoring = Зупиніть Last Coin і виконайте в терміналі: <code translate="no">{ $command }</code>
backups-daily =
    Last Coin щодня сам створює копію і зберігає її 14 днів. Створена вами лежить, доки ви її не видалите, і
    містить імена, які ви зітрете пізніше.
backups-keep-erased-text = У щоденних копіях досі є стерті дані.
backups-replace-daily = Замінити їх новою

disk-damaged = <b>Базу даних пошкоджено</b>, тож деякі кімнати можуть не відкриватися, а копії — не створюватися.
disk-restore =
    Щоб повернутися до останньої справної копії, зупиніть Last Coin і виконайте в терміналі:
    <code translate="no">{ $command }</code>
disk-no-backup = У її папці немає справної резервної копії. Експортуйте потрібні кімнати, поки вони відкриваються.
disk-tell-the-owner = Повідомте власника сервера.
disk-failing = <b>Нічого не зберігається.</b> Можливо, диск заповнений. Звільніть місце, і гра продовжиться.
disk-low = На диску вільно лише { $megabytes } МБ. Звільніть місце до наступного уроку.

colleagues-title = Інші вчителі
colleagues-heading = Інші вчителі
colleagues-send-link = Надішліть це посилання колезі ({ $name }). Воно одноразове, діє тиждень і більше не з’явиться.
colleagues-invite-heading = Запросити колегу
colleagues-invite-about =
    Колеги самі створюють пароль і бачать лише власні кімнати, класи й ігри. Щоб пароль не перехопили, потрібен
    https.
colleagues-name = Ім’я колеги для входу
colleagues-invite = Створити посилання
colleagues-on-this-server = На цьому сервері
colleagues-none = Лише ви.
colleagues-room-count =
    { $count ->
        [one] { $count } кімната
        [few] { $count } кімнати
        [many] { $count } кімнат
       *[other] { $count } кімнати
    }
colleagues-link-unused = посилання ще не використано
colleagues-reset = Скинути пароль
colleagues-remove = Вилучити

names-heading = Старі кімнати
names-about =
    Last Coin може стирати імена й письмові відповіді зі старих кімнат усіх учителів. Партії лишаються. Якщо
    кімнатою ще користуються, це станеться після тижня без активності. Класи не змінюються, але кімната зникає
    зі сторінки свого класу.
names-months = Через скільки місяців після відкриття кімнати
names-months-note = Лишіть порожнім, щоб імена зберігалися, доки ви самі їх не зітрете.
names-confirm-heading =
    Знеособлювати кімнати через { $months ->
        [one] { $months } місяць
        [few] { $months } місяці
        [many] { $months } місяців
       *[other] { $months } місяця
    }?
names-confirm =
    { $rooms ->
        [0] Таких старих кімнат ще немає.
       *[other] Таких старих кімнат: { $rooms }. Імена там буде стерто зараз.
    } Стирання не можна скасувати.
names-confirm-button = Так, знеособити
