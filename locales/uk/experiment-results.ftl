### The results of an experiment, for the teacher.

results-title = Результати
results-runs-pooled =
    Об’єднано { $runs ->
        [one] { $runs } запуск
        [few] { $runs } запуски
        [many] { $runs } запусків
       *[other] { $runs } запуску
    }
results-group-sizes = Учнів у групах: { $first } і { $second }
results-games-each =
    { $games ->
        [one] { $games } партія
        [few] { $games } партії
        [many] { $games } партій
       *[other] { $games } партії
    } на учня
results-hint-question = Чи змінила підказка їхню гру?
results-order-question = Чи допомогла мала гра у великій?
results-other-activity = Заняття { $number }
results-this-room = Лише ця кімната
results-pool = Об’єднати всі запуски за цим планом ({ $runs })
results-show-hint = Показати текст підказки
results-slide-shows-wins = Проєктор покаже, скільки учнів кожної групи виграли в цій кімнаті.
results-slide-reveals-hint =
    Проєктор покаже підказку й скільки учнів кожної групи виграли в цій кімнаті. Показ підказки не можна
    скасувати.
results-slide-is-up = На проєкторі — результати.

results-small-sample = Групи такого розміру ({ $first } і { $second }) мало що можуть показати.
results-significant-gap =
    Якщо в другій групі щось вдалося { $second }, то в першій це має вдатися щонайменше { $first }, щоб
    випадковість стала малоймовірним поясненням (p менше за 0,05).
results-no-significant-gap =
    Якщо щось вдалося половині другої групи, то навіть успіх усієї першої не виключить випадковості.
results-reading-p =
    Велике p не доводить, що ефекту немає, а серед кількох показників одне мале p може трапитися випадково.
    Тонкі лінії — 95-відсоткові довірчі інтервали.
results-pooling-note =
    Об’єднані запуски вважаються одним класом, хоч би як було сформульовано підказки. Упізнати учня в іншій
    кімнаті можна лише за списком класу.
results-repeaters =
    Брали участь кілька разів: { $students }. Враховано лише їхній перший запуск. Пізніші партії не враховано,
    бо на той час вони вже грали або читали підказку.
results-experienced =
    Із цих учнів уже брали участь в експерименті в тій самій кімнаті: { $students }. Це розмиває різницю між
    групами.
results-without-games = Не враховано учнів без дограної партії: { $students }.
results-unreadable-rooms = Не враховано кімнат, які не вдалося прочитати: { $rooms }.
results-told-beforehand = Декому з цих учнів уже казали про стратегію в цій кімнаті, і це розмиває різницю між групами.

results-with-hint = З підказкою
results-without-hint = Без підказки
results-six-first = Спершу «шість»
results-six-after = Потім «шість»

results-right-order = Правильно обрали, хто починає, у першій партії
results-right-opening = Зробили виграшний перший хід у першій партії
results-perfect-game = Зіграли партію без помилок
results-won = Виграли партію
results-sound-explanation = Дали слушне пояснення (з оцінених)

results-interval = { $low }–{ $high }
results-p-value = Точний критерій Фішера: p = { $p }
results-p-value-below = Точний критерій Фішера: p &lt; { $p }
results-no-games = Ще не дограно жодної партії.
results-published =
    У дослідженні Dufwenberg, Sundaram і Butler (2010) виграшна сторона грала без помилок у
    <b>{ $percentage }</b> таких партій.
results-here = Тут — у <b>{ $percentage }</b> ({ $perfect } з { $games }).
results-own-words = Їхніми словами
results-unmarked-in-pool = Ще не оцінено пояснень: { $count }. Кожне оцінюють у його кімнаті.
results-mark =
    { $count ->
        [one] Оцінити { $count } пояснення
        [few] Оцінити { $count } пояснення
        [many] Оцінити { $count } пояснень
       *[other] Оцінити { $count } пояснення
    }
