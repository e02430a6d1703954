### The first screen of the teacher's review.

summary-nothing-yet = Партій ще не було.
summary-only-practice = Стежка й ліга роботів — це тренування, тож вони не показують, хто зрозумів. Це покаже перевірка.
summary-no-answers = Грали без телефонів, тож даних про окремих учнів немає.
summary-too-few-answers = Замало відповідей, щоб сказати, хто знає стратегію.
summary-nobody-found = Стратегію ще не знайдено.
summary-nobody-did-find = Самотужки стратегію не знайшов ніхто.
summary-have-found = Уже знайшли стратегію: { $count }.
summary-found = Знайшли стратегію самотужки: { $count }.
summary-have-it = Знають її тепер: { $count }.

summary-tabs = Розділи аналізу
summary-tab-summary = Підсумок
summary-tab-games = Партії
summary-tab-students = Учні
summary-tab-details = Статистика
summary-go-to-room = До кімнати
summary-practice = Тренування для тих, кому треба ({ $count })
summary-more-boards = { $boards } і ще { $count }

summary-found-heading = Знайшли самотужки · { $count }
summary-found-nobody = Судячи з відповідей, ніхто.
summary-found-since = З етапу «{ $period }».
summary-probably = { $name } (імовірно)
summary-got-heading = Зрозуміли після пояснення · { $count }
summary-got-heading-waiting = Зрозуміли після пояснення
summary-got-note = Правильні відповіді в нових позиціях або в наступних партіях.
summary-got-secret = Ви ще не пояснювали стратегію. Для цього є обговорення, а потім перевірка покаже, хто її знає.
summary-got-unchecked = Перевірка покаже, хто вже знає стратегію. Вона триває близько двох хвилин.
summary-got-cannot-check = Для цієї гри немає запитань на перевірку. Хто знає стратегію, покажуть наступні партії.
summary-not-yet-heading = Ще ні · { $count }
summary-not-yet-before = До розкриття.
summary-not-yet-nobody = Нікого.
summary-no-habit = Без чіткої закономірності.
summary-not-confirmed = У партіях здавалося, що вони знайшли стратегію, але відтоді це не підтвердилося.
summary-unknown = Замало відповідей для висновку · { $count }
summary-absent = Відсутні: { $names }.
summary-not-started = Не почали: { $names }.
summary-more-students = і ще { $count }

habit-completes = Доповнення ходу суперника до { $sum }, навіть коли це помилка.
habit-copies = Повторення ходу суперника.
habit-same-amount = Щоразу той самий хід: { $amount }.
habit-avoids-last = Гра так, ніби останній хід програє.
habit-chases-last = Гра так, ніби останній хід виграє.
habit-near-end-only = Правильно лише наприкінці партії.

summary-saw-from = Клас бачив виграш, коли лишалося щонайбільше { $count } { pieces }
summary-saw-nothing = Клас часто не бачив виграшу навіть наприкінці
summary-chart-note =
    Правильні відповіді до розкриття залежно від того, скільки лишалося. Вгадування дає { $percentage }.
summary-game-heading = Партія для обговорення: { $one } — { opponent-within }
summary-game-move = { $standing }. { $sentence }.
summary-game-choice = { $sentence }.
summary-game-seen = Помітили: { $right } з { $students }.
summary-replay-here = Переглянути тут
summary-older-games = Давніші партії — на сторінці кімнати.

summary-has-it-now = Тепер знає стратегію.
summary-not-yet-now = Ще не знає стратегії.
summary-unknown-now = Після розкриття замало відповідей для висновку.
summary-check-score = Перевірка: { $right } з { $answered }.
summary-later-play = Партії після розкриття: { $right } з { $answered }.
summary-before-reveal = До розкриття: { $findings }
