lesson-map = Мапа гри
about-map =
    Учні розбирають гру з кінця: позначають програшні позиції, випробовують свої позначки, знаходять закономірність
    і доводять її.
set-up-map-by-team = Одна мапа на команду, а не на кожного учня
map-another-game = Скласти мапу іншої гри
map-start-new = Почати нову мапу
boards-blank-map = <a>Порожня мапа цієї гри</a> нічого не розкриває, тож її можна надіслати учням.

map-prompt = Твій хід, лишилося { $place }. Можеш виграти?
map-prompt-queen = Твій хід, ферзь на { $place }. Можеш виграти?
map-prompt-full = Твою мапу заповнено. Тепер випробуй її!
map-gold-means = Золото означає: хто зараз ходить, той програє.
map-hint-no-move = Ходів більше немає. Останній хід був за суперником.
map-hint-moves = Можеш лишити { $places }.
map-hint-many-moves = Пунктирні кільця показують, куди можна піти.
map-hint-gold = У тебе { $place } позначено золотим.
map-hint-no-gold = Там у тебе нічого не позначено золотим.
map-hint-unmarked = Там ще не все позначено.
map-mark-won = Так, можу виграти
map-mark-gold = Ні: золото
map-mark-clear = Стерти цю позначку
map-mark-the-rest = Решта — не золото
map-challenge = Випробувати мою мапу

map-label = Мапа.
map-cell-gold = { $place }, золото
map-cell-won = { $place }, не золото
map-cell-clear = { $place }, без позначки
map-picture-gold = Мапа. Золото: { $places }.
map-picture-no-gold = Мапа. Золота ще немає.
map-picture-share = { $place }: за золото — { $gold } з { $marked }.

map-you-marked-gold = У тебе { $place } позначено золотим. Дивись.
map-you-marked-won = Ти кажеш, що можеш виграти з { $place }. Дивись.
map-show-me = Ти кажеш, що можеш виграти з { $place }. Покажи свій хід.
map-fits-so-far = Поки що всі позначки сходяться.
map-go-on-from = Мапу ще не заповнено. Продовжуй із { $place }.
map-ending-is-lost = Твій хід, а ходів немає. Останній хід був мій, тож я виграю. Золото — там, де ти програєш.
map-ending-is-won = Твій хід, а ходів немає. Останній хід був мій, тож я програю. А золото — там, де програєш ти.
map-my-move =
    { $move-kind ->
        [queen] Я йду на { $move }, у клітинку { $place }.
       *[other] Я беру { $move } і лишаю тобі { $place }.
    }
map-both-gold = Це в тебе теж золото, тож звідти ти програєш, а я виграю. Обидві позиції разом золотими бути не можуть.
map-unsupported = Там ще немає позначки. Чи можеш ти виграти звідти? Спершу з’ясуй це.
map-you-left-me = Мені лишилося { $place }. Твоя ж мапа каже: хто ходить звідти, той виграє. А це я.
map-now-you-are-on-gold = Це в тебе позначено золотим, і тепер твій хід.
map-try-another-move = Спробувати інший хід
map-mend = Виправити мою мапу
map-carry-on = Продовжити мою мапу

map-is-sound = Твоя мапа витримує всі випробування!
map-first-wins = Вона показує, що в цій грі виграє той, чий хід перший.
map-second-wins = Вона показує, що в цій грі виграє той, чий хід другий.
map-start-is-beyond = Ця гра починається за краєм мапи.
map-prediction-right = Це збігається з твоїм прогнозом.
map-prediction-wrong = Це не збігається з твоїм прогнозом. Тепер ти знаєш чому.
map-has-no-pattern-step = У межах мапи твої позначки правильні. Що спільного в золотих позицій?
map-pattern-heading = Яка тут закономірність?
map-divisor-label = Поділи число на
map-remainders-label = Воно золоте, якщо остача —
map-from-label = Якщо закономірність діє не одразу, вона починається з
map-choose-equal-piles = Золото, коли обидві купки однакові
map-choose-equal-remainders = Золото, коли обидві купки дають однакову остачу
map-divisor-of-piles-label = Щоб знайти остачі, ділимо на
map-choose-other = Щось інше
map-test-pattern = Перевірити мою закономірність
map-pattern-remainders = Число золоте, якщо при діленні на { $divisor } дає остачу { $remainders }.
map-pattern-remainders-from =
    Починаючи з { $from }, число золоте, якщо при діленні на { $divisor } дає остачу { $remainders }.
map-pattern-equal-piles = Позиція золота, якщо обидві її купки однакові.
map-pattern-equal-remainders = Позиція золота, якщо обидві її купки при діленні на { $divisor } дають однакову остачу.
map-pattern-other = Золоті позиції мають закономірність іншого виду.
map-pattern-misses = Твоя мапа каже, що { $place } — золото, а твоя закономірність — що ні.
map-pattern-includes = Твоя закономірність каже, що { $place } — золото, а твоя мапа — що ні.
map-true-as-far-as-it-goes = Твоя закономірність справджується в межах мапи, але не далі.
map-pattern-both-gold = За нею і { $place }, і { $other } — золото, але з першої позиції в другу веде один хід.
map-pattern-no-way = За нею з { $place } можна виграти, але жоден хід звідти не веде на золото.
map-pattern-wrong-ending = У позиції { $place } ходів немає, і там вона називає не того переможця.
map-other-is-not-proved =
    У межах мапи твої позначки правильні. Закономірність іншого виду ми не можемо перевірити далі. Зможеш пояснити
    свою комусь із друзів?

map-proof-heading = Доведи це для будь-якого розміру
map-step-one = ✓ Крок 1. Жоден хід не веде із золота на золото.
map-from-gold-remainder = З остачі { $remainder } хід веде до остачі { $others }.
map-one-pile-changes = Хід змінює одну купку, і тоді вони вже не збігаються.
map-step-two = Крок 2. Як дістатися золота з будь-якого іншого місця?
map-case-remainder = З остачі { $remainder }, наприклад із числа { $example }
map-case-after-move = В обох купках по { $size }. Суперник бере { $amount } з A, і там лишається { $left }.
map-check-proof = Перевірити моє доведення
map-misses-gold = З { $place } цей хід лишає { $other }. За твоєю закономірністю це не золото.
map-proved = ✓ Доведено.
map-far-question = Тепер гра починається з { $place }, і ти обираєш перший хід чи другий. Як виграти?
map-far-is-gold = { $place } — золото, тож нехай починає суперник.
map-far-is-not-gold = За твоєю закономірністю { $place } — не золото, тож хто починає, той може виграти.
map-far-leaves-gold = Лишається { $place }, а це золото.
map-all-done = Правильно! Тепер ти можеш виграти цю гру за будь-якого розміру.

map-wait = Ти складатимеш мапу гри. Зачекай, поки вчитель почне.
map-over = Роботу з мапами завершено. Дивись на великий екран.
map-next = Далі: { $board }
map-no-more = Усі твої мапи готові. Допоможеш комусь, не підказуючи відповіді?
map-all-maps = Усі мапи
map-back-to-games = Назад до моїх партій
map-to-find-out = Скласти мапу моєї гри й дізнатися, хто виграє
map-to-prove-it = Скласти мапу моєї гри й показати чому
map-own-game = Скласти мапу моєї гри: { $board }
map-prediction-to-settle = Чи правильний твій прогноз? Це покаже мапа.
map-bears-prediction-out = Твоя мапа показує, що твій прогноз був правильний.
map-refutes-prediction = Твоя мапа показує, що твій прогноз був хибний, і пояснює чому.
homework-set-prove = Скласти мапу вигаданої гри й довести її правило, якщо воно є
homework-goal-prove = Склади мапу своєї гри й доведи її правило, якщо воно є
homework-prove-needs = Спершу вигадай гру без подвоєння, де в одній із купок щонайменше { $least }.
homework-open-map = Скласти мапу
homework-prove-heading = Мапа й доведення

map-fault-no-map = Гра з випадковістю чи подвоєнням не має мапи. Потрібно обрати іншу гру.
map-fault-not-on-map = Позиції { $place } на цій мапі немає.
map-fault-too-soon = Спершу заверши попередній крок.
map-fault-divisor = Діли на ціле число від 2 до { $most }.
map-fault-no-remainders = Вкажи, які остачі золоті, наприклад «1» або «1, 5».
map-fault-remainder = Ділення на { $divisor } не може дати остачу { $remainder }. Остача завжди менша за { $divisor }.
map-fault-start = Твоя мапа так далеко не сягає. Почни закономірність із { $latest } або раніше.
map-fault-missing-reply = Обери хід у кожному рядку.
map-fault-another-team = Тепер ти в іншій команді, і в неї своя мапа.
cap-map-entries = Цю мапу більше не змінити: максимум змін — { $most }.

projector-map-instructions = Розберіть гру з кінця. Позначте кожну позицію, у якій той, хто ходить, неминуче програє.
projector-maps-heading = Що кажуть наші мапи: { $board }
projector-maps-key =
    { $maps ->
        [0] Ще не почато жодної мапи.
       *[other] Що повніша монета, то більше мап називають її золотою. Мап поки що: { $maps }.
    }
projector-maps-wait = Монета заповнюється, коли її позначить більшість.
projector-maps-disagree = Наші думки щодо { $places } розходяться. Хто нас переконає?
projector-maps-start-small = Почніть із кінця. Чи може виграти той, хто ходить звідси?

map-level-begun = Мапу почато
map-level-sound = Мапа правильна
map-level-pattern = Закономірність знайдено
map-level-proof = Доведено
map-reached-place = Мапа має помилку або обривається на { $place }.
map-reached-sound = Мапа правильна.
map-reached-pattern = Мапа правильна, і її закономірність знайдено.
map-reached-proof = Мапа правильна, і її закономірність доведено.
map-was-corrected = Виправлень після випробувань: { $times }.
map-was-the-teams = Це була мапа команди.
room-map-help = Кожна клітинка показує, де в мапі перша помилка чи обрив або якого етапу досягнуто.
room-map-at = На { $place }
room-map-stuck-at = Застрягає на { $place }
room-map-stuck = Застрягає на наступному кроці
room-map-corrections =
    { $count ->
        [one] { $count } виправлення
        [few] { $count } виправлення
        [many] { $count } виправлень
       *[other] { $count } виправлення
    }
room-finished-every-map = Завершили всі мапи: { $finished } з { $students }.
summary-found-by-map = У мапі, яка не потребувала виправлень.
summary-helped-heading = Зрозуміли з допомогою · { $count }
summary-helped-note = У мапі, виправленій після випробувань, або після вашого пояснення.
summary-only-team-maps = Мапа команди не показує, хто зрозумів. Це показує перевірка.
summary-maps-heading = Їхні мапи
summary-map-stopped = { $name } (на { $place })
